package child

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"
)

// settings are what all the runs of a sandbox share.
type settings struct {
	Trust, Isolate bool
	Account        *account // nil for parlor's own
	Mounts         bool     // hidden places can be covered, in a mount namespace
	Landlock       int      // the version of its ABI; 0 if there is none
	Referee        bool     // system calls can be filtered, and referred to a referee
	Limits         limits
}

// usualAccess is what a program may do outside all places.
func (s settings) usualAccess() access {
	if s.Isolate {
		return noAccess
	}
	return fullAccess
}

// A runner keeps a supervisor for each program that runs at one time.
type runner struct {
	settings settings
	account  *account
	readable []place             // for every program
	slots    *semaphore.Weighted // one for each program that may run at once

	mutex sync.Mutex
	idle  []*supervisor
	// littered holds the programs, by their own folders, that have filled those.
	// Each further run would take more of the disk.
	littered map[string]Result
}

func newRunner(policy Policy) (*runner, error) {
	user, err := findAccount(policy.User)
	if err != nil {
		return nil, err
	}
	r := &runner{account: user, littered: map[string]Result{}}
	r.settings = settings{
		Trust:    policy.Trust,
		Isolate:  policy.Isolate,
		Account:  user,
		Mounts:   !policy.Trust,
		Landlock: landlockVersion(),
		Referee:  !policy.Trust && canReferee(),
		Limits:   newLimits(policy.Memory, user, !policy.Trust),
	}
	if err := r.tellShortfall(policy); err != nil {
		return nil, err
	}
	for _, path := range readablePaths(policy) {
		r.readable = append(r.readable, placesFor(path, readAccess)...)
	}
	first, err := startSupervisor(r.settings)
	if err != nil && r.settings.Mounts {
		// Docker and Ubuntu allow no namespaces. Landlock alone does nearly as well.
		r.settings.Mounts = false
		r.settings.Limits = newLimits(policy.Memory, user, false)
		first, err = startSupervisor(r.settings)
	}
	if err != nil {
		return nil, hostError(err)
	}
	r.idle = []*supervisor{first}
	r.slots = semaphore.NewWeighted(int64(r.settings.Limits.Runs))
	return r, nil
}

func readablePaths(policy Policy) []string {
	if !policy.Isolate {
		return policy.Allow
	}
	paths := slices.Concat(policy.Allow, systemFolders)
	for _, tool := range usualTools {
		paths = append(paths, toolchainOf(tool)...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// tellShortfall says what this kernel cannot enforce, if anything.
func (r *runner) tellShortfall(policy Policy) error {
	noLandlock := shortfall{
		cause:  "this kernel has no Landlock",
		effect: "programs can reach the tests and each other",
		remedy: "use Linux 5.15 or later with landlock in /sys/kernel/security/lsm, and in a container, Docker 23 or later",
	}
	if r.account != nil {
		noLandlock.effect = "programs can reach all that " + policy.User + " can"
	}
	noFilter := shortfall{
		cause:  "system calls cannot be filtered here",
		effect: "programs can signal other processes, and before Linux 6.2 empty files",
		remedy: "use a 64-bit Linux 6.15 or later, or a virtual machine in place of a container or WSL",
	}
	switch s := r.settings; {
	case s.Landlock == 0:
		return policy.tellShortfall(noLandlock)
	case s.filtersSignals() && !s.Referee, s.Isolate && native.id == 0:
		return policy.tellShortfall(noFilter)
	}
	return nil
}

// newScratch makes the folder that holds the scratch folders.
func (r *runner) newScratch() (Folder, error) {
	scratch, err := r.newTemp()
	if err != nil || r.account == nil {
		return scratch, err
	}
	return scratch, os.Chmod(scratch.Path(), 0o711)
}

// newTemp keeps out of /tmp if it must. With Landlock alone, nothing can be made
// beside a hidden folder, and tmpfile(3) knows no other place.
func (r *runner) newTemp() (Folder, error) {
	if !r.settings.Trust && !r.settings.Mounts && os.TempDir() == "/tmp" {
		if scratch, err := newFolderIn("/var/tmp"); err == nil {
			return scratch, nil
		}
	}
	return NewFolder()
}

func (r *runner) run(ctx context.Context, j job) (Result, error) {
	owner := strings.Join(j.Own, "\x00")
	r.mutex.Lock()
	earlier, littered := r.littered[owner]
	r.mutex.Unlock()
	if littered {
		return earlier, nil
	}
	if err := r.slots.Acquire(ctx, 1); err != nil {
		return Result{}, err
	}
	defer r.slots.Release(1)
	s, err := r.take()
	if err != nil {
		return Result{}, hostError(err)
	}
	a, err := s.ask(ctx, j)
	if err != nil {
		// The supervisor has gone: it was told to, or the program or the kernel killed it.
		s.close()
		return Result{Outcome: Exited, Status: -1, Ending: "ended together with the process that watched it"}, nil
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.idle = append(r.idle, s)
	if a.Trouble != "" {
		return Result{}, fmt.Errorf("%w: %s", ErrHost, a.Trouble)
	}
	if a.Littered {
		r.littered[owner] = Result{Outcome: TooMuchDisk, Status: -1, Ending: "filled its own folder in an earlier run"}
	}
	return a.Result, nil
}

// take returns a supervisor that has nothing to do.
func (r *runner) take() (*supervisor, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.idle) == 0 {
		return startSupervisor(r.settings)
	}
	last := len(r.idle) - 1
	s := r.idle[last]
	r.idle = r.idle[:last]
	return s, nil
}

func (r *runner) close() {
	for _, s := range r.idle {
		s.close()
	}
	r.idle = nil
}
