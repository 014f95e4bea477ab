// Package diagnose finds the line that matters in what a compiler or a failed
// program printed, and knows the cure for the mistakes that beginners make most.
//
// All the text that it returns is short and safe to show.
package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"parlor/internal/text"
	"parlor/internal/textfile"
)

// longestLine is how many bytes of a line are shown.
const longestLine = 200

// filledLines returns the lines that are not blank.
func filledLines(output []byte) []string {
	var lines []string
	for line := range strings.Lines(textfile.Decode(output)) {
		line = strings.TrimRight(line, " \t\r\n")
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// shorten makes a line short and safe to show.
func shorten(line string) string {
	if len(line) > longestLine {
		line = strings.ToValidUTF8(line[:longestLine], "") + "..."
	}
	return text.Escape(strings.Clone(line)) // a copy, so that the whole output can be freed
}

// fileName drops the folders from a path in the style of any system.
func fileName(path string) string {
	return path[strings.LastIndexAny(path, `/\`)+1:]
}

// firstMatch returns the index of the first line that matches, or -1.
func firstMatch(lines []string, pattern *regexp.Regexp) int {
	return slices.IndexFunc(lines, pattern.MatchString)
}

// lastMatch returns the index of the last line that matches, or -1.
func lastMatch(lines []string, pattern *regexp.Regexp) int {
	for i, line := range slices.Backward(lines) {
		if pattern.MatchString(line) {
			return i
		}
	}
	return -1
}

// containsAny reports whether any of the parts is in the text.
func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
