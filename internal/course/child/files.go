package child

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// Files are what a program brings to the scratch folder where it runs, by their names there.
type Files map[string]File

// A File is a copy, so that what one run does to it is lost on the next, or else a link.
type File struct {
	Content []byte
	Link    string // an absolute path
}

// PutIn adds the files to a folder in which no program has yet run. It passes over
// the names that the folder has, and those of except.
func (f Files) PutIn(dir string, except ...string) error {
	for name, file := range f {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) || slices.Contains(except, name) {
			continue
		}
		if err := file.put(path); err != nil {
			return hostError(err)
		}
	}
	return nil
}

func (f File) put(path string) error {
	if f.Link == "" {
		return os.WriteFile(path, f.Content, 0o644)
	}
	err := os.Symlink(f.Link, path)
	if runtime.GOOS == "windows" {
		return nil // few accounts may make links there, and most programs need none
	}
	return err
}
