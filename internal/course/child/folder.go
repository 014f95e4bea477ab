package child

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"parlor/internal/textfile"
)

// A Folder is a scratch folder for a program. Its methods work whatever the
// program has done to the permissions, and follow no link out of it.
type Folder struct{ path string }

// NewFolder makes an empty folder among the temporary files.
func NewFolder() (Folder, error) { return newFolderIn(os.TempDir()) }

// newFolderIn takes a path that may be relative, or hold links.
func newFolderIn(parent string) (Folder, error) {
	path, err := realPath(parent)
	if err == nil {
		path, err = os.MkdirTemp(path, "parlor-")
	}
	return Folder{path: path}, textfile.Error(parent, err)
}

// realPath returns an absolute path with no link in it.
func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// Path returns the folder's absolute path.
func (f Folder) Path() string { return f.path }

// Put makes a new file in the folder, in place of whatever has that name.
func (f Folder) Put(name string, content []byte) error {
	path := filepath.Join(f.path, name)
	err := f.reclaim()
	if err == nil {
		err = removeAll(path)
	}
	if err == nil {
		err = os.WriteFile(path, content, 0o644)
	}
	return err
}

// Get returns a plain file of up to textfile.MaxSize bytes. An error is the bare
// cause, without the folder's path, which differs from run to run.
func (f Folder) Get(name string) ([]byte, error) {
	path := filepath.Join(f.path, name)
	if err := f.reclaim(); err != nil {
		return nil, errors.New("its folder is gone")
	}
	info, err := os.Lstat(path)
	if err == nil && info.Mode()&fs.ModeSymlink != 0 {
		path, err = filepath.EvalSymlinks(path)
		if err != nil || !within(path, f.path) {
			return nil, errors.New("it is a link to no file in its folder")
		}
		info, err = os.Lstat(path)
	}
	if err != nil {
		return nil, errors.New("it is missing")
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file") // opening a named pipe would block
	}
	content, err := textfile.ReadBytes(path)
	return content, errors.Unwrap(err)
}

// reclaim makes sure that the folder is still a folder that can be used.
func (f Folder) reclaim() error {
	info, err := os.Lstat(f.path)
	switch {
	case err != nil || !info.IsDir():
		os.Remove(f.path)
		return os.Mkdir(f.path, 0o700)
	case info.Mode().Perm() != 0o700:
		return os.Chmod(f.path, 0o700)
	}
	return nil
}

// Remove deletes the folder and all that is in it.
func (f Folder) Remove() error { return removeAll(f.path) }

func removeAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	filepath.WalkDir(path, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			os.Chmod(path, 0o700) // in time, as the walk reads it next
		}
		return nil
	})
	return os.RemoveAll(path)
}
