package child

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A job is one run, as a supervisor is told of it.
type job struct {
	Command Command
	Setup   // its Dir has no link in it

	IsDialogue bool // its streams have been sent apart

	Temp   string  // its TMPDIR
	Places []place // arranged; with mounts, only where it differs from Shared

	Shared     []place // arranged; with mounts, what holds for every program
	SameShared bool    // Shared is left out, as it is that of the supervisor's last job
}

// run works out what a program may reach, and has a supervisor run it.
func (s *Sandbox) run(ctx context.Context, c Command, setup Setup) (Result, error) {
	dir, err := realPath(setup.Dir)
	if err != nil {
		return notStarted(c.startError(err)), nil
	}
	j := job{Command: c, Setup: setup, IsDialogue: setup.streams != nil, Temp: dir}
	j.Dir = dir
	// A scratch folder serves for temporary files too, so that one can be renamed
	// into place. A build gets another: Go ignores a module that lies in TMPDIR.
	if setup.IsBuild || !within(dir, s.scratch.Path()) {
		temp, err := s.NewFolder()
		if err != nil {
			return Result{}, hostError(err)
		}
		defer temp.Remove()
		j.Temp = temp.Path()
	}
	own := slices.Concat(setup.Own, []string{setup.Dir, j.Temp})
	if err := s.runner.account.give(own, s.scratch.Path()); err != nil {
		return Result{}, hostError(err)
	}
	if !s.policy.Trust {
		j.Shared, j.Places = s.places(c, own, setup.Reads)
	}
	if s.runner.needsStandIn(j) {
		return s.runner.runInStandIn(ctx, j)
	}
	return s.runner.run(ctx, j)
}

// places returns what a command may and may not reach, given its own folders and those that it reads.
func (s *Sandbox) places(c Command, own, reads []string) (shared, places []place) {
	usual := s.runner.settings.usualAccess()
	s.mutex.Lock()
	if s.shared == nil {
		s.shared = s.hidden.around(s.runner.readable, usual)
	}
	hidden, shared := s.hidden, s.shared
	s.mutex.Unlock()

	var open []place
	var ownPaths []string
	for _, folder := range own {
		folder, _ = filepath.Abs(folder)
		if !slices.Contains(ownPaths, folder) {
			ownPaths = append(ownPaths, folder)
			open = append(open, placesFor(folder, fullAccess)...)
		}
	}
	if c.namesOneOf(s.parlors, ownPaths) {
		hidden = hidden.without(s.parlors)
		shared = hidden.around(s.runner.readable, usual)
	}
	for _, path := range slices.Concat(s.named(c, ownPaths), reads) {
		places := placesFor(path, readAccess)
		if len(places) > 0 && !hidden.has(places[0].Path) {
			open = append(open, places...)
		}
	}
	if !s.runner.settings.Mounts {
		return nil, hidden.around(slices.Concat(s.runner.readable, open), usual)
	}
	return shared, hidden.over(shared, open, usual)
}

// named returns the files that a command names, and under Isolate its toolchain.
// It passes over those in the program's own folders, which may be links to anywhere.
func (s *Sandbox) named(c Command, own []string) []string {
	var paths []string
	for _, word := range c {
		if filepath.IsAbs(word) && !withinAny(word, own) {
			paths = append(paths, word)
		}
	}
	isTool := slices.Contains(paths, c[0]) || !strings.Contains(c[0], "/")
	if s.policy.Isolate && isTool {
		paths = append(paths, toolchainOf(c[0])...)
	}
	return paths
}

// placesFor returns the place that a path leads to and, if the path ends in a
// link, that link too: it may lie in a hidden folder, as a linked student's does.
func placesFor(path string, allowed access) []place {
	target, ok := placeAt(path, allowed)
	if !ok {
		return nil
	}
	if target.Path == path {
		return []place{target}
	}
	parent, err := realPath(filepath.Dir(path))
	link := filepath.Join(parent, filepath.Base(path))
	if _, notLink := os.Readlink(link); err != nil || notLink != nil {
		return []place{target}
	}
	return []place{target, {Path: link, Access: allowed, Link: true}}
}
