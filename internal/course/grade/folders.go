package grade

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"parlor/internal/course/child"
)

// A folderPool hands out scratch folders that hold one exercise's files. Making
// one costs about as much as starting a program, so a folder that a program has
// left untouched serves the next. The sandbox removes those that remain.
type folderPool struct {
	sandbox *child.Sandbox
	files   map[string][]byte // by their paths from the transcript's folder
	idle    chan workFolder
}

type workFolder struct {
	child.Folder
	dir     string                 // where to run
	entries map[string]fs.FileInfo // all that is in it, as it was made
}

func newFolderPool(sandbox *child.Sandbox, files map[string][]byte, size int) folderPool {
	return folderPool{sandbox: sandbox, files: files, idle: make(chan workFolder, size)}
}

// take must be followed by giveBack.
func (p folderPool) take() (workFolder, error) {
	select {
	case w := <-p.idle:
		return w, nil
	default:
	}
	folder, err := p.sandbox.NewFolder()
	if err != nil {
		return workFolder{}, err
	}
	w := workFolder{Folder: folder}
	if err := w.furnish(p.files); err != nil {
		w.Remove()
		return workFolder{}, err
	}
	return w, nil
}

func (p folderPool) giveBack(w workFolder) {
	if w.isUntouched(p.files) {
		select {
		case p.idle <- w:
			return
		default:
		}
	}
	w.Remove()
}

// furnish copies the files in, deep enough that a name such as ../deal.txt stays inside.
func (w *workFolder) furnish(files map[string][]byte) error {
	w.dir = w.Path()
	for name := range files {
		for !strings.HasPrefix(filepath.Join(w.dir, name), w.Path()+string(filepath.Separator)) {
			w.dir = filepath.Join(w.dir, "work")
		}
	}
	if err := os.MkdirAll(w.dir, 0o700); err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(w.dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return w.recordEntries()
}

// recordEntries dates everything in the past, so that even the quickest change shows.
func (w *workFolder) recordEntries() error {
	w.entries = map[string]fs.FileInfo{}
	past := time.Now().Add(-time.Minute)
	return filepath.WalkDir(w.Path(), func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if err := os.Chtimes(path, past, past); err != nil {
			return err
		}
		w.entries[path], err = os.Lstat(path)
		return err
	})
}

// isUntouched reads the folder again, since a program can change a file for the
// next student and then set its date back.
func (w workFolder) isUntouched(files map[string][]byte) bool {
	for path, was := range w.entries {
		now, err := os.Lstat(path)
		if err != nil || now.Mode() != was.Mode() || now.Size() != was.Size() || !now.ModTime().Equal(was.ModTime()) {
			return false
		}
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(w.dir, name))
		if err != nil || !bytes.Equal(got, want) {
			return false
		}
	}
	err := filepath.WalkDir(w.Path(), func(path string, _ fs.DirEntry, err error) error {
		if w.entries[path] == nil {
			return fs.ErrExist // the program made it
		}
		return err
	})
	return err == nil
}
