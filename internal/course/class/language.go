package class

import (
	"cmp"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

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
	cMain    = text.Pattern(`\bmain\s*\([^;{}]*\{`)
	javaMain = text.Pattern(`\bvoid\s+main\s*\(`)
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
	{name: "Rust", endings: []string{".rs"}, main: text.Pattern(`\bfn\s+main\s*\(`), commands: rustCommands},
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

// isSource reports whether a file is code in a language of the table, or says how to build it.
func isSource(name string) bool {
	return languageOf(name) != nil || isBuildFile(name) || hasEnding(name, headerEndings...)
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
	build = child.Command{"go", "build", "-buildvcs=false", "-o", p.program()}
	folder := path.Dir(p.start)
	isHere := func(name string) bool { return path.Dir(name) == folder }
	isGoHere := func(name string) bool { return isHere(name) && hasEnding(name, ".go") }
	if slices.Contains(p.others, "go.mod") && !slices.ContainsFunc(p.rivals, isGoHere) {
		build = append(build, strings.TrimSuffix("./"+folder, "/."))
	} else {
		files := slices.DeleteFunc(p.files(".go"), func(name string) bool { return !isHere(name) })
		build = append(build, asWords(files...)...)
	}
	return build, child.Command{Placeholder + "/" + p.program()}
}

func nodeCommands(p project) (build, run child.Command) {
	return nil, child.Command{"node", Placeholder + "/" + p.start}
}

func rustCommands(p project) (build, run child.Command) {
	// Without a name, the crate would take the file's, which may have a space in it.
	build = child.Command{rustTool("rustc"), "-O", "--edition=2021", "--crate-name=main", "-o", p.program()}
	return append(build, asWords(p.start)...), child.Command{Placeholder + "/" + p.program()}
}

// rustTool returns the path of cargo or rustc in its toolchain. What rustup puts on PATH
// looks for that in the home folder, which an isolated build does not have.
func rustTool(name string) string {
	if found, err := exec.LookPath(filepath.Join(rustToolchain(), "bin", name)); err == nil {
		return found
	}
	return name
}

var rustToolchain = sync.OnceValue(func() string {
	ask := exec.Command("rustc", "--print", "sysroot")
	ask.Dir = string(filepath.Separator) // where no hand-in's file can choose the toolchain
	out, _ := ask.Output()
	return cmp.Or(strings.TrimSpace(string(out)), ask.Dir)
})
