package class

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
	"parlor/internal/course/spreadsheet"
)

// A tool is a build that decides for itself what is compiled.
type tool struct {
	name      string
	configure child.Command // may be empty
	build     child.Command
	settings  []string // more words for the build, which are this machine's and so are not shown
	output    string   // the one folder where it leaves programs; empty if they may be anywhere
}

const (
	cmakeFile  = "CMakeLists.txt"
	cargoName  = "Cargo"
	cargoFile  = "Cargo.toml"
	toolOutput = built + "-dir"
)

func isMakefile(name string) bool {
	return slices.Contains([]string{"Makefile", "makefile", "GNUmakefile"}, path.Base(name))
}

func isBuildFile(name string) bool {
	return isMakefile(name) || path.Base(name) == cmakeFile || path.Base(name) == cargoFile
}

// findTool returns the build that a file in dir calls for.
func (w *workspace) findTool(dir string) (tool, bool) {
	isOwnMakefile := func(name string) bool {
		code, _ := w.readSource(name)
		return isMakefile(name) && !strings.HasPrefix(code, "# CMAKE generated file")
	}
	files, _ := w.list(dir)
	switch {
	case w.hasFile(path.Join(dir, cargoFile)):
		build := child.Command{rustTool("cargo"), "build", "--offline", "--release", "--target-dir", toolOutput}
		settings := []string{"--config", fmt.Sprintf("build.rustc=%q", rustTool("rustc"))}
		return tool{name: cargoName, build: build, settings: settings, output: toolOutput + "/release"}, true
	case slices.ContainsFunc(files, isOwnMakefile):
		// With -B, what was built on the student's own machine is built again.
		return tool{name: "Makefile", build: child.Command{"make", "-B"}}, true
	case w.hasFile(path.Join(dir, cmakeFile)):
		// CMake's Release would also drop each assert, with whatever it does.
		flags := []string{"-DCMAKE_C_FLAGS=-O2 -fcommon", "-DCMAKE_CXX_FLAGS=-O2"}
		configure := append(child.Command{"cmake", "-S", ".", "-B", toolOutput}, flags...)
		return tool{name: "CMake", configure: configure, build: child.Command{"cmake", "--build", toolOutput}}, true
	}
	return tool{}, false
}

// byTool runs a build, and returns the programs that it makes. A build for Java or
// Python may make none, and then the table of languages goes on.
func (b builder) byTool(ctx context.Context, w *workspace, dir string, t tool) (Program, error) {
	if err := checkInstalled(t.build[0]); err != nil {
		if len(t.configure) == 0 {
			return lacksTool(t.name, err), nil
		}
		return b.byLanguageInstead(ctx, w, dir, lacksTool(t.name, err), "this machine has no "+t.build[0])
	}
	failure, err := b.build(ctx, w, dir, t.configure)
	if err != nil {
		return Program{}, err
	}
	if failure != nil {
		// An editor's new project asks for the very latest CMake, and needs none of it.
		failed := failedBuild(describe(t.name, t.configure), failure)
		return b.byLanguageInstead(ctx, w, dir, failed, "this machine's "+t.name+" refused the project")
	}
	w.leaveOutCompiled()
	before := w.programs()
	failure, err = b.build(ctx, w, dir, slices.Concat(t.build, t.settings))
	if err != nil {
		return Program{}, err
	}
	var made []string
	for program, info := range w.programs() {
		if !isUnchanged(before[program], info) && (t.output == "" || path.Dir(program) == path.Join(dir, t.output)) {
			made = append(made, program)
		}
	}
	if b.student.Main != "" {
		made = named(made, ".", b.student.Main)
	}
	made = withoutTests(made, dir)
	mayGoOn := failure != nil && failure.Limit == ""
	isStudents := len(b.recipe.Build) == 0
	switch {
	case failure == nil:
	case mayGoOn && w.holdsScript(dir):
		// A Makefile for a script has nothing to build, and often starts the script at once.
		w.notef("%s, but a script needs none", failure.Message)
		return b.byLanguage(ctx, w, dir)
	case mayGoOn && isStudents && len(made) == 1:
		// Many a Makefile goes on to run the game or its tests, which fail with no board.
		w.notef("%s, but had made the program", failure.Message)
	case mayGoOn && isStudents && diagnose.DefinesTwice(failure.Lines):
		failed := failedBuild(describe(t.name, t.build), failure)
		return b.byLanguageInstead(ctx, w, dir, failed, "the build defined a name twice, as older gcc allowed")
	case mayGoOn && t.name == cargoName:
		// Canvas takes main.rs out of src, and a crate that cannot be fetched may be unused.
		return b.byLanguageInstead(ctx, w, dir, failedBuild(describe(t.name, t.build), failure), "Cargo failed")
	default:
		return failedBuild(describe(t.name, t.build), failure), nil
	}
	if len(made) == 0 {
		w.notef("%s made no program", strings.Join(t.build, " "))
		return b.byLanguage(ctx, w, dir)
	}
	return b.madePrograms(w, dir, t, made), nil
}

func (b builder) madePrograms(w *workspace, dir string, t tool, made []string) Program {
	if len(made) > 1 && !b.recipe.TriesSeveral || len(made) > mostCandidates {
		return Program{Unclear: "the build made more than one program: " + someOf(made)}
	}
	w.sortLikeliestFirst(".", made)
	var candidates []Program
	for _, name := range made {
		start := strings.TrimPrefix(name, dir+"/")
		candidates = append(candidates, Program{
			Start:   spreadsheet.Printable(start),
			Chosen:  describe(t.name, t.build, child.Command{"./" + start}),
			Command: child.Command{w.absolute(name)},
			home:    path.Dir(name),
		})
	}
	return withOthers(candidates)
}

// byLanguageInstead stands in for a build that may have failed through this machine's
// tools. If the table of languages does no better, that failure stands.
func (b builder) byLanguageInstead(
	ctx context.Context, w *workspace, dir string, failed Program, why string,
) (Program, error) {
	if failed.Failure != nil && failed.Failure.Limit != "" {
		return failed, nil
	}
	p, err := b.byLanguage(ctx, w, dir)
	if len(p.Command) == 0 {
		return failed, err
	}
	w.notef("%s, so the sources were built by themselves", why)
	return p, err
}

// holdsScript reports whether each program in dir is in a language that needs no build.
func (w *workspace) holdsScript(dir string) bool {
	p := w.readProject(dir)
	starts := p.starts(false)
	return len(starts) > 0 && !slices.ContainsFunc(starts, p.hasMain)
}
