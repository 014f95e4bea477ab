package class

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/internal/course/child"
	"parlor/internal/text"
)

var (
	javaPackage = text.Pattern(`(?m)^\s*package\s+([\pL\d_.]+)\s*;`)
	javaName    = text.Pattern(`[\pL_$][\pL\d_$]*`)
	// javaLandmark matches a brace, or the beginning of a class with its name.
	javaLandmark = text.Pattern(`[{}]|\b(?:class|enum|interface|record)\s+([\pL_$][\pL\d_$]*)`)
)

func javaCommands(p project) (build, run child.Command) {
	files := p.usedJava()
	encoding := "UTF-8"
	if slices.ContainsFunc(files, func(name string) bool { return !utf8.ValidString(p.code[name]) }) {
		encoding = "ISO-8859-1" // an editor on Windows wrote it; any byte is valid in this
	}
	build = child.Command{"javac", "-encoding", encoding, "-d", p.out}
	places := slices.Concat(p.jars(), p.resourceFolders())
	if len(places) > 0 {
		build = append(build, "-cp", classPath(places))
	}
	build = append(build, asWords(files...)...)

	class := cmp.Or(classWithMain(p.code[p.start]), stem(p.start))
	if pkg := packageOf(p.code[p.start]); pkg != "" {
		class = pkg + "." + class
	}
	return build, child.Command{"java", "-cp", classPath(append([]string{p.out}, places...)), class}
}

func classPath(places []string) string {
	var full []string
	for _, place := range places {
		full = append(full, strings.TrimSuffix(Placeholder+"/"+place, "/."))
	}
	return strings.Join(full, string(os.PathListSeparator))
}

// jars returns the libraries that were handed in.
func (p project) jars() []string {
	isOther := func(name string) bool { return !hasEnding(name, ".jar") || strings.HasSuffix(name, "-wrapper.jar") }
	return slices.DeleteFunc(slices.Clone(p.others), isOther)
}

// resourceFolders returns where getResource is to look, if the hand-in has anything to
// find: each folder called resources or res, and the one where the packages begin.
func (p project) resourceFolders() []string {
	root := path.Dir(p.start)
	if pkg := packageOf(p.code[p.start]); pkg != "" {
		root += strings.Repeat("/..", strings.Count(pkg, ".")+1)
	}
	root = path.Clean(root)
	if strings.HasPrefix(path.Join(p.dir, root), "..") {
		root = "." // the files have lost their folders
	}
	var folders []string
	for _, name := range p.others {
		folder := root
		if match := resourceFolder().FindStringSubmatch(name); match != nil && !isTest(match[1]) {
			folder = match[1]
		}
		if !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	if len(folders) > 0 && !slices.Contains(folders, root) {
		folders = append(folders, root)
	}
	return folders
}

var resourceFolder = text.Pattern(`^((?:.*?/)??(?:resources|res))/`)

func packageOf(code string) string {
	if match := javaPackage().FindStringSubmatch(code); match != nil {
		return match[1]
	}
	return ""
}

// A javaClass is a class at the top of a file.
type javaClass struct{ pkg, name string }

// usedJava returns the start, and each file with a class that a used file names. Of two
// files with the same class, it takes the nearer. javac could look for them itself, but
// only where files and folders are named after their classes and packages.
func (p project) usedJava() []string {
	files := p.files(".java")
	fileOf := map[javaClass]string{}
	for _, name := range slices.Backward(append([]string{p.start}, p.nearestFirst(files)...)) {
		classes, _ := outerClasses(commentOrString().ReplaceAllString(p.code[name], " "))
		for _, class := range classes {
			fileOf[javaClass{pkg: packageOf(p.code[name]), name: class}] = name
		}
	}
	used := reachable(p.start, func(name string) (needed []string) {
		code := withoutComments(p.code[name])
		pkg := packageOf(code)
		words := javaName().FindAllString(code, -1)
		for class, file := range fileOf {
			isInReach := class.pkg == pkg || class.pkg != "" && strings.Contains(code, class.pkg+".")
			if isInReach && slices.Contains(words, class.name) {
				needed = append(needed, file)
			}
		}
		return needed
	})
	return slices.DeleteFunc(files, func(name string) bool { return !used[name] })
}

// withoutComments drops the strings too, unless the code may load a class by its name.
func withoutComments(code string) string {
	keepsStrings := strings.Contains(code, "forName")
	return commentOrString().ReplaceAllStringFunc(code, func(found string) string {
		if keepsStrings && found[0] == '"' {
			return found
		}
		return " "
	})
}

// outerClasses returns the classes that begin at the top of some code, which has no
// comments or strings. It reports whether the code ends inside the last.
func outerClasses(code string) (classes []string, isOpen bool) {
	depth := 0
	for _, match := range javaLandmark().FindAllStringSubmatch(code, -1) {
		switch {
		case match[0] == "{":
			depth++
		case match[0] == "}":
			depth--
		case depth == 0:
			classes = append(classes, match[1])
		}
	}
	return classes, depth != 0 && len(classes) > 0
}

// classWithMain returns the outermost class around main, which need not have the name
// of its file. It returns "" if main is in no class.
func classWithMain(code string) string {
	code = commentOrString().ReplaceAllString(code, " ")
	main := javaMain().FindStringIndex(code)
	if main == nil {
		return ""
	}
	classes, isOpen := outerClasses(code[:main[0]])
	if !isOpen {
		return ""
	}
	return classes[len(classes)-1]
}
