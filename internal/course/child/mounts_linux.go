package child

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// A mountPlan puts arranged places in their states. Landlock can only list what is
// allowed, so it could not let a program make a new file beside a hidden one. A
// mount that covers the hidden one can.
type mountPlan struct {
	places []place
	usual  access
	steps  []mountStep
}

// planMounts takes hold of what is to stay in view, before anything covers it.
// It must be followed by close.
func planMounts(places []place, usual access) (mountPlan, error) {
	plan := mountPlan{places: places, usual: usual}
	for i, p := range places {
		step, err := planMount(p, places[:i])
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			plan.close()
			return mountPlan{}, fmt.Errorf("%s: %w", p.Path, err)
		}
		plan.steps = append(plan.steps, step)
	}
	return plan, nil
}

// apply makes the mounts in this thread's namespace, and returns the paths of the
// outermost. It pins no folder that is pinned already, and adds those that it pins.
func (plan mountPlan) apply(pinned map[string]bool) (outermost []string, err error) {
	for i, step := range plan.steps {
		if step.Access == noAccess {
			if err := pinAbove(step.Path, plan.places, plan.usual, pinned); err != nil {
				return nil, fmt.Errorf("%s: %w", step.Path, err)
			}
		}
		err := step.apply(plan.steps[i+1:])
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", step.Path, err)
		}
		if step.mounts() && !withinAny(step.Path, outermost) {
			outermost = append(outermost, step.Path)
		}
	}
	return outermost, nil
}

func (plan mountPlan) close() {
	for _, step := range plan.steps {
		if step.tree != noTree {
			unix.Close(step.tree)
		}
	}
}

// A mountStep puts one place in its state.
type mountStep struct {
	place
	tree   int    // what is to be mounted there, or noTree
	target string // where the place leads, if it is a link
}

const noTree = -1

func planMount(p place, outer []place) (step mountStep, err error) {
	step = mountStep{place: p, tree: noTree}
	switch {
	case p.Link:
		step.target, err = filepath.EvalSymlinks(p.Path)
	case p.Access == fullAccess:
		step.tree, err = copyTree(p.Path, 0)
	case p.Access == readAccess && accessAt(p.Path, outer, fullAccess) == noAccess:
		step.tree, err = copyTree(p.Path, unix.MOUNT_ATTR_RDONLY)
	case p.Access == noAccess && !p.IsFolder:
		// To open a device where none are allowed is "Permission denied", even for root.
		step.tree, err = copyTree(os.DevNull, unix.MOUNT_ATTR_RDONLY|unix.MOUNT_ATTR_NODEV)
	}
	return step, err
}

func (step mountStep) mounts() bool { return step.tree != noTree || step.Access == noAccess }

func (step mountStep) apply(later []mountStep) error {
	switch {
	case step.tree != noTree:
		return unix.MoveMount(step.tree, "", unix.AT_FDCWD, step.Path, unix.MOVE_MOUNT_F_EMPTY_PATH)
	case step.Access == noAccess:
		return coverFolder(step.Path, later)
	}
	return nil
}

// coverFolder mounts a folder that is empty, but for the way to each place that
// is to be seen inside it.
func coverFolder(path string, later []mountStep) error {
	const unlistable = "mode=0311"
	inside := slices.DeleteFunc(slices.Clone(later), func(step mountStep) bool {
		return step.Access == noAccess || !within(step.Path, path)
	})
	if len(inside) == 0 {
		return unix.Mount("hidden", path, "tmpfs", unix.MS_RDONLY, unlistable)
	}
	if err := unix.Mount("hidden", path, "tmpfs", 0, unlistable); err != nil {
		return err
	}
	// This thread has a umask of its own since it unshared, but the program inherits it.
	defer unix.Umask(unix.Umask(0o022))
	for _, step := range inside {
		if err := step.makeMountPoint(); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return setMount(unix.AT_FDCWD, path, unix.MOUNT_ATTR_RDONLY)
}

func (step mountStep) makeMountPoint() error {
	if step.IsFolder {
		return os.MkdirAll(step.Path, 0o755)
	}
	if err := os.MkdirAll(filepath.Dir(step.Path), 0o755); err != nil {
		return err
	}
	if step.Link {
		return os.Symlink(step.target, step.Path)
	}
	return unix.Mknod(step.Path, unix.S_IFREG|0o644, 0)
}

// pinAbove keeps the folders above a hidden place from being renamed, which would
// move it from under the next run's cover. A mount point cannot be renamed, so
// each is mounted on itself.
func pinAbove(path string, places []place, usual access, pinned map[string]bool) error {
	folder := filepath.Dir(path)
	if folder == "/" || pinned[folder] {
		return nil
	}
	if err := pinAbove(folder, places, usual, pinned); err != nil {
		return err
	}
	if accessAt(filepath.Dir(folder), places, usual) != fullAccess {
		return nil
	}
	pinned[folder] = true
	err := unix.Mount(folder, folder, "", unix.MS_BIND|unix.MS_REC, "")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// copyTree returns a mount of all that is at a path, not yet attached anywhere.
func copyTree(path string, attributes uint64) (int, error) {
	tree, err := unix.OpenTree(unix.AT_FDCWD, path, unix.OPEN_TREE_CLONE|unix.OPEN_TREE_CLOEXEC|unix.AT_RECURSIVE)
	if err != nil {
		return noTree, err
	}
	if attributes == 0 {
		return tree, nil
	}
	if err := setMount(tree, "", attributes); err != nil {
		unix.Close(tree)
		return noTree, err
	}
	return tree, nil
}

// setMount sets attributes of a mount and of those beneath it.
func setMount(dir int, path string, attributes uint64) error {
	return unix.MountSetattr(dir, path, unix.AT_EMPTY_PATH|unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: attributes})
}
