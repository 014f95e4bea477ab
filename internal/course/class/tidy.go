package class

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/text"
	"parlor/internal/textfile"
)

// Canvas names a second upload of main.c main-1.c, and from the eighth on it puts a
// UUID there. Moodle and browsers name it "main (1).c".
var (
	canvasCopy = text.Pattern(`^(.+?)(?: \((\d+)\))?(?:-(?:\d{1,2}|[0-9a-f]{8}-[-0-9a-f]{27}))?((?:\.\w+)*)$`)
	moodleCopy = text.Pattern(`^(.+?)(?: \((\d+)\))?((?:\.\w+)*)$`)
)

// A version is one upload of a file.
type version struct {
	name   string
	upload int // Canvas's number
	copy   int // the N of "main (N).c"
}

// restoreNames gives each uploaded file the name that its student gave it, and keeps
// only the latest of its versions. A name that is in use, in commands or in another
// of the files, is the student's own, as part-1.h may be.
func (w *workspace) restoreNames(s Student, commands string) error {
	if s.system() == Plain {
		return nil
	}
	pattern := moodleCopy()
	if s.system() == Canvas {
		pattern = canvasCopy()
	}
	files, _ := w.list(".")
	code := map[string]string{}
	for _, name := range files {
		code[name], _ = w.readSource(name)
	}
	versions := map[string][]version{}
	var originals []string
	for _, name := range files {
		v := version{name: name, upload: s.uploadOf(name)}
		original := name
		if match := pattern.FindStringSubmatch(name); match != nil && !isInUse(name, commands, code) {
			original = match[1] + match[3]
			v.copy, _ = strconv.Atoi(match[2]) // the first has no number
		}
		if versions[original] == nil {
			originals = append(originals, original)
		}
		versions[original] = append(versions[original], v)
	}
	for _, original := range originals {
		if err := w.keepLatest(original, versions[original]); err != nil {
			return err
		}
	}
	return nil
}

func (s Student) uploadOf(file string) int {
	for _, p := range slices.Backward(s.parts) {
		if p.file == file {
			return p.upload
		}
	}
	return 0
}

func isInUse(name, commands string, code map[string]string) bool {
	for other, content := range code {
		if other != name && strings.Contains(content, name) {
			return true
		}
		if isMakefile(other) && strings.Contains(content, stem(name)+".o") {
			return true
		}
	}
	return strings.Contains(commands, name)
}

func (w *workspace) keepLatest(original string, versions []version) error {
	latest := slices.MaxFunc(versions, func(a, b version) int {
		return cmp.Or(cmp.Compare(a.upload, b.upload), cmp.Compare(a.copy, b.copy))
	})
	for _, v := range versions {
		if v == latest {
			continue
		}
		w.notef("left out %s, as %s is later", v.name, latest.name)
		if err := w.root.Remove(v.name); err != nil {
			return textfile.Error(v.name, err)
		}
	}
	if latest.name == original {
		return nil
	}
	w.notef("took %s as %s", latest.name, original)
	return textfile.Error(latest.name, w.root.Rename(latest.name, original))
}

// list returns the paths of the files and of the folders in dir, but for what tools leave.
func (w *workspace) list(dir string) (files, folders []string) {
	opened, err := w.root.Open(dir)
	if err != nil {
		return nil, nil // a build has removed it
	}
	defer opened.Close()
	listing, _ := opened.ReadDir(-1)
	for _, found := range listing {
		name := path.Join(dir, found.Name())
		switch {
		case isHidden(found.Name()) || isBuilt(found.Name()):
		case !found.IsDir():
			files = append(files, name)
		case !w.isToolFolder(name):
			folders = append(folders, name)
		}
	}
	slices.Sort(files)
	slices.Sort(folders)
	return files, folders
}

// isToolFolder reports whether a folder holds libraries or a tool's output, not the student's own code.
func (w *workspace) isToolFolder(dir string) bool {
	name := path.Base(dir)
	isKnown := slices.Contains([]string{"node_modules", "__pycache__", "CMakeFiles"}, name)
	if isKnown || strings.HasSuffix(name, ".dSYM") {
		return true
	}
	for _, sign := range []string{"pyvenv.cfg", "CMakeFiles", "CACHEDIR.TAG"} {
		if _, err := w.root.Lstat(path.Join(dir, sign)); err == nil {
			return !w.hasFile(path.Join(dir, cmakeFile))
		}
	}
	return false
}

func (w *workspace) hasFile(name string) bool {
	info, err := w.root.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// listAll returns the paths of the files in dir and beneath it.
func (w *workspace) listAll(dir string) []string {
	files, folders := w.list(dir)
	for _, folder := range folders {
		files = append(files, w.listAll(folder)...)
	}
	return files
}

// goDown returns the folder where the work begins. It passes through each folder that
// has no code of its own and only one subfolder with any.
func (w *workspace) goDown() string {
	dir := "."
	for {
		files, folders := w.list(dir)
		if len(folders) > 1 {
			folders = slices.DeleteFunc(withoutTests(folders, dir), w.hasNoCode)
		}
		if len(folders) != 1 || slices.ContainsFunc(files, isSource) {
			return dir
		}
		dir = folders[0]
	}
}

func (w *workspace) hasNoCode(dir string) bool { return !slices.ContainsFunc(w.listAll(dir), isSource) }

// unpackAll replaces each archive by what it holds. One that lies deeper than the
// student's code is theirs to use, and stays.
func (w *workspace) unpackAll(ctx context.Context) error {
	for range maxNesting {
		archives := w.archivesToUnpack()
		if len(archives) == 0 {
			return nil
		}
		for _, name := range archives {
			if err := w.unpack(ctx, name); err != nil {
				return textfile.Error(name, err)
			}
		}
	}
	return nil
}

func (w *workspace) archivesToUnpack() []string {
	files := w.listAll(".")
	if !w.hasNoCode(".") {
		if w.hasUnpacked {
			return nil
		}
		files, _ = w.list(".")
	}
	return slices.DeleteFunc(files, func(name string) bool { return !isArchive(name) })
}

func (w *workspace) unpack(ctx context.Context, name string) error {
	file, err := w.root.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	entries, err := archiveEntries(file)
	if err != nil {
		return err
	}
	// It goes first, as it may hold a file of its own name. Windows refuses, and then it stays.
	w.root.Remove(name)
	w.hasUnpacked = true
	w.notef("unpacked %s", name)
	return w.putAll(ctx, path.Dir(name), entries)
}

// stem returns a file's name without its folder and its ending.
func stem(name string) string {
	return strings.TrimSuffix(path.Base(name), path.Ext(name))
}
