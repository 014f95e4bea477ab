package diagnose

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"parlor/internal/text"
	"parlor/internal/textfile"
)

// A cure is the advice for a message that matches a pattern.
type cure struct {
	pattern func() *regexp.Regexp
	advice  string
}

func newCure(pattern, advice string) cure {
	return cure{pattern: text.Pattern(pattern), advice: advice}
}

// firstCure returns the advice of the first cure that fits, or "".
func firstCure(cures []cure, message string) string {
	for _, c := range cures {
		if c.pattern().MatchString(message) {
			return c.advice
		}
	}
	return ""
}

// missingTool matches the words of make or a shell for a command that is not
// installed, and Go's for a version that is not. A path would be the student's own file.
const missingTool = `^\S*(make(\[\d+\])?|sh)(: (line )?\d+)?: [^\s/]+: (No such file|([Cc]ommand )?not found)` +
	`|^go: .* requires go >= `

var isMissingTool = text.Pattern(missingTool)

// LacksTool reports whether a build failed for want of a program on this machine.
func LacksTool(errors []string) bool {
	return len(errors) > 0 && isMissingTool().MatchString(errors[0])
}

// DefinesTwice reports whether a build failed as two files define one name, other than main.
func DefinesTwice(errors []string) bool {
	if len(errors) == 0 {
		return false
	}
	return strings.Contains(errors[0], "multiple definition of") && !strings.Contains(errors[0], "`main'")
}

var buildCures = []cure{
	newCure(`undefined reference to .main'`,
		"no file that was compiled has a function main"),
	newCure(`undefined reference to .(sqrt|pow|floor|ceil|round|fmod|log|log2|log10|exp|sin|cos|tan)f?'`,
		"the functions of math.h need -lm at the end of the command"),
	newCure(`undefined reference to .(std::|operator new|__gxx_)`,
		"this is C++, so build it with g++ and not gcc"),
	newCure(`\.c:\d+:\d+: fatal error: (iostream|fstream|string|vector|cstdio|cstdlib|bits/stdc\+\+\.h): No such`,
		"this is C++, so the file's name must end in .cpp"),
	newCure(`undefined reference to .(\w+_s|_?getche?|strrev|itoa|strlwr|strupr|_?stricmp|Sleep)'`+
		`|(?i:conio|windows|stdafx|pch)\.h: No such file`,
		"only Windows has this; use the standard library"),
	newCure(`undefined reference to`,
		"check how the name is spelled, and that the file which defines it is compiled too"),
	newCure(`multiple definition of .main'`,
		"two files have a function main; hand in only one of them"),
	newCure(`multiple definition of`,
		"define it in one source file, and in a header only declare it, with extern"),
	newCure(`stray .\\37[67].|null character|illegal character: '\\u(0000|feff)|unexpected NUL`,
		"save the source as UTF-8, with no byte-order mark"),
	newCure(`stray .\\\d+. in program|illegal character: '\\u20|invalid character U\+20|unmappable character`,
		"the source has a character such as a curly quote, pasted from a document; type it again"),
	newCure(`\*\*\* missing separator`,
		"each command in a Makefile must begin with a tab, not with spaces"),
	newCure(missingTool,
		"the build runs a program that this machine does not have"),
	newCure(`no matching package named|--offline was specified`,
		"the build has no network; use only the standard library, or hand in what cargo vendor writes"),
	newCure(`go\.mod file not found`,
		"hand in go.mod too, or name the files, as in go build -o game main.go"),
	newCure(`\*\*\* No targets\.`,
		"the Makefile has no rule; add one, or hand in the sources without it"),
	newCure(`No such file or directory|: not found$|No rule to make target|file not found|no makefile found`,
		"a file is missing, or has another name; capital letters count"),
	newCure(`\[-Werror`,
		"this build takes every warning for an error"),
}

// BuildAdvice returns the cure for the first of a build's errors, or "".
func BuildAdvice(errors []string) string {
	if len(errors) == 0 {
		return ""
	}
	return firstCure(buildCures, errors[0])
}

const scratchFolder = "the program's working folder is a scratch folder, not its own"

// NoArguments is the cure for a program that expects some.
const NoArguments = "the program is given no arguments; it finds its files in the working folder"

// readsArgument matches the end of a traceback of Python's, where only the quoted source shows the cause.
var readsArgument = text.Pattern(`\bargv\[[1-9]\].*\n(\s+[~^]+\n)?IndexError: `)

var runCures = []cure{
	newCure(`env: .*\\r|\\r.?: (command )?not found`,
		"the script has CRLF line ends, as on Windows; save it with LF line ends"),
	newCure(`env: \S+: No such file|: (command )?not found$`,
		"the script runs a program that this machine does not have, or whose path is relative: "+scratchFolder),
	newCure(`wrong name: `,
		"the class is in a package; remove the package line, or run it by its full name"),
	newCure(`Could not find or load main class \S+\.(class|java)\b`,
		"give java the name of the class, without .class or .java"),
	newCure(`Could not find or load main class|NoClassDefFoundError|Unable to access jarfile`,
		scratchFolder+", so each path in -cp or -jar must be absolute; check the name of the class too"),
	newCure(`can't open file|Cannot find module '[/.]|cannot open shared object|go\.mod file not found|No rule to make`+
		`|^stat \S+\.go: `,
		"the file is missing, or its path is relative: "+scratchFolder),
	newCure(`python[\d.]*: No module named`,
		scratchFolder+", so name the file and not the module, as in python3 main.py"),
	newCure(`Non-UTF-8 code|source code (string )?cannot contain null bytes|SyntaxError: \(unicode error\) 'utf-8'`,
		"save the source as UTF-8"),
	newCure(`ModuleNotFoundError|Cannot find (module|package)`,
		"that module was not handed in and is not installed here; capital letters count"),
	newCure(`FileNotFound|NoSuchFile|ENOENT|[Nn]o such file or directory`,
		scratchFolder+"; open the files that it is given by their plain names, with no folder"),
	newCure(`EOFError|NoSuchElementException`, PastTheEnd),
	newCure(`ReferenceError: (prompt|alert|document|window) is not`,
		"only a browser has that; in Node, read the input with readline or fs.readFileSync(0)"),
	newCure(`RecursionError|StackOverflowError|stack.overflow|Maximum call stack`,
		"a function calls itself without end, or too deeply; check what stops it"),
	newCure(`LeakSanitizer: detected`,
		"free all memory before the program ends"),
	newCure(`AddressSanitizer: SEGV|^runtime error: .*null pointer`,
		"look for a null pointer or a bad index"),
	newCure(`stack smashing|buffer overflow detected`,
		"the program wrote past the end of an array; build with -g -fsanitize=address to see the line"),
	newCure(`(free|malloc|realloc|munmap_chunk)\(\): |double free or |corrupted (size|double)`,
		"memory was freed twice or written past its end; build with -g -fsanitize=address to see the line"),
	newCure(`(?i)segmentation fault|bus error|exit status 139$`,
		"look for a bad index, a null pointer (as from a failed fopen) or endless recursion; "+
			"build with -g -fsanitize=address to see the line"),
	newCure(`(?i)floating point exception|exit status 136$`,
		"a whole number was divided by zero, with / or %"),
	newCure(`(?i)illegal instruction|trace/breakpoint trap`,
		"a function may have ended without returning its value; build with -Wall"),
}

// Advice returns the cure for a program that failed, or "". The ending is how
// it did, as in "ended with signal: segmentation fault".
func Advice(ending string, stderr []byte) string {
	if readsArgument().MatchString(strings.Join(reportLines(stderr), "\n")) {
		return NoArguments
	}
	if advice := firstCure(runCures, LastWords(stderr)); advice != "" {
		return advice
	}
	return firstCure(runCures, ending)
}

// howToRun gives the flags that run a source file, by the end of its name.
var howToRun = map[string]string{
	".c":    "--build 'gcc -o game %s' --program ./game",
	".cc":   "--build 'g++ -o game %s' --program ./game",
	".cpp":  "--build 'g++ -o game %s' --program ./game",
	".go":   "--build 'go build -o game %s' --program ./game",
	".rs":   "--build 'rustc -o game %s' --program ./game",
	".java": "--program 'java %s'",
	".js":   "--program 'node %s'",
	".py":   "--program 'python3 %s'",
	".sh":   "--program 'sh %s'",
}

// StartAdvice returns the cure for a file that the system would not start, or "".
func StartAdvice(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	name := shorten(asTyped(path))
	if info.IsDir() {
		return name + " is a folder; name the program that is in it"
	}
	if !info.Mode().IsRegular() {
		return ""
	}
	head := string(textfile.Head(path, 4)) // enough to tell its kind
	executable := info.Mode().Perm()&0o111 != 0
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case strings.HasPrefix(head, "#!") && executable:
		return "" // the fault is in that line, and the error says so
	case IsSource(path):
		return name + " is source code, not a program; use " + fmt.Sprintf(howToRun[extension], name)
	case extension == ".jar":
		return fmt.Sprintf("use --program 'java -jar %s'", name)
	case extension == ".class":
		class := strings.TrimSuffix(filepath.Base(name), ".class")
		return fmt.Sprintf("use --program 'java -cp %s %s'", filepath.Dir(name), class)
	case extension == ".o":
		return name + " is compiled but not linked; build it without -c"
	case strings.HasPrefix(head, "MZ"):
		return name + " was built for Windows; build it again on this machine"
	case strings.HasPrefix(head, "\xcf\xfa\xed\xfe"):
		return name + " was built for macOS; build it again on this machine"
	case !executable:
		return "let it be run, with chmod +x " + name
	}
	return ""
}

// StartAdviceWithoutBuild is StartAdvice for a command that has no flag --build.
func StartAdviceWithoutBuild(path string) string {
	rewording := strings.NewReplacer("use --build '", "build it with ", "' --program ", ", and use --program ")
	return rewording.Replace(StartAdvice(path))
}

// asTyped returns a path from the working folder, or only its last part if it lies elsewhere.
func asTyped(path string) string {
	here, _ := os.Getwd() // with none, every path lies elsewhere
	relative, err := filepath.Rel(here, path)
	if err != nil || !filepath.IsLocal(relative) {
		return filepath.Base(path)
	}
	return relative
}

// IsSource reports whether a file's name is that of source code.
func IsSource(path string) bool {
	return howToRun[strings.ToLower(filepath.Ext(path))] != ""
}

// PastTheEnd is the cure for a program that crashed when its input ended.
const PastTheEnd = "the program read past the end of its input; stop there, and read it all through one reader"
