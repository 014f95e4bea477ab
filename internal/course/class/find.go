package class

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/course/diagnose"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
)

// findProgram builds what it finds: by the teacher's build, by a Makefile, or else by
// the table of languages.
func (b builder) findProgram(ctx context.Context, w *workspace) (Program, error) {
	dir, err := b.unwrap(ctx, w)
	if err != nil {
		return unreadable(ctx, err)
	}
	if len(b.recipe.Build) > 0 {
		return b.runWhatIsMade(ctx, w, dir, "--build", b.recipe.Build)
	}
	files, _ := w.list(dir)
	if slices.ContainsFunc(files, isMakefile) && languageOf(b.student.Main) == nil {
		// With -B, a program that was built on the student's own machine is built again.
		return b.runWhatIsMade(ctx, w, dir, "Makefile", child.Command{"make", "-B"})
	}
	return b.byLanguage(ctx, w, dir)
}

// runWhatIsMade runs a build, and chooses the program that it makes. A build for Java
// or Python may make none, and then the table of languages goes on.
func (b builder) runWhatIsMade(
	ctx context.Context, w *workspace, dir, name string, build child.Command,
) (Program, error) {
	if err := checkInstalled(build[0]); err != nil {
		return lacksTool(name, err), nil
	}
	before := w.programs(".")
	failure, err := Build(ctx, build, b.sandbox, w.absolute(dir), w.absolute("."))
	if err != nil {
		return Program{}, err
	}
	var made []string
	for program, info := range w.programs(".") {
		if !isUnchanged(before[program], info) {
			made = append(made, program)
		}
	}
	if b.student.Main != "" {
		made = named(made, b.student.Main)
	}
	made = withoutTests(made, dir)
	switch {
	case failure == nil:
	case failure.Limit == "" && w.holdsScript(dir):
		// A Makefile for a script has nothing to build, and often starts the script at once.
		w.notef("%s, but a script needs none", failure.Message)
		return b.byLanguage(ctx, w, dir)
	case failure.Limit == "" && len(made) == 1 && len(b.recipe.Build) == 0:
		// Many a Makefile goes on to run the game or its tests, which fail with no board.
		w.notef("%s, but had made the program", failure.Message)
	default:
		return failedBuild(describe(name, build), failure), nil
	}
	switch len(made) {
	case 0:
		w.notef("%s made no program", strings.Join(build, " "))
		return b.byLanguage(ctx, w, dir)
	case 1:
		shown := child.Command{"./" + strings.TrimPrefix(made[0], dir+"/")}
		return Program{Chosen: describe(name, build, shown), Command: child.Command{w.absolute(made[0])}}, nil
	}
	return Program{Unclear: "the build made more than one program: " + someOf(made)}, nil
}

func (b builder) byLanguage(ctx context.Context, w *workspace, dir string) (Program, error) {
	p, err := w.findProject(dir, b.student.Main)
	if err != nil {
		return Program{Unclear: err.Error()}, nil
	}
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
	failure, err := Build(ctx, build, b.sandbox, w.absolute(dir), w.absolute("."))
	chosen := describe(l.name, build, run)
	if failure != nil {
		return failedBuild(chosen, failure), nil
	}
	return Program{Chosen: chosen, Command: fill(run, w.absolute(dir))}, err
}

// holdsScript reports whether the program in dir is in a language that needs no build.
func (w *workspace) holdsScript(dir string) bool {
	p, err := w.findProject(dir, "")
	return err == nil && languageOf(p.start).main == nil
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
		if len(command) > 0 {
			lines = append(lines, strings.Join(fill(command, "."), " "))
		}
	}
	return name + ": " + spreadsheet.Printable(strings.Join(lines, ", then "))
}

// findProject returns the one program in dir. An error, which is safe to show, says
// why there is not exactly one.
func (w *workspace) findProject(dir, main string) (project, error) {
	p := project{dir: dir, code: map[string]string{}}
	for _, name := range w.listAll(dir) {
		relative := strings.TrimPrefix(name, dir+"/")
		if code, ok := w.readSource(name); ok {
			p.code[relative] = code
		} else {
			p.others = append(p.others, relative)
		}
	}
	starts := p.starts()
	chosen := preferUsual(withoutTests(starts, "."))
	if main != "" {
		chosen = nil
		for _, name := range named(w.listAll(dir), main) {
			if languageOf(name) != nil {
				chosen = append(chosen, strings.TrimPrefix(name, dir+"/"))
			}
		}
		if len(chosen) == 0 {
			return project{}, fmt.Errorf("%s is given as main, but is no program of this hand-in", someOf([]string{main}))
		}
	}
	if len(chosen) > 1 {
		return project{}, errors.New("more than one file could be the program: " + someOf(chosen))
	}
	if len(chosen) == 0 {
		all := append(slices.Sorted(maps.Keys(p.code)), p.others...)
		if len(all) == 0 {
			return project{}, errors.New("nothing was handed in")
		}
		if len(p.code) == len(all) {
			return project{}, errors.New("found no main program in " + someOf(all))
		}
		return project{}, errors.New("found no Makefile and no main program in a known language, only " + someOf(all))
	}
	p.start = chosen[0]
	if !isTest(p.start) {
		maps.DeleteFunc(p.code, func(name, _ string) bool { return isTest(name) })
	}
	return p, nil
}

// named returns the path that is main, or else those that end in it.
func named(paths []string, main string) []string {
	main = path.Clean(strings.ReplaceAll(main, `\`, "/"))
	if slices.Contains(paths, main) {
		return []string{main}
	}
	return slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return !strings.HasSuffix(name, "/"+main) })
}

var (
	// commentOrString finds both in one pass, as each may hold what begins the other.
	commentOrString = text.Pattern(`//.*|(?s:/\*.*?\*/)|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'`)
	word            = text.Pattern(`[\pL\d_-]+`)
)

// starts returns the files where a program could start.
func (p project) starts() []string {
	imported := map[string]bool{}
	for name, code := range p.code {
		l := languageOf(name)
		if l == nil || l.imports == nil || isTest(name) { // a test imports the program itself
			continue
		}
		for _, match := range l.imports().FindAllStringSubmatch(code, -1) {
			for _, other := range word().FindAllString(match[1], -1) {
				imported[other] = imported[other] || other != stem(name)
			}
		}
	}
	var starts []string
	for name, code := range p.code {
		l := languageOf(name)
		switch {
		case l == nil || strings.TrimSpace(code) == "" || stem(name) == "__init__":
		case l.main != nil:
			if l.main().MatchString(commentOrString().ReplaceAllString(code, " ")) {
				starts = append(starts, name)
			}
		case !imported[stem(name)] || stem(name) == "main":
			starts = append(starts, name)
		}
	}
	return starts
}

// testName matches the paths of tests and of a tool's settings, which are not the program.
var testName = text.Pattern(`(?i:(^|[/_.-])(unit)?(test|spec)(s|er)?[\d/_.-]|(^|/)(conftest|setup)\.py$|\.config\.)|` +
	`(^|/)[tT]est[A-Z]|[a-z]Test(s|er)?\.`)

// isTest puts a dot after the path, for the sake of a program's name with no ending.
func isTest(name string) bool { return testName().MatchString(name + ".") }

// withoutTests sorts paths in dir, and drops the tests, unless there is nothing else.
func withoutTests(names []string, dir string) []string {
	slices.Sort(names)
	rest := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return isTest(strings.TrimPrefix(name, dir+"/"))
	})
	if len(rest) == 0 {
		return names
	}
	return rest
}

// preferUsual returns the files with their language's usual name for a program, if all
// are in one language and any has it.
func preferUsual(names []string) []string {
	var usual []string
	for _, name := range names {
		l := languageOf(name)
		if l != languageOf(names[0]) {
			return names
		}
		if slices.Contains(l.usual, stem(name)) {
			usual = append(usual, name)
		}
	}
	if len(usual) == 0 {
		return names
	}
	return usual
}
