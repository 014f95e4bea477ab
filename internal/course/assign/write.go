package assign

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"parlor/internal/textfile"
)

// ErrNotEmpty is the cause given for a folder that already has something in it.
var ErrNotEmpty = errors.New("the folder is not empty; name a new or empty one")

// draftName begins the name of the folder where an assignment is written before it is moved into place.
const draftName = ".parlor-draft"

// CheckEmpty returns an error unless dir is an empty folder or does not exist.
func CheckEmpty(dir string) error {
	if dir == "" {
		return errors.New("the folder's name is empty")
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if len(entries) > 0 {
		err = ErrNotEmpty
	}
	return textfile.Error(dir, err)
}

// Write puts all the files beneath dir, which must be new or empty, or else none of them.
// Of two that write to one folder at the same time, one gets ErrNotEmpty.
func Write(dir string, files map[string]string) error {
	if _, err := os.Stat(dir); err == nil {
		return textfile.Error(dir, fillFolder(dir, files))
	}
	return textfile.Error(dir, makeFolder(filepath.Clean(dir), files))
}

// makeFolder writes a draft beside dir, and gives it that name in one step.
func makeFolder(dir string, files map[string]string) error {
	draft := filepath.Join(filepath.Dir(dir), fmt.Sprintf("%s-%016x", draftName, rand.Uint64()))
	defer os.RemoveAll(draft)
	if err := writeAll(draft, files); err != nil {
		return err
	}
	err := os.Rename(draft, dir)
	if errors.Is(err, fs.ErrExist) {
		return ErrNotEmpty
	}
	return err
}

// fillFolder writes a draft inside dir, and moves its parts up. The folder itself must
// stay, as it may be a shell's working folder, or have permissions of its own.
func fillFolder(dir string, files map[string]string) error {
	// Only one can make the draft, so it is also a lock.
	draft := filepath.Join(dir, draftName)
	err := os.Mkdir(draft, 0o777)
	if errors.Is(err, fs.ErrExist) {
		return ErrNotEmpty
	}
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	if len(entries) > 1 {
		return ErrNotEmpty
	}
	if err := writeAll(draft, files); err != nil {
		return err
	}
	return moveAll(draft, dir)
}

// moveAll moves all that is in one folder to another, or else leaves none of it there.
func moveAll(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	for i, entry := range entries {
		err := os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name()))
		if err != nil {
			for _, moved := range entries[:i] {
				os.RemoveAll(filepath.Join(to, moved.Name()))
			}
			return err
		}
	}
	return nil
}

func writeAll(dir string, files map[string]string) error {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			return err
		}
	}
	return nil
}
