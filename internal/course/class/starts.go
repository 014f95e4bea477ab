package class

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"parlor/internal/text"
)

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
