package child

import (
	"os"
	"slices"
	"strings"
)

// An access is what a program may do in a place.
type access int

// Where one path is given two of these, the later holds.
const (
	noAccess access = iota
	readAccess
	fullAccess
)

// A place is a file, or a folder with all that is in it. Of the places that hold
// a file, the innermost decides what a program may do with it.
type place struct {
	Path     string // absolute, with no link in it
	IsFolder bool
	Access   access
	Link     bool // the path itself is a link, which is to be kept in view
}

// placeAt follows links. It fails for all but a folder or a plain file, so that
// a report sent to /dev/null does not hide that device.
func placeAt(path string, allowed access) (place, bool) {
	if path == "" {
		return place{}, false
	}
	path, err := realPath(path)
	if err != nil {
		return place{}, false
	}
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return place{}, false
	}
	return place{Path: path, IsFolder: info.IsDir(), Access: allowed}, true
}

// within reports whether a path is a folder, or lies in it. Both are clean.
func within(path, folder string) bool {
	rest, ok := strings.CutPrefix(path, folder)
	return ok && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(folder[len(folder)-1]))
}

func withinAny(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return within(path, folder) })
}

// hiddenPlaces never change once made, so runs can share them.
type hiddenPlaces struct {
	all       []place
	outermost []place // a class has hundreds of places, and a few that hold the rest
}

func (h hiddenPlaces) with(paths []string) hiddenPlaces {
	all := slices.Clone(h.all)
	for _, path := range paths {
		if p, ok := placeAt(path, noAccess); ok {
			all = append(all, p)
		}
	}
	return hiddenPlaces{all: all, outermost: arrange(all, fullAccess)}
}

func (h hiddenPlaces) without(paths []string) hiddenPlaces {
	all := slices.DeleteFunc(slices.Clone(h.all), func(p place) bool { return slices.Contains(paths, p.Path) })
	return hiddenPlaces{all: all, outermost: arrange(all, fullAccess)}
}

func (h hiddenPlaces) has(path string) bool {
	return slices.ContainsFunc(h.all, func(p place) bool { return p.Path == path })
}

// around returns all that decides what a program may reach, if it is given the
// open places and has the usual access to everything else.
func (h hiddenPlaces) around(open []place, usual access) []place {
	return arrange(slices.Concat(h.outermost, open, inside(h.all, open)), usual)
}

// over returns what must be laid over the shared places, which are arranged, to
// give a program its open places. A shared place that holds one of those is laid
// again, with all that is in it.
func (h hiddenPlaces) over(shared, open []place, usual access) []place {
	var opened, holders []place
	for _, p := range open {
		if p.Access <= accessAt(p.Path, shared, usual) {
			continue
		}
		opened = append(opened, p)
		outermost := slices.IndexFunc(shared, func(outer place) bool { return within(p.Path, outer.Path) })
		if outermost >= 0 {
			holders = append(holders, shared[outermost])
		}
	}
	// Full access is never taken as usual here, since a shared place may cover that very folder.
	return arrange(slices.Concat(inside(shared, holders), opened, inside(h.all, opened)), min(usual, readAccess))
}

// inside returns those of the places that are, or lie in, one of the outer ones.
func inside(places, outer []place) []place {
	var found []place
	for _, p := range places {
		if slices.ContainsFunc(outer, func(o place) bool { return within(p.Path, o.Path) }) {
			found = append(found, p)
		}
	}
	return found
}

// arrange puts each place after those that hold it, and drops those that change nothing.
func arrange(places []place, usual access) []place {
	places = slices.Clone(places)
	slices.SortFunc(places, func(a, b place) int {
		if a.Path == b.Path {
			return int(b.Access - a.Access)
		}
		// With the slash, a/b comes straight after a, and before or after all of a-b.
		return strings.Compare(strings.TrimSuffix(a.Path, "/")+"/", strings.TrimSuffix(b.Path, "/")+"/")
	})
	places = slices.CompactFunc(places, func(a, b place) bool { return a.Path == b.Path })
	var kept []place
	for _, p := range places {
		outer := accessAt(p.Path, kept, usual)
		opens := p.Access > outer && (!p.Link || outer == noAccess)
		hides := p.Access == noAccess && outer != noAccess
		if opens || hides {
			kept = append(kept, p)
		}
	}
	return kept
}

// accessAt returns what arranged places allow at a path.
func accessAt(path string, places []place, usual access) access {
	for _, p := range slices.Backward(places) {
		if within(path, p.Path) {
			return p.Access
		}
	}
	return usual
}
