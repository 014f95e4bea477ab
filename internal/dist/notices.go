package main

import (
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
)

// noticesFolder holds a folder for Go and for each module, in the archive of a binary.
const noticesFolder = "notices"

// noticeName matches the files in which a module gives its terms and its authors.
var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents|authors)([-_.].*)?$`)

// licenceName matches those without which a module has given no terms.
var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)`)

// notices returns the licence notices of Go and of each module that a binary says it was built from.
func notices(binary string) (files, error) {
	build, err := buildinfo.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	goRoot, err := askGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	all := files{}
	if err := all.addNotices(build.GoVersion, os.DirFS(goRoot)); err != nil {
		return nil, err
	}
	for _, module := range build.Deps {
		dir, err := askGo("list", "-m", "-f", "{{.Dir}}", module.Path)
		if err != nil {
			return nil, err
		}
		if err := all.addNotices(module.Path+"@"+module.Version, os.DirFS(dir)); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// addNotices adds the notices at the top of a module's folder. It must have a licence.
func (f files) addNotices(module string, folder fs.FS) error {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return fmt.Errorf("%s: %w", module, err)
	}
	licensed := false
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || !noticeName.MatchString(name) || path.Ext(name) == ".go" {
			continue
		}
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			return fmt.Errorf("%s: %w", module, err)
		}
		f[path.Join(noticesFolder, module, name)] = content
		licensed = licensed || licenceName.MatchString(name) && len(content) > 0
	}
	if !licensed {
		return fmt.Errorf("%s is linked in, but has no LICENSE or COPYING file to ship", module)
	}
	return nil
}

// askGo returns the line that a go command prints.
func askGo(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Stderr = os.Stderr
	answer, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return strings.TrimSpace(string(answer)), nil
}
