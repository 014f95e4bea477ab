package child

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// DefaultMemory is how many bytes a program may use, with all that it starts.
const DefaultMemory = 2 << 30

// A Policy says how closely programs are confined. Its zero value is the default:
// they can do all that the user can, except reach what is hidden or signal others.
type Policy struct {
	Trust   bool     // hide nothing; the limits still hold
	Isolate bool     // allow only what a program needs
	HandIns bool     // the programs are students' work, and may not start parlor
	Allow   []string // more places to read
	User    string   // an account to run programs as
	Memory  int64    // in bytes; 0 means DefaultMemory
	Hidden  []string // hidden from the start, as by Sandbox.Hide
	// Warn is told, once, what this machine cannot enforce. It may be nil.
	Warn func(message string)
}

// A Sandbox confines the programs of one check or contest by a Policy. Its
// methods may be called from several goroutines at once.
type Sandbox struct {
	policy  Policy
	scratch Folder // holds the scratch folders
	runner  *runner
	parlors []string // hidden from all but a command that names one

	mutex  sync.Mutex
	hidden hiddenPlaces
	shared []place  // what holds for every program; nil until a run needs it
	unmade []string // reports that did not exist, and so could not be hidden

	asking       sync.Mutex
	interpreters map[string]string // by the names of their launchers
}

// NewSandbox must be followed by Close. If this machine cannot enforce
// Policy.Isolate or Policy.User, the error is an ErrHost.
func NewSandbox(policy Policy) (*Sandbox, error) {
	policy.Memory = cmp.Or(policy.Memory, DefaultMemory)
	if _, err := runSlots(); err != nil {
		return nil, err
	}
	runner, err := newRunner(policy)
	if err != nil {
		return nil, err
	}
	scratch, err := runner.newScratch()
	if err != nil {
		runner.close()
		return nil, err
	}
	s := &Sandbox{policy: policy, scratch: scratch, runner: runner, interpreters: map[string]string{}}
	s.Hide(scratch.Path())
	s.Hide(policy.Hidden...)
	if policy.HandIns {
		s.parlors = findParlors()
		s.Hide(s.parlors...)
	}
	return s, nil
}

// A shortfall is something that this machine cannot enforce.
type shortfall struct {
	cause, effect string
	remedy        string // how to get isolation on this kind of system
}

// tellShortfall makes a shortfall an error under Isolate, and otherwise a warning.
func (p Policy) tellShortfall(s shortfall) error {
	if p.Isolate {
		const advice = "they cannot be isolated, as %s; %s; " +
			"or give --isolate=false, which lets them reach your files and the network"
		return hostError(fmt.Errorf(advice, s.cause, s.remedy))
	}
	if !p.Trust && p.Warn != nil {
		p.Warn(fmt.Sprintf("%s, so %s; --trust says that you accept this", s.cause, s.effect))
	}
	return nil
}

// Hide keeps files and folders from the programs that start from now on. It
// follows links, and passes over a path that is empty or does not exist. A nil Sandbox does nothing.
func (s *Sandbox) Hide(paths ...string) {
	if s == nil {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.hidden = s.hidden.with(paths)
	s.shared = nil
}

// HideReport hides a file that parlor will write after Close. If there is none yet,
// Close removes what a program has put in its place: through a link, parlor would
// overwrite a file that the program cannot.
func (s *Sandbox) HideReport(path string) {
	s.Hide(path)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.unmade = append(s.unmade, path)
	}
}

// KeepApart hides the Folders of a command from the other commands. It passes
// over a folder that is more than one program's work, such as the home folder.
func (s *Sandbox) KeepApart(command Command) {
	here, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	self, _ := os.Executable()
	common := []string{here, home, self, os.TempDir()}
	for _, folder := range command.Folders() {
		if !slices.ContainsFunc(common, func(path string) bool { return within(path, folder) }) {
			s.Hide(folder)
		}
	}
}

// Isolates reports whether its programs are isolated.
func (s *Sandbox) Isolates() bool { return s.policy.Isolate }

// NewFolder makes a scratch folder that is hidden from every program, except
// for the parts that a Setup names as Dir or Own.
func (s *Sandbox) NewFolder() (Folder, error) {
	return newFolderIn(s.scratch.Path())
}

// Close removes the scratch folders. No program may still be running.
func (s *Sandbox) Close() error {
	s.runner.close()
	for _, path := range s.unmade {
		os.Remove(path) // fails if there is still nothing
	}
	return s.scratch.Remove()
}

// Folders returns the folders that a command from Parse names, or names a file
// in, without those of installed tools. For a program that is not a student's in
// a class, they are Setup.Own.
func (c Command) Folders() []string {
	var folders []string
	for _, word := range c {
		info, err := os.Stat(word)
		switch {
		case err != nil || !filepath.IsAbs(word) || isInstalled(word):
		case info.IsDir():
			folders = append(folders, word)
		default:
			folders = append(folders, filepath.Dir(word))
		}
	}
	return folders
}
