package child

import (
	"os"
	"os/exec"
	"path/filepath"
)

// systemFolders are what an isolated program may read of any machine.
var systemFolders = []string{
	"/bin", "/etc", "/lib", "/lib32", "/lib64", "/libx32",
	"/nix/store", "/opt", "/proc", "/sbin", "/snap", "/sys", "/usr",
}

// usualTools may be called by a Makefile or a script, and so by any program.
var usualTools = []string{
	"c++", "cc", "clang", "g++", "gcc", "go", "java", "javac", "make", "node", "python", "python3",
}

// isInstalled reports whether a file is a tool of this machine's, and not somebody's work.
func isInstalled(path string) bool {
	here, _ := os.Getwd()
	if here != "" && here != "/" && within(path, here) {
		return false
	}
	return withinAny(path, systemFolders) || isToolFolder(filepath.Dir(path))
}

func isToolFolder(path string) bool {
	return filepath.Base(path) == "bin" || filepath.Base(path) == "shims"
}

// toolchainOf returns what a tool needs to read: for ~/.pyenv/shims/python3, all
// of ~/.pyenv. The tool is a path, or a name to look for in PATH.
func toolchainOf(tool string) []string {
	found, err := exec.LookPath(tool)
	if err != nil {
		return nil
	}
	linked, err := realPath(found)
	if err != nil {
		return nil
	}
	return append(installation(found), installation(linked)...)
}

// installation returns the folder above a tool's bin. If that also holds the
// user's own files, as ~ and ~/.local do, it returns only its bin and lib.
func installation(tool string) []string {
	bin := filepath.Dir(tool)
	if !isToolFolder(bin) {
		return []string{tool}
	}
	top := filepath.Dir(bin)
	home, _ := os.UserHomeDir()
	here, _ := os.Getwd()
	if top == "/" || within(home, top) || within(here, top) || top == filepath.Join(home, ".local") {
		return []string{bin, filepath.Join(top, "lib")}
	}
	return []string{top}
}
