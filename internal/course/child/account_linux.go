package child

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	"parlor/rules"
)

// An account is the user that programs run as. Its methods do nothing if it is nil.
type account struct {
	Name     string
	UID, GID int
}

// findAccount returns nil for no name.
func findAccount(name string) (*account, error) {
	if name == "" {
		return nil, nil
	}
	found, err := user.Lookup(name)
	if err != nil {
		return nil, fmt.Errorf("--user: there is no user %s", rules.Quote(name))
	}
	if os.Geteuid() != 0 {
		return nil, hostError(errors.New("--user works only for root"))
	}
	uid, _ := strconv.Atoi(found.Uid)
	gid, _ := strconv.Atoi(found.Gid)
	if uid == 0 {
		return nil, fmt.Errorf("--user: %s is root; name a user with no rights, such as nobody", rules.Quote(name))
	}
	return &account{Name: name, UID: uid, GID: gid}, nil
}

// apply makes a command run as the account, with none of root's groups.
func (a *account) apply(cmd *exec.Cmd) {
	if a == nil {
		return
	}
	cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(a.UID), Gid: uint32(a.GID)}
	cmd.Env = append(cmd.Env, "USER="+a.Name, "LOGNAME="+a.Name)
	// Only a pipe's owner can open it again, as /dev/stdin.
	for _, stream := range []any{cmd.Stdin, cmd.Stdout, cmd.Stderr} {
		if pipe, ok := stream.(*os.File); ok {
			pipe.Chown(a.UID, a.GID)
		}
	}
}

// give hands over those of the folders that lie in scratch. Any other is
// somebody's real folder, and keeps its owner.
func (a *account) give(folders []string, scratch string) error {
	if a == nil {
		return nil
	}
	// A program may be changing its folder meanwhile, and a Root follows no link out.
	root, err := os.OpenRoot(scratch)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, folder := range folders {
		name, err := filepath.Rel(scratch, folder)
		if err != nil || !filepath.IsLocal(name) {
			continue
		}
		for parent := filepath.Dir(name); parent != "."; parent = filepath.Dir(parent) {
			root.Lchown(parent, a.UID, a.GID)
		}
		fs.WalkDir(root.FS(), name, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !isHardLink(entry) {
				root.Lchown(path, a.UID, a.GID)
			}
			return nil
		})
	}
	return nil
}

// isHardLink reports whether a file has another name, which may be anywhere.
func isHardLink(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err != nil || !info.IsDir() && info.Sys().(*syscall.Stat_t).Nlink > 1
}

// copyOwner gives one folder the owner and the permissions of another.
func copyOwner(from, to string) error {
	var info syscall.Stat_t
	if err := syscall.Stat(from, &info); err != nil {
		return err
	}
	if err := os.Chown(to, int(info.Uid), int(info.Gid)); err != nil {
		return err
	}
	return syscall.Chmod(to, info.Mode)
}
