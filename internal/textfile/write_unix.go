//go:build unix

package textfile

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/google/renameio/v2"
)

var syncFolder = (*os.File).Sync // a variable, so that a test can watch it

func write(name, content string, perm os.FileMode, durably bool) error {
	dir, base := filepath.Split(name)
	if fd, err := strconv.Atoi(base); err == nil && (dir == "/dev/fd/" || dir == "/proc/self/fd/") {
		if fd, err = syscall.Dup(fd); err != nil { // opening it by name would lose its place in the file
			return err
		}
		file := os.NewFile(uintptr(fd), name)
		_, err = file.WriteString(content)
		return cmp.Or(err, file.Close())
	}
	if info, err := os.Stat(name); !os.IsNotExist(err) && (err != nil || !info.Mode().IsRegular()) {
		return os.WriteFile(name, []byte(content), perm) // a device, a pipe or a loop of links is not replaced
	}
	if target, err := os.Readlink(name); filepath.IsAbs(target) {
		return write(target, content, perm, durably)
	} else if err == nil {
		return write(dir+target, content, perm, durably)
	}
	dir, _ = filepath.EvalSymlinks(dir) // the library would misread link/..; a missing folder fails below
	draft, err := renameio.NewPendingFile(name,
		renameio.WithTempDir(dir), renameio.WithPermissions(perm), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer draft.Cleanup()
	if _, err := draft.WriteString(content); err != nil {
		return err
	}
	if !durably { // the library's own rename always waits for the disk
		if err := draft.Close(); err != nil {
			return err
		}
		return os.Rename(draft.Name(), name)
	}
	if err := draft.CloseAtomicallyReplace(); err != nil {
		return err
	}
	if folder, err := os.Open(dir); err == nil {
		defer folder.Close()
		syncFolder(folder) // the file is in place, and not every file system can sync a folder
	}
	return nil
}
