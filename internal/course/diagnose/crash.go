package diagnose

import (
	"slices"
	"strings"

	"parlor/internal/text"
)

// A Crash is what a runtime said of a program's failure.
type Crash struct {
	What  string // as in "IndexError: list index out of range"
	Where string // in the program's own code, as in "main.py:12"; it may be empty
}

func (c Crash) String() string {
	if c.Where == "" {
		return c.What
	}
	return c.What + ", at " + c.Where
}

// A reader finds one runtime's report among the lines of stderr.
type reader func(lines []string) (crash Crash, found bool)

// FindCrash returns the runtime's report in a program's stderr, if there is one.
func FindCrash(stderr []byte) (Crash, bool) {
	lines := reportLines(stderr)
	readers := []reader{
		readSanitizer, readPython, readGo, readRust, readStackTrace, readNodeThrow, readJavaLauncher,
		readUncaughtException, readAbort, readUndefinedBehaviour,
	}
	for _, read := range readers {
		if crash, found := read(lines); found {
			return Crash{What: shorten(strings.TrimSpace(crash.What)), Where: shorten(crash.Where)}, true
		}
	}
	return Crash{}, false
}

// LastWords returns the line that best tells why a program failed: what its
// runtime reported, or else the last line that it printed.
func LastWords(output []byte) string {
	if crash, found := FindCrash(output); found {
		return crash.String()
	}
	lines := reportLines(output)
	if len(lines) == 0 {
		return ""
	}
	return shorten(strings.TrimSpace(lines[len(lines)-1]))
}

// reportLines returns the end of an output, where a runtime's report is. The
// limit keeps a program that floods stderr from slowing the patterns.
func reportLines(output []byte) []string {
	const longestReport = 128 << 10 // a Java stack overflow prints 1,024 frames
	if len(output) > longestReport {
		output = output[len(output)-longestReport:]
	}
	return slices.DeleteFunc(filledLines(output), func(line string) bool {
		return strings.HasPrefix(line, "Picked up JAVA_TOOL_OPTIONS") || strings.HasPrefix(line, "Node.js v")
	})
}

var (
	sanitizerError = text.Pattern(`==\d+==\s*ERROR: (\w+Sanitizer: .*?)` +
		`(?: on (?:unknown )?(?:address )?0x| \(pc |:? \(|$)`)
	sanitizerAccess = text.Pattern(`^(READ|WRITE) of size \d+`)
	sanitizerFrame  = text.Pattern(`^\s+#\d+ 0x[0-9a-f]+ in (.*?) (?:(/.*?|\S+?):(\d+)(?::\d+)?|\(.*\))$`)
)

// readSanitizer reads the report of AddressSanitizer or LeakSanitizer.
func readSanitizer(lines []string) (Crash, bool) {
	start := firstMatch(lines, sanitizerError())
	if start < 0 {
		return Crash{}, false
	}
	lines = lines[start:]
	crash := Crash{What: sanitizerError().FindStringSubmatch(lines[0])[1]}
	if access := firstMatch(lines, sanitizerAccess()); access >= 0 {
		crash.What += " (" + sanitizerAccess().FindString(lines[access]) + ")"
	}
	for _, line := range lines {
		frame := sanitizerFrame().FindStringSubmatch(line)
		if frame == nil || isLibraryFrame(frame[1], line) {
			continue
		}
		crash.Where = frame[1] // without -g, only the function is known
		if frame[2] != "" {
			crash.Where = fileName(frame[2]) + ":" + frame[3] + " in " + frame[1]
		}
		break
	}
	return crash, true
}

func isLibraryFrame(function, line string) bool {
	return strings.HasPrefix(function, "_") ||
		containsAny(line, "sanitizer", "libasan", "compiler-rt", "/libc.", "/libstdc++", " ../", " /usr/include/", " ./std")
}

var undefinedBehaviour = text.Pattern(`^(.+?:\d+):\d+: (runtime error: .*)`)

// readUndefinedBehaviour reads UBSan's first complaint, which is the cause of any others.
func readUndefinedBehaviour(lines []string) (Crash, bool) {
	first := firstMatch(lines, undefinedBehaviour())
	if first < 0 {
		return Crash{}, false
	}
	parts := undefinedBehaviour().FindStringSubmatch(lines[first])
	return Crash{What: parts[2], Where: fileName(parts[1])}, true
}

var (
	pythonFrame   = text.Pattern(`^  File "(.*)", line (\d+)`)
	pythonLibrary = text.Pattern(`(?i)^<frozen |[/\\]lib(?:64)?[/\\](?:python[\d.]*[/\\]|site-packages)`)
)

// readPython reads a traceback, whose exception is below its frames, innermost last.
func readPython(lines []string) (Crash, bool) {
	last := lastMatch(lines, pythonFrame())
	if last < 0 {
		return Crash{}, false
	}
	below := slices.IndexFunc(lines[last:], func(line string) bool { return line[0] != ' ' })
	if below < 0 {
		return Crash{}, false
	}
	crash := Crash{What: lines[last+below]}
	for _, line := range slices.Backward(lines[:last+1]) {
		frame := pythonFrame().FindStringSubmatch(line)
		if frame != nil && !pythonLibrary().MatchString(frame[1]) {
			crash.Where = fileName(frame[1]) + ":" + frame[2]
			break
		}
	}
	return crash, true
}

var (
	goPanic = text.Pattern(`^(panic|fatal error): `)
	goFrame = text.Pattern(`^\t(.*\.go:\d+)`)
)

// readGo reads a panic, in which each frame is a function and then its file.
func readGo(lines []string) (Crash, bool) {
	start := firstMatch(lines, goPanic())
	if start < 0 {
		return Crash{}, false
	}
	crash := Crash{What: lines[start]}
	for i := start + 1; i < len(lines); i++ {
		frame := goFrame().FindStringSubmatch(lines[i])
		if frame != nil && strings.HasPrefix(lines[i-1], "main.") {
			crash.Where = fileName(frame[1])
			break
		}
	}
	return crash, true
}

var rustPanic = text.Pattern(`^thread '.*'.* panicked at (.*:\d+):\d+:$`)

func readRust(lines []string) (Crash, bool) {
	start := firstMatch(lines, rustPanic())
	if start < 0 || start == len(lines)-1 {
		return Crash{}, false
	}
	where := rustPanic().FindStringSubmatch(lines[start])[1]
	return Crash{What: lines[start+1], Where: fileName(where)}, true
}

var (
	exception  = text.Pattern(`^(Exception in thread |Caused by: |[\w.$]*(Error|Exception|Rejection)\b)`)
	stackFrame = text.Pattern(`^(\t|    )at `)
	framePlace = text.Pattern(`([^/\\(: ]+:\d+)(?::\d+)?\)?(?: \{)?$`)
	nodeSource = text.Pattern(`^\S.*\.[cm]?js:\d+$`)
	// preamble matches words that are the same for every error, and would crowd out the rest.
	preamble = text.Pattern(`^Exception in thread ".*?" |This error originated .*?\.catch\(\)\. `)
)

// readStackTrace reads Java's and Node's, which have the exception above its
// frames, and its causes below.
func readStackTrace(lines []string) (Crash, bool) {
	lastFrame := lastMatch(lines, stackFrame())
	if lastFrame < 0 {
		return Crash{}, false
	}
	start := lastMatch(lines[:lastFrame], exception())
	if start < 0 {
		return Crash{}, false
	}
	crash := Crash{What: preamble().ReplaceAllString(lines[start], "")}
	for _, line := range lines[start:] {
		if !stackFrame().MatchString(line) || containsAny(line, "at java.", "at jdk.", "node:") {
			continue
		}
		if place := framePlace().FindStringSubmatch(line); place != nil {
			crash.Where = place[1]
			return crash, true
		}
	}
	crash.Where = nodePlace(lines[:start]) // a syntax error has no frame in the program
	return crash, true
}

// nodePlace returns the file and line that Node names above an error.
func nodePlace(lines []string) string {
	place := lastMatch(lines, nodeSource())
	if place < 0 {
		return ""
	}
	return fileName(lines[place])
}

var nodeFooter = text.Pattern(`^\(Use .node --trace-uncaught`)

// readNodeThrow reads the report of a thrown value that is no Error, and so has no frames.
func readNodeThrow(lines []string) (Crash, bool) {
	footer := firstMatch(lines, nodeFooter())
	if footer < 1 {
		return Crash{}, false
	}
	return Crash{What: lines[footer-1], Where: nodePlace(lines)}, true
}

var javaLauncher = text.Pattern(`^Error: (Could not find or load main|Main method |Unable to access jar|LinkageError)`)

// readJavaLauncher reads why java did not begin to run a program.
func readJavaLauncher(lines []string) (Crash, bool) {
	start := firstMatch(lines, javaLauncher())
	if start < 0 {
		return Crash{}, false
	}
	crash := Crash{What: lines[start]}
	if start+1 < len(lines) && !strings.Contains(lines[start+1], "ClassNotFoundException") {
		crash.What += " " + strings.TrimSpace(lines[start+1])
	}
	return crash, true
}

var uncaughtException = text.Pattern(`^terminate called after throwing an instance of '(.*)'`)

// readUncaughtException reads the two lines with which a C++ program ends.
func readUncaughtException(lines []string) (Crash, bool) {
	start := firstMatch(lines, uncaughtException())
	if start < 0 {
		return Crash{}, false
	}
	crash := Crash{What: "uncaught " + uncaughtException().FindStringSubmatch(lines[start])[1]}
	if start+1 < len(lines) {
		if what, ok := strings.CutPrefix(lines[start+1], "  what():  "); ok {
			crash.What += ": " + what
		}
	}
	return crash, true
}

// The C library prints the first of these, and a shell the second.
var (
	abortMessage = text.Pattern(`Assertion .* failed|^\*\*\* .* detected \*\*\*|` +
		`^(free|malloc|realloc|munmap_chunk)\(\): ` +
		`|^double free or |^corrupted (size|double)`)
	shellSignal = text.Pattern(`Segmentation fault|Floating point exception|Bus error|Illegal instruction|\bAborted\b`)
)

func readAbort(lines []string) (Crash, bool) {
	if line := lastMatch(lines, abortMessage()); line >= 0 {
		return Crash{What: lines[line]}, true
	}
	if len(lines) > 0 && shellSignal().MatchString(lines[len(lines)-1]) {
		return Crash{What: lines[len(lines)-1]}, true
	}
	return Crash{}, false
}
