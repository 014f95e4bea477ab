package class

import (
	"context"
	"path"
	"slices"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/text"
)

var (
	cppEndings    = []string{".cpp", ".cc", ".cxx", ".c++"}
	headerEndings = []string{".h", ".hpp", ".hh"}
	cIncludes     = text.Pattern(`#\s*include\s*"(?:[^"]*/)?([^"/]+)"`)
)

func isC(name string) bool { return hasEnding(name, ".c") || isCpp(name) }

func isCpp(name string) bool { return hasEnding(name, cppEndings...) }

func cCommands(p project) (build, run child.Command) {
	files := p.cFiles()
	build = slices.Concat(p.cCompiler(files), []string{"-O2", "-o", p.program()}, asWords(files...), []string{"-lm"})
	return build, child.Command{Placeholder + "/" + p.program()}
}

// cFiles returns the files to compile. One that another includes would be compiled twice.
func (p project) cFiles() []string {
	included := map[string]bool{}
	for _, code := range p.code {
		for _, match := range cIncludes().FindAllStringSubmatch(code, -1) {
			included[match[1]] = true
		}
	}
	isIncluded := func(name string) bool { return included[path.Base(name)] && name != p.start }
	return slices.DeleteFunc(slices.Concat(p.files(".c"), p.files(cppEndings...)), isIncluded)
}

// cCompiler returns the compiler for some files, with the flags that they need.
func (p project) cCompiler(files []string) child.Command {
	// -fcommon takes a global that is defined in a header, as gcc did until version 10.
	compiler := child.Command{"gcc", "-fcommon"}
	if slices.ContainsFunc(files, isCpp) {
		compiler = child.Command{"g++", "-std=gnu++2a"}
	} else if slices.ContainsFunc(files, func(name string) bool { return path.Ext(name) == ".C" }) {
		compiler = append(compiler, "-x", "c") // gcc would take MAIN.C for C++
	}
	for _, header := range p.nearestFirst(p.files(headerEndings...)) {
		// Unlike -I, this lets no header of the student's hide one of the system's.
		flag := "-idirafter" + path.Dir(header)
		if path.Dir(header) != path.Dir(p.start) && !slices.Contains(compiler, flag) {
			compiler = append(compiler, flag)
		}
	}
	return compiler
}

// An object is what one source file gives the linker, and what it asks for.
type object struct{ defines, needs []string }

// mostObjects bounds how many files are compiled one by one.
const mostObjects = 40

// withoutUnusedC returns the project with only the files that its start needs: for each
// name, the nearest that defines it. It has none if the start does not compile.
func (b builder) withoutUnusedC(ctx context.Context, w *workspace, p project) (project, error) {
	files := p.nearestFirst(p.cFiles())
	if len(files) == 1 {
		return project{}, nil
	}
	start, ok, err := b.readObject(ctx, w, p, p.start)
	if !ok {
		return project{}, err
	}
	objects := map[string]object{p.start: start}
	broken := map[string]bool{}
	for _, name := range files[:min(len(files), mostObjects)] {
		if name == p.start || broken[path.Base(name)] { // a backup does not stand in for work that does not compile
			continue
		}
		o, ok, err := b.readObject(ctx, w, p, name)
		if err != nil {
			return project{}, err
		}
		broken[path.Base(name)] = !ok
		if !slices.Contains(o.defines, "main") && !slices.Contains(o.defines, "_main") { // as macOS spells it
			objects[name] = o
		}
	}
	definer := map[string]string{}
	for _, name := range slices.Backward(slices.Concat([]string{p.start}, files)) {
		for _, symbol := range objects[name].defines {
			definer[symbol] = name
		}
	}
	used := reachable(p.start, func(name string) (needed []string) {
		for _, symbol := range objects[name].needs {
			needed = append(needed, definer[symbol])
		}
		return needed
	})
	return p.without(func(name string) bool { return slices.Contains(files, name) && !used[name] }), nil
}

// readObject compiles one file, and reports whether it could.
func (b builder) readObject(ctx context.Context, w *workspace, p project, name string) (o object, ok bool, err error) {
	const out = built + ".o"
	defer w.root.Remove(path.Join(p.dir, out))
	compile := slices.Concat(p.cCompiler([]string{p.start, name}), []string{"-c", "-o", out}, asWords(name))
	failure, err := b.build(ctx, w, p.dir, compile)
	if failure != nil || err != nil {
		return object{}, false, err
	}
	run, err := b.sandbox.Run(ctx, child.Command{"nm", "-P", "-g", out}, buildSetup(w.absolute(p.dir), w.absolute(".")))
	for line := range strings.Lines(string(run.Stdout)) {
		switch fields := strings.Fields(line); {
		case len(fields) < 2:
		case fields[1] == "U":
			o.needs = append(o.needs, fields[0])
		default:
			o.defines = append(o.defines, fields[0])
		}
	}
	return o, len(o.defines) > 0, err
}
