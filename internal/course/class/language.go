package class

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/internal/course/child"
	"parlor/internal/text"
)

// A language is one row of the table by which work is built and run.
type language struct {
	name    string
	endings []string
	// main matches the code of a file where a program starts. A script language has none:
	// there, a program starts in each file that no other file imports.
	main func() *regexp.Regexp
	// imports matches the names of the files that a file's code takes in.
	imports func() *regexp.Regexp
	// usual lists the stems that settle where a program starts, if several files could.
	usual []string
	// commands returns how to build and run a project. Placeholder is its folder.
	commands func(project) (build, run child.Command)
}

var (
	cMain     = text.Pattern(`\bmain\s*\([^;{}]*\{`)
	javaMain  = text.Pattern(`\bvoid\s+main\s*\(`)
	cIncludes = text.Pattern(`#\s*include\s*"(?:[^"]*/)?([^"/]+)"`)
)

// languages is the table. docs/reference/class.md has the same rows.
var languages = []*language{
	{name: "C", endings: []string{".c"}, main: cMain, commands: cCommands},
	{name: "C++", endings: cppEndings, main: cMain, commands: cCommands},
	{
		name: "Java", endings: []string{".java"}, usual: []string{"Main"}, commands: javaCommands,
		main: javaMain,
	},
	{
		name: "Python", endings: []string{".py"}, usual: []string{"__main__", "main"}, commands: pythonCommands,
		imports: text.Pattern(`(?m)^\s*((?:from|import)\s[^#\n]*)`),
	},
	{name: "Go", endings: []string{".go"}, main: text.Pattern(`\bfunc\s+main\s*\(`), commands: goCommands},
	{
		name: "JavaScript", endings: []string{".js", ".mjs", ".cjs"}, usual: []string{"main", "index"},
		commands: nodeCommands,
		imports:  text.Pattern("(?:require|import|from)\\s*\\(?\\s*['\"`](\\.[^'\"`]*)"),
	},
}

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

// languageOf returns the language of a source file, or nil.
func languageOf(name string) *language {
	for _, l := range languages {
		if hasEnding(name, l.endings...) {
			return l
		}
	}
	return nil
}

var (
	cppEndings    = []string{".cpp", ".cc", ".cxx", ".c++"}
	headerEndings = []string{".h", ".hpp", ".hh"}
)

func isMakefile(name string) bool {
	return slices.Contains([]string{"Makefile", "makefile", "GNUmakefile"}, path.Base(name))
}

// isSource reports whether a file is code in a language of the table, or a Makefile.
func isSource(name string) bool {
	return languageOf(name) != nil || isMakefile(name) || hasEnding(name, headerEndings...)
}

// A project is the code of one program. Its paths are from the folder where it is built.
type project struct {
	dir    string            // that folder, from the top of the student's work
	start  string            // the file where it starts
	code   map[string]string // of each source file, but for tests
	others []string          // the files that are no code
}

// built names what a compiler makes, so that it replaces nothing of the student's.
const built = "parlor-build"

// files returns the source files with these endings, as words of a command.
func (p project) files(endings ...string) []string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(p.code)) {
		if hasEnding(name, endings...) {
			names = append(names, asWord(name))
		}
	}
	return names
}

// asWord keeps a compiler from taking a file's name for a flag.
func asWord(name string) string {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
		return "./" + name
	}
	return name
}

func cCommands(p project) (build, run child.Command) {
	build = child.Command{"gcc", "-o", built}
	cFiles := p.files(".c")
	cppFiles := p.files(cppEndings...)
	if len(cppFiles) > 0 {
		build = child.Command{"g++", "-std=gnu++2a", "-o", built}
	} else if slices.ContainsFunc(cFiles, func(name string) bool { return path.Ext(name) == ".C" }) {
		build = append(build, "-x", "c") // gcc would take MAIN.C for C++
	}
	for _, header := range p.files(headerEndings...) {
		// Unlike -I, this lets no header of the student's hide one of the system's.
		flag := "-idirafter" + path.Dir(header)
		if path.Dir(header) != path.Dir(p.start) && !slices.Contains(build, flag) {
			build = append(build, flag)
		}
	}
	included := map[string]bool{}
	for _, code := range p.code {
		for _, match := range cIncludes().FindAllStringSubmatch(code, -1) {
			included[match[1]] = true
		}
	}
	for _, name := range slices.Concat(cFiles, cppFiles) {
		// A file that another includes would be compiled twice.
		if !included[path.Base(name)] || name == asWord(p.start) {
			build = append(build, name)
		}
	}
	return append(build, "-lm"), child.Command{Placeholder + "/" + built}
}

var javaPackage = text.Pattern(`(?m)^\s*package\s+([\pL\d_.]+)\s*;`)

func javaCommands(p project) (build, run child.Command) {
	encoding := "UTF-8"
	for _, code := range p.code {
		if !utf8.ValidString(code) {
			encoding = "ISO-8859-1" // an editor on Windows wrote it; any byte is valid in this
		}
	}
	class := cmp.Or(classWithMain(p.code[p.start]), stem(p.start))
	if match := javaPackage().FindStringSubmatch(p.code[p.start]); match != nil {
		class = match[1] + "." + class
	}
	build = append(child.Command{"javac", "-encoding", encoding, "-d", built}, p.files(".java")...)
	return build, child.Command{"java", "-cp", Placeholder + "/" + built, class}
}

// javaLandmark matches a brace, or the beginning of a class with its name.
var javaLandmark = text.Pattern(`[{}]|\b(?:class|enum|interface|record)\s+([\pL_$][\pL\d_$]*)`)

// classWithMain returns the outermost class around main, which need not have the name
// of its file. It returns "" if main is in no class.
func classWithMain(code string) string {
	code = commentOrString().ReplaceAllString(code, " ")
	main := javaMain().FindStringIndex(code)
	if main == nil {
		return ""
	}
	class := ""
	depth := 0
	for _, match := range javaLandmark().FindAllStringSubmatch(code[:main[0]], -1) {
		switch {
		case match[0] == "{":
			depth++
		case match[0] == "}":
			depth--
		case depth == 0:
			class = match[1]
		}
	}
	if depth == 0 {
		return ""
	}
	return class
}

// pythonModule matches the first part of what is imported, which is empty for "from .board".
var pythonModule = text.Pattern(`(?m)^(?:from|import)\s+(\w*)[\s.]`)

// pythonCommands runs a file as a module of its folder if it imports from that package,
// which Python does not let a script do.
func pythonCommands(p project) (build, run child.Command) {
	folder := path.Dir(p.start)
	pkg := path.Base(path.Join(p.dir, folder))
	_, hasNamesake := p.code[path.Join(folder, pkg+".py")]
	for _, match := range pythonModule().FindAllStringSubmatch(p.code[p.start], -1) {
		if pkg != "." && (match[1] == "" || match[1] == pkg && !hasNamesake) {
			above := "PYTHONPATH=" + Placeholder + "/" + path.Join(folder, "..")
			return nil, child.Command{"env", above, "python3", "-m", pkg + "." + stem(p.start)}
		}
	}
	return nil, child.Command{"python3", Placeholder + "/" + p.start}
}

func goCommands(p project) (build, run child.Command) {
	build = child.Command{"go", "build", "-buildvcs=false", "-o", built}
	if slices.Contains(p.others, "go.mod") {
		build = append(build, strings.TrimSuffix("./"+path.Dir(p.start), "/."))
	} else {
		isElsewhere := func(name string) bool { return path.Dir(name) != path.Dir(p.start) }
		build = append(build, slices.DeleteFunc(p.files(".go"), isElsewhere)...)
	}
	return build, child.Command{Placeholder + "/" + built}
}

func nodeCommands(p project) (build, run child.Command) {
	return nil, child.Command{"node", Placeholder + "/" + p.start}
}
