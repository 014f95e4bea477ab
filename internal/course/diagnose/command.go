package diagnose

import (
	"path/filepath"
	"slices"

	"parlor/internal/text"
)

// shellWord matches a word that only a shell understands: an operator, or a pattern of files.
var shellWord = text.Pattern(`^(&&|\|\|?|;|<|2?>>?|(\S*/)?\*\.\w+)$`)

var compilers = []string{"cc", "gcc", "clang", "c++", "g++", "clang++", "javac", "rustc"}

// ShellAdvice returns the cure for a failed command that was written for a shell, or "".
func ShellAdvice(command []string) string {
	word := firstMatch(command, shellWord())
	if word < 0 {
		return ""
	}
	return "no shell runs the command, so " + shorten(command[word]) + " means nothing; " +
		`to have one, write 'sh -c "COMMAND"'`
}

// CommandAdvice returns the cure for a program that failed through its command line, or "".
func CommandAdvice(command []string) string {
	name := filepath.Base(command[0])
	if slices.Contains(compilers, name) {
		return name + " only builds a program; give that command to --build, and what it makes to --program"
	}
	return ShellAdvice(command)
}
