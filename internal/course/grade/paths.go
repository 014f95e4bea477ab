package grade

import (
	"os"
	"path/filepath"
)

func isPlainFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// realPath returns an absolute path with no link in it. The file need not exist.
func realPath(path string) string {
	const mostLinks = 40 // ends a loop of links
	for range mostLinks {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			return fromRealWorkingFolder(resolved)
		}
		dir := filepath.Dir(filepath.Clean(path))
		if dir == filepath.Clean(path) {
			break
		}
		dir = realPath(dir)
		target, err := os.Readlink(path)
		if err != nil {
			return filepath.Join(dir, filepath.Base(path))
		}
		path = target // of a link to a file that is yet to be made
		if !filepath.IsAbs(target) {
			path = filepath.Join(dir, target)
		}
	}
	return path
}

// fromRealWorkingFolder is filepath.Abs, for a working folder that may have been entered through a link.
func fromRealWorkingFolder(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	dir, err := os.Getwd()
	if err != nil {
		return path
	}
	return filepath.Join(realPath(dir), path)
}

// holds reports whether a real path is a folder's own, or lies beneath it.
func holds(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}
