package class

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// An item is a file or a folder at the top of a download.
type item struct {
	name     string
	isFolder bool
	path     string  // on the disk; empty in a zip
	entries  []entry // in a zip
}

// An entry is a file, a folder or a link, in an archive or on the disk.
type entry struct {
	path string // with slashes, and not to be trusted
	mode fs.FileMode
	date time.Time
	open func() (io.ReadCloser, error) // for a link, it gives the target
}

// contents returns all that is in a folder, by paths within it. Of a file it returns
// the file itself, with an empty path.
func (it item) contents() iter.Seq2[entry, error] {
	if it.path != "" {
		return diskEntries(it.path)
	}
	return each(it.entries)
}

func each(entries []entry) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		for _, e := range entries {
			if !yield(e, nil) {
				return
			}
		}
	}
}

// openDownload returns the items of the class's folder or zip, sorted by name. That is only ever read.
func (c *Class) openDownload(path string) (items []item, err error) {
	c.path, err = filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(c.path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return folderItems(c.path)
	}
	notAClass := errors.New("a class is a folder or a zip, and this is neither, or was cut short")
	if !info.Mode().IsRegular() {
		return nil, notAClass
	}
	c.zip, err = zip.OpenReader(c.path)
	if errors.Is(err, zip.ErrFormat) {
		return nil, notAClass
	}
	if err != nil {
		return nil, err
	}
	return zipItems(zipEntries(&c.zip.Reader)), nil
}

// folderItems lists a folder, or the lone folder in it that holds a system's download.
func folderItems(dir string) ([]item, error) {
	listing, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var items []item
	for _, found := range listing {
		if !isHidden(found.Name()) {
			items = append(items, itemOnDisk(filepath.Join(dir, found.Name())))
		}
	}
	if isWrapper(items) {
		inner, err := folderItems(items[0].path)
		if err == nil && slices.ContainsFunc(inner, isFromSystem) {
			return inner, nil
		}
	}
	return items, nil
}

func itemOnDisk(path string) item {
	info, err := os.Stat(path)
	return item{name: filepath.Base(path), isFolder: err == nil && info.IsDir(), path: path}
}

// zipItems lists the top of a zip, or the lone folder that zipping a class's folder puts there.
func zipItems(entries []entry) []item {
	byName := map[string]item{}
	for _, e := range entries {
		name, rest, isFolder := strings.Cut(strings.TrimPrefix(e.path, "./"), "/")
		if e.path == "" || e.path == "./" || isHidden(name) && name != ".." {
			continue
		}
		if name == "" || name == ".." {
			name = e.path // it is outside every student's folder
			isFolder = false
		}
		e.path = rest
		byName[name] = item{name: name, isFolder: isFolder, entries: append(byName[name].entries, e)}
	}
	var items []item
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		items = append(items, byName[name])
	}
	if isWrapper(items) {
		inner := zipItems(items[0].entries)
		mayBeStudent := func(it item) bool { return it.isFolder || isArchive(it.name) || isFromSystem(it) }
		if slices.ContainsFunc(inner, mayBeStudent) {
			return inner
		}
	}
	return items
}

// isWrapper reports whether the items are one folder, which may hold the whole class.
func isWrapper(items []item) bool {
	return len(items) == 1 && items[0].isFolder && !isFromSystem(items[0])
}

func isFromSystem(it item) bool {
	l, _ := readLabel(it)
	return l.system != Plain
}

// isHidden reports whether a name is one that tools leave, such as .git or .DS_Store.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
}

// diskEntries walks a folder, or gives one file. It follows no link but top itself.
func diskEntries(top string) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		top, err := filepath.EvalSymlinks(top)
		if err != nil {
			yield(entry{}, err)
			return
		}
		filepath.Walk(top, func(path string, info fs.FileInfo, err error) error {
			var e entry
			if err == nil {
				e.path = strings.TrimPrefix(filepath.ToSlash(path[len(top):]), "/")
				e.mode = info.Mode()
				e.date = info.ModTime()
				e.open = func() (io.ReadCloser, error) { return openOnDisk(path, info) }
			}
			if !yield(e, err) {
				return filepath.SkipAll
			}
			return nil
		})
	}
}

func openOnDisk(path string, info fs.FileInfo) (io.ReadCloser, error) {
	if info.Mode().IsRegular() {
		return os.Open(path)
	}
	target, err := os.Readlink(path)
	return io.NopCloser(strings.NewReader(target)), err
}
