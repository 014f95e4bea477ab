package child

import (
	"errors"
	"maps"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// A view is a mount namespace in which a supervisor's programs run, one after
// another. A class has hundreds of places to cover, so those that all runs share
// are mounted once. Only a run's own places are mounted for it, on top of them.
type view struct {
	shared []place
	usual  access

	namespace, root *os.File // nil until the shared places are mounted
	pinned          map[string]bool
	lastMounts      []string  // where the last run's own places are mounted
	checked         time.Time // when the shared places were last seen to be covered
}

// prepareMounts keeps a supervisor's mounts from the rest of the machine, and
// tries each kind of mount that a run needs.
func prepareMounts() error {
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_SLAVE, ""); err != nil {
		return err
	}
	hidden := place{Path: "/proc", IsFolder: true, Access: noAccess}
	open := place{Path: "/proc/sys", IsFolder: true, Access: readAccess}
	trial := view{shared: []place{hidden}, usual: fullAccess}
	defer trial.discard()
	return onSpareThread(func() error { return trial.enter([]place{hidden, open}) })
}

// share sets the places that all runs share from now on.
func (v *view) share(places []place) {
	v.discard()
	v.shared = places
}

// enter moves this thread into the view, with a run's own places in their states.
// The last run must have ended.
func (v *view) enter(own []place) error {
	plan, err := planMounts(own, v.usual)
	if err != nil {
		return err
	}
	defer plan.close()
	err = v.reuse()
	if err != nil {
		err = v.renew()
	}
	if err == nil {
		v.lastMounts, err = plan.apply(maps.Clone(v.pinned))
	}
	if err != nil {
		v.discard() // nobody may be shown what is left in it
	}
	return err
}

// reuse joins the namespace, and takes the last run's own places out of it.
// After an error, the namespace must be renewed.
func (v *view) reuse() error {
	if v.namespace == nil {
		return os.ErrNotExist
	}
	if err := v.join(); err != nil {
		return err
	}
	for _, path := range v.lastMounts {
		// A mount goes with its folder, which may have been removed meanwhile.
		err := unix.Unmount(path, unix.MNT_DETACH|unix.UMOUNT_NOFOLLOW)
		if err != nil && err != unix.ENOENT {
			return err
		}
	}
	return v.checkCovers()
}

// checkCoversEvery spares most runs the look at each of a class's hundreds of covers.
const checkCoversEvery = 100 * time.Millisecond

func (v *view) checkCovers() error {
	if time.Since(v.checked) < checkCoversEvery {
		return nil
	}
	v.checked = time.Now()
	if slices.ContainsFunc(v.shared, lostItsCover) {
		return errors.New("a hidden place has been replaced")
	}
	return nil
}

// lostItsCover reports whether a hidden place is in this thread's view. The kernel
// drops a mount when the file beneath it is replaced, as by an editor or by git.
func lostItsCover(p place) bool {
	if p.Access != noAccess {
		return false
	}
	var info unix.Statx_t
	err := unix.Statx(unix.AT_FDCWD, p.Path, 0, 0, &info)
	return err == nil && info.Attributes&unix.STATX_ATTR_MOUNT_ROOT == 0
}

// renew joins a new namespace.
func (v *view) renew() error {
	v.discard()
	if err := onSpareThread(v.build); err != nil {
		return err
	}
	return v.join()
}

// build makes the namespace. It leaves this thread in it.
func (v *view) build() error {
	if err := unix.Unshare(unix.CLONE_NEWNS); err != nil {
		return err
	}
	var err error
	v.namespace, err = os.Open("/proc/thread-self/ns/mnt")
	if err != nil {
		return err
	}
	v.root, err = os.Open("/")
	if err != nil {
		return err
	}
	plan, err := planMounts(v.shared, v.usual)
	if err != nil {
		return err
	}
	defer plan.close()
	if v.usual == noAccess {
		// Landlock does not stop chmod or touch.
		if err := setMount(unix.AT_FDCWD, "/", unix.MOUNT_ATTR_RDONLY); err != nil {
			return err
		}
	}
	v.pinned = map[string]bool{}
	_, err = plan.apply(v.pinned)
	return err
}

// join moves this thread into the namespace.
func (v *view) join() error {
	// Only a thread with a root and a working folder of its own may move.
	if err := unix.Unshare(unix.CLONE_FS); err != nil {
		return err
	}
	if err := unix.Setns(int(v.namespace.Fd()), unix.CLONE_NEWNS); err != nil {
		return err
	}
	// The move would lead out of a chroot.
	if err := v.root.Chdir(); err != nil {
		return err
	}
	return unix.Chroot(".")
}

// discard has the next run start from a new namespace.
func (v *view) discard() {
	closeAll(v.namespace, v.root)
	*v = view{shared: v.shared, usual: v.usual}
}
