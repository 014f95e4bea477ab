package class

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"parlor/internal/text"
)

// A project is the code of one program. Its paths are from the folder where it is built.
type project struct {
	dir    string            // that folder, from the top of the student's work
	start  string            // the file where it starts
	code   map[string]string // of each source file, but for tests
	others []string          // the files that are no code, those outside dir too
	rivals []string          // the files that were dropped for having a main of their own
	out    string            // what the compiler makes
}

// built begins the name of what a compiler makes, so that it replaces nothing of the student's.
const built = "parlor-build"

// findProjects returns the programs that dir could hold, the likeliest first: the one
// that main names, or else several if they can be tried. An error is safe to show.
func (w *workspace) findProjects(dir, main string, several bool) ([]project, error) {
	whole := w.readProject(dir)
	starts := whole.starts(several)
	if main != "" {
		starts = whole.named(main)
		if len(starts) == 0 {
			return nil, fmt.Errorf("%s is given as main, but is no program of this hand-in", someOf([]string{main}))
		}
	}
	if !several || len(starts) > mostCandidates {
		starts = preferUsual(starts)
	}
	if len(starts) == 0 {
		return nil, whole.whyNoStart()
	}
	if len(starts) > 1 && !several || len(starts) > mostCandidates {
		return nil, errors.New("more than one file could be the program: " + someOf(starts))
	}
	w.sortLikeliestFirst(dir, starts)
	var projects []project
	for i, start := range starts {
		p := whole
		p.start = start
		if i > 0 {
			p.out = fmt.Sprintf("%s-%d", built, i+1)
		}
		if !isTest(start) {
			p = p.without(isTest)
		}
		projects = append(projects, p)
	}
	return projects, nil
}

// readProject returns all the code in dir, with no start.
func (w *workspace) readProject(dir string) project {
	p := project{dir: dir, code: map[string]string{}, out: built}
	for _, name := range w.listAll(".") {
		relative, _ := filepath.Rel(dir, name) // both are relative, so it cannot fail
		code, isCode := w.readSource(name)
		if !isCode {
			p.others = append(p.others, filepath.ToSlash(relative))
		} else if filepath.IsLocal(relative) {
			p.code[filepath.ToSlash(relative)] = code
		}
	}
	return p
}

func (p project) whyNoStart() error {
	all := append(slices.Sorted(maps.Keys(p.code)), p.others...)
	switch len(all) {
	case 0:
		return errors.New("nothing was handed in")
	case len(p.code):
		return errors.New("found no main program in " + someOf(all))
	}
	return errors.New("found no Makefile and no main program in a known language, only " + someOf(all))
}

// named returns the source files that the teacher may mean by main.
func (p project) named(main string) []string {
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(p.code)) {
		if languageOf(name) != nil {
			paths = append(paths, name)
		}
	}
	return named(paths, p.dir, main)
}

// named returns the path that is main, or else those that end in it. The paths are from dir.
func named(paths []string, dir, main string) []string {
	main = path.Clean(strings.ReplaceAll(main, `\`, "/"))
	if slices.Contains(paths, main) {
		return []string{main}
	}
	isOther := func(name string) bool { return !strings.HasSuffix(path.Join("/", dir, name), "/"+main) }
	return slices.DeleteFunc(slices.Clone(paths), isOther)
}

var (
	// commentOrString finds both in one pass, as each may hold what begins the other.
	commentOrString = text.Pattern(`//.*|(?s:/\*.*?\*/)|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'`)
	word            = text.Pattern(`[\pL\d_-]+`)
)

// starts returns, sorted, the files where a program could start. A script that another
// imports is one only if they can be tried, and it has code for being run.
func (p project) starts(several bool) []string {
	imported := p.imported()
	var starts []string
	for name, code := range p.code {
		l := languageOf(name)
		switch {
		case l == nil || strings.TrimSpace(code) == "" || stem(name) == "__init__":
		case l.main != nil:
			if p.hasMain(name) {
				starts = append(starts, name)
			}
		case !imported[stem(name)] || stem(name) == "main" || several && mainGuard().MatchString(code):
			starts = append(starts, name)
		}
	}
	return withoutStarters(withoutTests(starts, "."))
}

var mainGuard = text.Pattern(`__name__\s*==|require\.main\s*==`)

// hasMain reports whether a file of a compiled language has a function main.
func (p project) hasMain(name string) bool {
	l := languageOf(name)
	return l != nil && l.main != nil && l.main().MatchString(commentOrString().ReplaceAllString(p.code[name], " "))
}

// imported returns the stems of the scripts that another imports.
func (p project) imported() map[string]bool {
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
	return imported
}

// withoutStarters drops what parlor assign writes, unless the student's work can only be there.
func withoutStarters(names []string) []string {
	for _, folder := range []string{"/practice/starter/", "/starter/"} {
		names = dropUnlessAll(names, func(name string) bool { return strings.Contains("/"+name, folder) })
	}
	return names
}

func dropUnlessAll(names []string, drop func(string) bool) []string {
	rest := slices.DeleteFunc(slices.Clone(names), drop)
	if len(rest) == 0 {
		return names
	}
	return rest
}

// testName matches the paths of tests and of a tool's settings, which are not the program.
var testName = text.Pattern(`(?i:(^|[/_.-])(unit)?(test|spec)(s|er)?[\d/_.-]|(^|/)(conftest|setup)\.py$|\.config\.)|` +
	`(^|/)[tT]est[A-Z]|[a-z]Test(s|er)?\.`)

// isTest puts a dot after the path, for the sake of a program's name with no ending.
func isTest(name string) bool { return testName().MatchString(name + ".") }

// withoutTests sorts paths in dir, and drops the tests, unless there is nothing else.
func withoutTests(names []string, dir string) []string {
	slices.Sort(names)
	return dropUnlessAll(names, func(name string) bool { return isTest(strings.TrimPrefix(name, dir+"/")) })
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

// sortLikeliestFirst settles which of two programs is marked if they do equally well: the
// one nearer the top, then one with a usual name, then the later. The paths are from dir.
func (w *workspace) sortLikeliestFirst(dir string, names []string) {
	unusual := func(name string) int {
		if l := languageOf(name); stem(name) == "main" || l != nil && slices.Contains(l.usual, stem(name)) {
			return 0
		}
		return 1
	}
	date := func(name string) int64 {
		info, err := w.root.Stat(path.Join(dir, name))
		if err != nil || languageOf(name) == nil { // what was just built has no date of the student's
			return 0
		}
		return info.ModTime().Unix()
	}
	slices.SortStableFunc(names, func(a, b string) int {
		return cmp.Or(
			cmp.Compare(strings.Count(a, "/"), strings.Count(b, "/")),
			cmp.Compare(unusual(a), unusual(b)),
			cmp.Compare(date(b), date(a)),
		)
	})
}

// without returns the project without some files. It keeps the start.
func (p project) without(drop func(name string) bool) project {
	kept := map[string]string{}
	for name, code := range p.code {
		if name == p.start || !drop(name) {
			kept[name] = code
		}
	}
	p.code = kept
	return p
}

// withoutOtherStarts drops each other file with a main, but in Java, where any class may have one.
func (p project) withoutOtherStarts() project {
	for name := range p.code {
		if name != p.start && !hasEnding(name, ".java") && p.hasMain(name) {
			p.rivals = append(p.rivals, name)
		}
	}
	return p.without(func(name string) bool { return slices.Contains(p.rivals, name) })
}

// files returns the source files with these endings, sorted.
func (p project) files(endings ...string) []string {
	isOther := func(name string) bool { return !hasEnding(name, endings...) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.code)), isOther)
}

// nearestFirst sorts files so that the work comes before its copies: by how many folders
// they are from the start, and then board.c before board_old.c.
func (p project) nearestFirst(names []string) []string {
	steps := func(name string) int {
		way, _ := filepath.Rel(path.Dir(p.start), name) // both are inside dir
		return strings.Count(filepath.ToSlash(way), "/")
	}
	return slices.SortedStableFunc(slices.Values(names), func(a, b string) int {
		return cmp.Or(cmp.Compare(steps(a), steps(b)), cmp.Compare(len(a), len(b)))
	})
}

// home returns the folder of the start, from the top of the student's work.
func (p project) home() string { return path.Join(p.dir, path.Dir(p.start)) }

// program returns the name of the program that a compiler is to make.
func (p project) program() string {
	if runtime.GOOS == "windows" {
		return p.out + ".exe"
	}
	return p.out
}

// asWords keeps a compiler from taking a file's name for a flag.
func asWords(names ...string) []string {
	var words []string
	for _, name := range names {
		if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
			name = "./" + name
		}
		words = append(words, name)
	}
	return words
}

// reachable returns the start, the files that it uses, those that they use, and so on.
func reachable(start string, uses func(name string) []string) map[string]bool {
	reached := map[string]bool{start: true}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, name := range uses(queue[0]) {
			if !reached[name] {
				reached[name] = true
				queue = append(queue, name)
			}
		}
	}
	return reached
}
