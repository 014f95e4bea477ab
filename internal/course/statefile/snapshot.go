package statefile

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kballard/go-shellquote"

	"parlor/internal/textfile"
)

// Keep writes what is needed to repeat the last turn, and what came of it: the entrant's folder as it
// was, at path, and files whose names begin with path. It returns what the folder's copy lacks.
func (p *Player) Keep(path string) (missing []string, err error) {
	t := p.last
	for name, content := range map[string][]byte{
		"command": []byte(shellquote.Join(t.call...) + "\n"),
		"in":      t.in,
		"out":     t.out,
		"stdout":  t.run.Stdout,
		"stderr":  t.run.Stderr,
	} {
		if err := textfile.Write(path+"-"+name+".txt", string(content), 0o666); err != nil {
			return nil, err
		}
	}
	return t.before.skipped, textfile.Error(path, t.before.write(path))
}

// maxSnapshot is how many bytes of an entrant's files are kept for the log.
const maxSnapshot = 16 << 20

// A snapshot is what a folder held at one time.
type snapshot struct {
	entries []entry  // each folder before what is in it
	skipped []string // what was too large, unreadable, or no file, folder or link
}

type entry struct {
	path    string
	mode    fs.FileMode
	content []byte // for a link, its target
}

// takeSnapshot never fails, since an odd file in its folder is no foul of an entrant's.
func takeSnapshot(dir string) snapshot {
	var s snapshot
	folder, room := os.DirFS(dir), int64(maxSnapshot)
	fs.WalkDir(folder, ".", func(path string, _ fs.DirEntry, err error) error {
		if e, ok := readEntry(folder, path, room); ok && err == nil {
			s.entries, room = append(s.entries, e), room-int64(len(e.content))
		} else {
			s.skipped = append(s.skipped, path)
		}
		return nil
	})
	return s
}

func readEntry(folder fs.FS, path string, room int64) (e entry, ok bool) {
	info, err := fs.Lstat(folder, path)
	switch {
	case err != nil:
		return entry{}, false
	case info.IsDir():
		return entry{path: path, mode: info.Mode()}, true
	case info.Mode().Type() == fs.ModeSymlink:
		target, err := fs.ReadLink(folder, path)
		return entry{path, info.Mode(), []byte(target)}, err == nil
	case info.Mode().IsRegular() && (info.Size() <= room || path == fileName):
		content, err := fs.ReadFile(folder, path)
		return entry{path, info.Mode(), content}, err == nil
	}
	return entry{}, false
}

// write makes the folder again, in place of whatever has its name.
func (s snapshot) write(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for _, e := range s.entries {
		if err := e.write(filepath.Join(dir, e.path)); err != nil {
			return err
		}
	}
	return nil
}

func (e entry) write(path string) error {
	switch e.mode.Type() {
	case fs.ModeDir:
		return os.Mkdir(path, 0o777)
	case fs.ModeSymlink:
		return os.Symlink(string(e.content), path)
	}
	return os.WriteFile(path, e.content, e.mode.Perm())
}
