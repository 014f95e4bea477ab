package class

import (
	"debug/buildinfo"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"parlor/internal/text"
)

// isBuilt reports whether a name is that of what parlor's own builds make.
func isBuilt(name string) bool { return strings.HasPrefix(path.Base(name), built) }

// everyFile returns the plain files of the workspace, those in hidden and tools' folders too.
func (w *workspace) everyFile() []string {
	var names []string
	fs.WalkDir(w.root.FS(), ".", func(name string, found fs.DirEntry, err error) error {
		if err == nil && found.Type().IsRegular() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// programs returns each file that can be run, but for those with which CMake tries the compiler.
func (w *workspace) programs() map[string]fs.FileInfo {
	programs := map[string]fs.FileInfo{}
	for _, name := range w.everyFile() {
		info, err := w.root.Lstat(name)
		if err != nil || isLibrary(name) || notAProgram().MatchString(name) {
			continue
		}
		if info.Mode()&0o100 != 0 || hasEnding(name, ".exe") {
			programs[name] = info
		}
	}
	return programs
}

var (
	notAProgram = text.Pattern(`(^|/)(\.|(CMakeFiles|node_modules|\.?venv)/)|\.dSYM/`)
	libraryName = text.Pattern(`(?i)\.(o|a|so(\.\d+)*|dylib|dll|node|pyd)$`)
)

func isLibrary(name string) bool { return libraryName().MatchString(name) }

// isUnchanged reports whether a file is as it was. It was not, if before is nil.
func isUnchanged(before, after fs.FileInfo) bool {
	return before != nil && os.SameFile(before, after) && before.ModTime().Equal(after.ModTime())
}

// executableMagics begin the programs of Linux, macOS and Windows.
var executableMagics = []string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ\x90\x00", "MZx\x00"}

// compiled returns the compiled programs, and the objects and classes whose source is there too.
func (w *workspace) compiled() []string {
	files := w.everyFile()
	hasSource := map[string]bool{}
	for _, name := range files {
		hasSource[stem(name)] = hasSource[stem(name)] || languageOf(name) != nil
	}
	return slices.DeleteFunc(files, func(name string) bool {
		if hasEnding(name, ".o", ".class") {
			outer, _, _ := strings.Cut(stem(name), "$")
			return !hasSource[outer]
		}
		return isLibrary(name) || !slices.Contains(executableMagics, w.magic(name))
	})
}

func (w *workspace) magic(name string) string {
	file, err := w.root.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, longestMagic))
	return string(head)
}

// leaveOutCompiled removes, before the first build, what was compiled on the student's
// machine. It may be of other source, and would pass for what the build made.
func (w *workspace) leaveOutCompiled() {
	if w.hasBuilt {
		return
	}
	w.hasBuilt = true
	w.leaveOut(w.compiled(), "left out what was already compiled")
}

// ageCompiled is leaveOutCompiled for a folder of the teacher's, where nothing may be
// removed. It makes what is compiled older than any source, so that make builds it again.
func (w *workspace) ageCompiled() {
	longAgo := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)
	for _, name := range w.compiled() {
		w.root.Chtimes(name, longAgo, longAgo)
	}
}

// copiesOfParlor returns the files that are parlor itself, of any release, which passes every test.
func (w *workspace) copiesOfParlor() []string {
	return slices.DeleteFunc(w.everyFile(), func(name string) bool {
		file, err := w.root.Open(name)
		if err != nil {
			return true
		}
		defer file.Close()
		info, err := buildinfo.Read(file)
		return err != nil || info.Path != "parlor"
	})
}

func (w *workspace) leaveOut(names []string, note string) {
	for _, name := range names {
		w.root.Remove(name)
	}
	if len(names) > 0 {
		w.notef("%s: %s", note, fewOf(names))
	}
}
