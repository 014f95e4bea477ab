package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
)

// mostBuildLines is how many lines of a failed build are shown.
const mostBuildLines = 10

var (
	// compilerError matches an error of gcc, clang, javac, go, rustc, Python or a linker.
	compilerError = text.Pattern(`^\S.*?: (fatal )?error: |^error(\[\w+\])?: |^\S+\.go:\d+:(\d+:)? |^go: |^\w*Error: ` +
		`|undefined reference to|multiple definition of|^\S*ld: cannot |^Undefined symbols|^CMake Error`)
	// makeError matches an error that is make's own, and not its word that a command failed.
	makeError = text.Pattern(`\*\*\* [^\[]|^\S*(make(\[\d+\])?|sh): .*(No such file|not found|Permission denied)`)
	// summary matches an error that says only that there were others.
	summary = text.Pattern(`^collect2: |linker command failed|^error: aborting due|^error: compilation failed`)
	// quotation matches what a compiler prints under an error: the source, a caret, a missing symbol.
	quotation = text.Pattern(`^\s+\S|^\d+ +\|`)
	javaError = text.Pattern(`\.java:\d+: error: `)
	// linkerNoise matches the linker's name, and offsets and temporary files that mean nothing to a student.
	linkerNoise = text.Pattern(`^\S*\bld: |:?\(\.\w[\w.]*\+0x[0-9a-f]+\)|\S*/cc\w{6}\.o:`)
	// templateUse matches the line of the program that led to an error inside a C++ header.
	templateUse = text.Pattern(`:\d+: +required from here$`)
)

// BuildErrors returns the first errors of a failed build, each with the source
// that it quotes, and none of the warnings. Where it knows of no error it returns
// the last lines, since a build stops at what is wrong.
func BuildErrors(output []byte) []string {
	lines := filledLines(output)
	found := errorsIn(lines)
	if len(found) == 0 {
		return shortenAll(lines[max(len(lines)-mostBuildLines, 0):])
	}
	shown := found[0]
	for i := 1; i < len(found); i++ {
		if len(shown)+len(found[i]) >= mostBuildLines {
			shown = append(shown, fmt.Sprintf("(and %s)", text.Count(len(found)-i, "more error")))
			break
		}
		shown = append(shown, found[i]...)
	}
	return shortenAll(shown)
}

// errorsIn returns the lines of each error, with none twice.
func errorsIn(lines []string) [][]string {
	var found [][]string
	seen := map[string]bool{}
	use := ""
	for i, line := range lines {
		if templateUse().MatchString(line) {
			use = line
		}
		if !isError(line) {
			continue
		}
		line = strings.TrimPrefix(linkerNoise().ReplaceAllString(line, ""), ": ")
		if seen[line] {
			continue
		}
		seen[line] = true
		whole := append([]string{line}, quotedBy(line, lines[i+1:])...)
		if use != "" && strings.Contains(line, "/include/") {
			whole = []string{line, "  " + use}
		}
		found = append(found, whole)
	}
	return found
}

func isError(line string) bool {
	if !containsAny(line, "rror", ".go:", "go: ", "ndefined", "multiple", "ld: ", "***", "make", "sh: ") {
		return false // most lines of a long build, and quicker to tell than with the patterns
	}
	if summary().MatchString(line) || strings.Contains(line, ": warning: ") || quotation().MatchString(line) {
		return false
	}
	return compilerError().MatchString(line) || makeError().MatchString(line)
}

// quotedBy returns the lines below an error that belong to it.
func quotedBy(line string, below []string) []string {
	const most = 4
	count := 0
	if javaError().MatchString(line) && len(below) > 1 && strings.TrimSpace(below[1]) == "^" {
		count = 2 // javac quotes the source with no margin
	}
	for count < min(most, len(below)) && quotation().MatchString(below[count]) {
		count++
	}
	return slices.Clone(below[:count])
}

func shortenAll(lines []string) []string {
	var shown []string
	for _, line := range lines {
		shown = append(shown, shorten(strings.ReplaceAll(line, "\t", "    ")))
	}
	return shown
}
