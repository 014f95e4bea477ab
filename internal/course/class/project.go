package class

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A project is the code of one program. Its paths are from the folder where it is built.
type project struct {
	dir    string            // that folder, from the top of the student's work
	start  string            // the file where it starts
	code   map[string]string // of each source file, but for tests
	others []string          // the files that are no code, those outside dir too
	rivals []string          // the files that were dropped for having a main of their own
	out    string            // what the compiler makes
}

// built begins the name of what a compiler makes, so that it replaces nothing of the student's.
const built = "parlor-build"

// findProjects returns the programs that dir could hold, the likeliest first: the one
// that main names, or else several if they can be tried. An error is safe to show.
func (w *workspace) findProjects(dir, main string, several bool) ([]project, error) {
	whole := w.readProject(dir)
	starts := whole.starts(several)
	if main != "" {
		starts = whole.named(main)
		if len(starts) == 0 {
			return nil, fmt.Errorf("%s is given as main, but is no program of this hand-in", someOf([]string{main}))
		}
	}
	if !several || len(starts) > mostCandidates {
		starts = preferUsual(starts)
	}
	if len(starts) == 0 {
		return nil, whole.whyNoStart()
	}
	if len(starts) > 1 && !several || len(starts) > mostCandidates {
		return nil, errors.New("more than one file could be the program: " + someOf(starts))
	}
	w.sortLikeliestFirst(dir, starts)
	var projects []project
	for i, start := range starts {
		p := whole
		p.start = start
		if i > 0 {
			p.out = fmt.Sprintf("%s-%d", built, i+1)
		}
		if !isTest(start) {
			p = p.without(isTest)
		}
		projects = append(projects, p)
	}
	return projects, nil
}

// readProject returns all the code in dir, with no start.
func (w *workspace) readProject(dir string) project {
	p := project{dir: dir, code: map[string]string{}, out: built}
	for _, name := range w.listAll(".") {
		relative, _ := filepath.Rel(dir, name) // both are relative, so it cannot fail
		code, isCode := w.readSource(name)
		if !isCode {
			p.others = append(p.others, filepath.ToSlash(relative))
		} else if filepath.IsLocal(relative) {
			p.code[filepath.ToSlash(relative)] = code
		}
	}
	return p
}

func (p project) whyNoStart() error {
	all := append(slices.Sorted(maps.Keys(p.code)), p.others...)
	switch len(all) {
	case 0:
		return errors.New("nothing was handed in")
	case len(p.code):
		return errors.New("found no main program in " + someOf(all))
	}
	return errors.New("found no Makefile and no main program in a known language, only " + someOf(all))
}

// without returns the project without some files. It keeps the start.
func (p project) without(drop func(name string) bool) project {
	kept := map[string]string{}
	for name, code := range p.code {
		if name == p.start || !drop(name) {
			kept[name] = code
		}
	}
	p.code = kept
	return p
}

// withoutOtherStarts drops each other file with a main, but in Java, where any class may have one.
func (p project) withoutOtherStarts() project {
	for name := range p.code {
		if name != p.start && !hasEnding(name, ".java") && p.hasMain(name) {
			p.rivals = append(p.rivals, name)
		}
	}
	return p.without(func(name string) bool { return slices.Contains(p.rivals, name) })
}

// files returns the source files with these endings, sorted.
func (p project) files(endings ...string) []string {
	isOther := func(name string) bool { return !hasEnding(name, endings...) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.code)), isOther)
}

// nearestFirst sorts files so that the work comes before its copies: by how many folders
// they are from the start, and then board.c before board_old.c.
func (p project) nearestFirst(names []string) []string {
	steps := func(name string) int {
		way, _ := filepath.Rel(path.Dir(p.start), name) // both are inside dir
		return strings.Count(filepath.ToSlash(way), "/")
	}
	return slices.SortedStableFunc(slices.Values(names), func(a, b string) int {
		return cmp.Or(cmp.Compare(steps(a), steps(b)), cmp.Compare(len(a), len(b)))
	})
}

// home returns the folder of the start, from the top of the student's work.
func (p project) home() string { return path.Join(p.dir, path.Dir(p.start)) }

// program returns the name of the program that a compiler is to make.
func (p project) program() string {
	if runtime.GOOS == "windows" {
		return p.out + ".exe"
	}
	return p.out
}

// asWords keeps a compiler from taking a file's name for a flag.
func asWords(names ...string) []string {
	var words []string
	for _, name := range names {
		if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
			name = "./" + name
		}
		words = append(words, name)
	}
	return words
}

// reachable returns the start, the files that it uses, those that they use, and so on.
func reachable(start string, uses func(name string) []string) map[string]bool {
	reached := map[string]bool{start: true}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, name := range uses(queue[0]) {
			if !reached[name] {
				reached[name] = true
				queue = append(queue, name)
			}
		}
	}
	return reached
}
