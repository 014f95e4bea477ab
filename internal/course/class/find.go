package class

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
	"parlor/internal/course/spreadsheet"
)

// mostCandidates bounds how many programs of one hand-in are built and tried.
const mostCandidates = 8

// findProgram builds what it finds: by the teacher's build, by a file such as a
// Makefile, or else by the table of languages.
func (b builder) findProgram(ctx context.Context, w *workspace) (Program, error) {
	dir, err := b.unwrap(ctx, w)
	if err != nil {
		return unreadable(ctx, err)
	}
	if len(b.recipe.Build) > 0 {
		return b.byTool(ctx, w, dir, tool{name: "--build", build: b.recipe.Build})
	}
	if t, ok := w.findTool(dir); ok && languageOf(b.student.Main) == nil {
		return b.byTool(ctx, w, dir, t)
	}
	return b.byLanguage(ctx, w, dir)
}

// byLanguage builds each program that the sources in dir could be.
func (b builder) byLanguage(ctx context.Context, w *workspace, dir string) (Program, error) {
	projects, err := w.findProjects(dir, b.student.Main, b.recipe.TriesSeveral)
	if err != nil {
		return Program{Unclear: err.Error()}, nil
	}
	var candidates []Program
	for _, p := range projects {
		program, err := b.buildProject(ctx, w, p)
		if err != nil {
			return Program{}, err
		}
		program.Start = spreadsheet.Printable(p.start)
		program.home = p.home()
		candidates = append(candidates, program)
	}
	return withOthers(candidates), nil
}

// withOthers returns the first of the candidates, which holds the rest.
func withOthers(candidates []Program) Program {
	first := candidates[0]
	first.Others = candidates[1:]
	return first
}

func (b builder) buildProject(ctx context.Context, w *workspace, p project) (Program, error) {
	program, err := b.compile(ctx, w, p.withoutOtherStarts())
	if err != nil || program.Failure == nil || program.Failure.Limit != "" || !isC(p.start) {
		return program, err
	}
	// The fault may lie in a draft or a backup. It takes a run of the compiler for each file to tell.
	p, err = b.withoutUnusedC(ctx, w, p)
	if err != nil || len(p.cFiles()) == 0 {
		return program, err
	}
	again, err := b.compile(ctx, w, p)
	if again.Failure != nil {
		return program, err
	}
	return again, err
}

func (b builder) compile(ctx context.Context, w *workspace, p project) (Program, error) {
	l := languageOf(p.start)
	build, run := l.commands(p)
	for _, command := range []child.Command{build, run} {
		if len(command) == 0 {
			continue
		}
		if err := checkInstalled(command[0]); err != nil {
			return lacksTool(l.name, err), nil
		}
	}
	failure, err := b.build(ctx, w, p.dir, build)
	chosen := describe(l.name, build, run)
	if failure != nil {
		return failedBuild(chosen, failure), nil
	}
	return Program{Chosen: chosen, Command: fill(run, w.absolute(p.dir))}, err
}

// build runs a command in a folder of the copy, if there is a command.
func (b builder) build(ctx context.Context, w *workspace, dir string, command child.Command) (*BuildFailure, error) {
	if len(command) == 0 {
		return nil, nil
	}
	w.leaveOutCompiled()
	setup := buildSetup(w.absolute(dir), w.absolute("."))
	if imports := w.goImports(); imports != nil && b.sandbox.Isolates() {
		if err := b.library.lend(ctx, b.sandbox, imports, &setup); err != nil {
			return nil, err
		}
	}
	return runBuild(ctx, command, b.sandbox, setup)
}

// failedBuild gives no mark if the fault may be this machine's, as with a Makefile that runs clang.
func failedBuild(chosen string, failure *BuildFailure) Program {
	if diagnose.LacksTool(failure.Lines) {
		return Program{Chosen: chosen, Unclear: "the build needs a tool that this machine lacks: " + failure.Lines[0]}
	}
	return Program{Chosen: chosen, Failure: failure}
}

func lacksTool(language string, err error) Program {
	return Program{Unclear: fmt.Sprintf("%s: %v on this machine; install it, and mark the class again", language, err)}
}

// describe words a choice, as in "Makefile: make -B, then ./game".
func describe(name string, commands ...child.Command) string {
	var lines []string
	for _, command := range commands {
		if len(command) == 0 {
			continue
		}
		words := fill(command, ".")
		if filepath.IsAbs(words[0]) {
			words[0] = filepath.Base(words[0])
		}
		lines = append(lines, shellquote.Join(words...))
	}
	return name + ": " + spreadsheet.Printable(strings.Join(lines, ", then "))
}
