package child

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"parlor/internal/textfile"
)

// needsStandIn reports whether a program could make no file in its working
// folder. With Landlock alone, that is so in a folder that holds something
// hidden, as when a build runs beside the tests.
func (r *runner) needsStandIn(j job) bool {
	if r.settings.Mounts || r.settings.Landlock == 0 {
		return false
	}
	return holdsHidden(j.Dir, j.Places)
}

func holdsHidden(path string, places []place) bool {
	return slices.ContainsFunc(places, func(p place) bool { return p.Access == noAccess && within(p.Path, path) })
}

// runInStandIn runs a job in a new folder of links to all that its working folder
// holds, and then moves what it made there to the real one.
func (r *runner) runInStandIn(ctx context.Context, j job) (Result, error) {
	dir := j.Dir
	entries, err := os.ReadDir(dir)
	if err != nil {
		return Result{}, textfile.Error(dir, err)
	}
	standIn, err := newFolderIn(dir) // on the same disk, so that files can be moved
	if err != nil {
		return r.run(ctx, j) // nor could the program write there
	}
	defer standIn.Remove()
	for _, entry := range entries {
		link := filepath.Join(standIn.Path(), entry.Name())
		if err := os.Symlink(filepath.Join(dir, entry.Name()), link); err != nil {
			return Result{}, hostError(err)
		}
	}
	if r.account != nil {
		// The account may write in the stand-in only if it may in the real folder.
		if err := copyOwner(dir, standIn.Path()); err != nil {
			return Result{}, hostError(err)
		}
	}
	j.Dir = standIn.Path()
	result, err := r.run(ctx, j)
	if err != nil {
		return Result{}, err
	}
	return result, moveBack(standIn.Path(), dir, j.Places)
}

func moveBack(standIn, dir string, places []place) error {
	made, _ := os.ReadDir(standIn)
	for _, entry := range made {
		from := filepath.Join(standIn, entry.Name())
		to := filepath.Join(dir, entry.Name())
		target, _ := os.Readlink(from)
		if target == to || holdsHidden(to, places) {
			continue
		}
		if entry.IsDir() {
			removeAll(to) // the program removed the link to it, and made it afresh
		}
		if err := os.Rename(from, to); err != nil && !errors.Is(err, fs.ErrExist) {
			return textfile.Error(to, err)
		}
	}
	return nil
}
