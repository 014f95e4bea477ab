package child

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// findParlors returns the real paths of the running parlor and of those that are
// installed. A hand-in that started one would get full marks.
func findParlors() []string {
	self, _ := os.Executable()
	candidates := []string{self, "/usr/local/bin/parlor", "/usr/bin/parlor"}
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		candidates = append(candidates, filepath.Join(folder, "parlor"))
	}
	var parlors []string
	for _, path := range candidates {
		if p, ok := placeAt(path, noAccess); ok && !p.IsFolder {
			parlors = append(parlors, p.Path)
		}
	}
	return parlors
}

// namesOneOf reports whether a command starts one of the parlors, or gives its path.
// Only a teacher's can. A link in the program's own folders does not count.
func (c Command) namesOneOf(parlors, own []string) bool {
	if len(parlors) == 0 {
		return false
	}
	words := slices.Clone(c)
	if !strings.Contains(c[0], "/") {
		words[0], _ = exec.LookPath(c[0])
	}
	return slices.ContainsFunc(words, func(word string) bool {
		if filepath.IsAbs(word) && !withinAny(word, own) {
			word, _ = realPath(word)
		}
		return slices.Contains(parlors, word)
	})
}
