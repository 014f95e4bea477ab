package class

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// The limits on all that is copied and unpacked for one student.
const (
	maxBytes   = 256 << 20
	maxFiles   = 20_000
	maxNesting = 3 // archives within archives
)

// These two are the student's doing, and earn a mark of 0.
var (
	errClimbsOut = errors.New("climbs out of its folder")
	errTooLarge  = fmt.Errorf("it unpacks past the limit of %d MiB or %d files", maxBytes>>20, maxFiles)
)

// A workspace is the copy of one student's work. Nothing is written outside its root.
type workspace struct {
	root  *os.Root
	bytes int64 // written so far
	files int
	links []string // those that were left out
	notes []string // not yet safe to show

	hasUnpacked, hasBuilt bool
}

func newWorkspace(dir string) (*workspace, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, textfile.Error(dir, err)
	}
	return &workspace{root: root}, nil
}

// absolute returns the full path of a name in the workspace.
func (w *workspace) absolute(name string) string { return filepath.Join(w.root.Name(), name) }

func (w *workspace) notef(format string, args ...any) {
	w.notes = append(w.notes, fmt.Sprintf(format, args...))
}

// report returns what was done to the student's files, safe to show.
func (w *workspace) report() []string {
	var notes []string
	for _, note := range w.notes {
		notes = append(notes, spreadsheet.Printable(note))
	}
	if len(w.links) > 0 {
		notes = append(notes, "left out what is no file or leads out of the folder: "+someOf(w.links))
	}
	return notes
}

// someOf lists the first few names, safe to show.
func someOf(names []string) string { return spreadsheet.Printable(fewOf(names)) }

func fewOf(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d more", len(names)-most+1))
	}
	return text.List(names, "and")
}

// copyParts copies what a student handed in. A later file replaces one of the same name.
func (w *workspace) copyParts(ctx context.Context, parts []part) error {
	for _, p := range parts {
		if _, err := w.root.Lstat(p.file); err == nil {
			w.notef("took the later of two files named %s", p.file)
			w.root.Remove(p.file) // if it stays, the copy says so
		}
		if err := w.putAll(ctx, p.file, p.contents()); err != nil {
			return textfile.Error(p.name, err)
		}
	}
	return nil
}

// putAll writes the entries beneath dir. An entry with no path is dir itself.
func (w *workspace) putAll(ctx context.Context, dir string, entries iter.Seq2[entry, error]) error {
	for e, err := range entries {
		if err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		name := path.Join(".", dir, e.path)
		if path.IsAbs(e.path) || !filepath.IsLocal(name) || w.goesThroughLink(name) {
			return fmt.Errorf("%.80s %w", e.path, errClimbsOut)
		}
		if err := w.put(name, e); err != nil {
			return err
		}
	}
	return nil
}

// goesThroughLink reports whether a name lies beneath a link that was left out.
func (w *workspace) goesThroughLink(name string) bool {
	isAbove := func(link string) bool {
		rest, ok := strings.CutPrefix(name, link)
		return ok && strings.HasPrefix(rest, "/")
	}
	return slices.ContainsFunc(w.links, isAbove)
}

func (w *workspace) put(name string, e entry) error {
	w.files++
	if w.files > maxFiles {
		return errTooLarge
	}
	if slices.Contains(strings.Split(name, "/"), "__MACOSX") || strings.HasPrefix(path.Base(name), "._") {
		return nil // what macOS adds to an archive; a compiler would choke on ._main.c
	}
	if e.mode.IsDir() {
		return w.makeFolder(name)
	}
	if err := w.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	isLink := e.mode&fs.ModeSymlink != 0
	if !isLink && !e.mode.IsRegular() {
		w.links = append(w.links, name)
		return nil
	}
	content, err := e.open()
	if err != nil {
		return err
	}
	defer content.Close()
	if isLink {
		return w.putLink(name, content)
	}
	if err := w.putFile(name, e.mode, content); err != nil {
		return err
	}
	w.root.Chtimes(name, e.date, e.date) // with no date, or one that the disk cannot hold, it has today's
	return nil
}

// makeFolder counts each folder that it makes, as one long path can name thousands.
func (w *workspace) makeFolder(name string) error {
	if _, err := w.root.Stat(name); err == nil {
		return nil
	}
	w.files += strings.Count(name, "/")
	if w.files > maxFiles {
		return errTooLarge
	}
	return w.root.MkdirAll(name, 0o755)
}

// putLink leaves out a link that leads elsewhere. It is no reason to fail, since every
// virtual environment of Python has one.
func (w *workspace) putLink(name string, content io.Reader) error {
	const longestPath = 4096
	data, err := io.ReadAll(io.LimitReader(content, longestPath))
	if err != nil {
		return err
	}
	target := string(data)
	if target == "" || path.IsAbs(target) || !filepath.IsLocal(path.Join(path.Dir(name), target)) {
		w.links = append(w.links, name)
		return nil
	}
	return w.root.Symlink(target, name)
}

// longestMagic is how many bytes tell a file's kind.
const longestMagic = 4

func (w *workspace) putFile(name string, mode fs.FileMode, content io.Reader) error {
	if isSource(name) {
		// Compilers take neither UTF-16 nor, in Java, a byte-order mark.
		content = transform.NewReader(content, unicode.BOMOverride(transform.Nop))
	}
	buffered := bufio.NewReader(content)
	head, err := buffered.Peek(longestMagic)
	if err != nil && err != io.EOF {
		return err
	}
	// An upload loses a program's execute bit.
	isProgram := strings.HasPrefix(string(head), "#!") || string(head) == "\x7fELF"
	permissions := fs.FileMode(0o644)
	if isProgram || mode&0o100 != 0 {
		permissions = 0o755
	}
	earlier, clashes := w.readSource(name)
	file, err := w.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, permissions)
	if err != nil {
		return err
	}
	defer file.Close()
	written, err := io.Copy(file, io.LimitReader(buffered, maxBytes-w.bytes+1))
	if err != nil {
		return err
	}
	w.bytes += written
	if w.bytes > maxBytes {
		return errTooLarge
	}
	if clashes {
		if later, _ := w.readSource(name); later != earlier {
			return fmt.Errorf("it holds a second %s, which differs from the first", name)
		}
	}
	return file.Close()
}

// readSource returns the text of a source file or a Makefile, if there is one of this name.
func (w *workspace) readSource(name string) (code string, ok bool) {
	const longestSource = 1 << 20 // more than this is data, and says nothing of the program's shape
	if !isSource(name) {
		return "", false
	}
	if info, err := w.root.Stat(name); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	file, err := w.root.Open(name)
	if err != nil {
		return "", false
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, longestSource))
	return textfile.Decode(data), err == nil
}
