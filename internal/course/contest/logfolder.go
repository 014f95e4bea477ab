package contest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"parlor/internal/text"
	"parlor/internal/textfile"
)

// logName matches the name of a game, or of a foul's file or folder.
var logName = text.Pattern(`^game-\d{4,}(\.txt|-turn-\d+(-(command|in|out|stdout|stderr)\.txt)?)$`)

const (
	earlierPrefix = "earlier-" // of a folder that holds an earlier contest
	playingPrefix = "playing-" // of a folder that holds a contest until it ends
)

var subfolderName = text.Pattern(`^(` + earlierPrefix + `|` + playingPrefix + `)\d+$`)

// A gameLog is the folder of --log, while one contest has it.
type gameLog struct {
	dir  string
	lock *flock.Flock
	// current is where games are written. That is dir, unless dir holds other
	// files too, as with --log . and then cannot be hidden whole. The games wait
	// in a folder that can, until the contest ends.
	current string
}

// openLog must be followed by close.
func openLog(dir string) (*gameLog, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, textfile.Error(dir, err)
	}
	l := &gameLog{dir: dir, current: dir, lock: flock.New(dir, flock.SetFlag(os.O_RDONLY))}
	// An error says that this system cannot lock a folder, which is no reason to stop.
	if locked, err := l.lock.TryLock(); err == nil && !locked {
		return nil, textfile.Error(dir, errors.New("another contest is writing its log there"))
	}
	if len(namesIn(l.dir, isForeign)) > 0 {
		current, err := l.newFolder(playingPrefix)
		if err != nil {
			l.lock.Close()
			return nil, err
		}
		l.current = current
	}
	return l, nil
}

// isForeign reports whether a name in the log's folder is none of a log's.
func isForeign(name string) bool {
	return !logName().MatchString(name) && !subfolderName().MatchString(name)
}

// namesIn returns the names in a folder that pass a test.
func namesIn(dir string, wanted func(string) bool) []string {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read fails at the first game
	var names []string
	for _, entry := range entries {
		if wanted(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// private returns the folders that no entrant may reach.
func (l *gameLog) private() []string {
	folders := []string{l.current}
	for _, name := range namesIn(l.dir, subfolderName().MatchString) {
		folders = append(folders, filepath.Join(l.dir, name))
	}
	return folders
}

// newFolder makes a subfolder with the first free number.
func (l *gameLog) newFolder(prefix string) (string, error) {
	for number := 1; ; number++ {
		path := filepath.Join(l.dir, fmt.Sprint(prefix, number))
		err := os.Mkdir(path, 0o777)
		if err == nil {
			return path, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", textfile.Error(path, err)
		}
	}
}

// beginLog moves an earlier contest's games aside, so that none passes for one of this contest's.
func (m match) beginLog() error {
	if m.log == nil {
		return nil
	}
	names := namesIn(m.log.dir, logName().MatchString)
	if len(names) == 0 {
		return nil
	}
	aside, err := m.log.newFolder(earlierPrefix)
	if err != nil {
		return err
	}
	m.sandbox.Hide(aside)
	m.warn("the log of an earlier contest is now in " + aside)
	return move(names, m.log.dir, aside)
}

func (l *gameLog) close() error {
	defer l.lock.Close()
	if l.current == l.dir {
		return nil
	}
	if err := move(namesIn(l.current, logName().MatchString), l.current, l.dir); err != nil {
		return err
	}
	return os.Remove(l.current)
}

func move(names []string, from, to string) error {
	for _, name := range names {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return textfile.Error(filepath.Join(from, name), err)
		}
	}
	return nil
}
