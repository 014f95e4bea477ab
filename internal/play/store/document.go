package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/textfile"
)

// A Document is the content of one JSON file of the store.
type Document interface {
	// Check returns an error if what was read makes no sense.
	Check() error
}

// documentFormat is the version of every JSON file.
const documentFormat = 1

// A jsonFile is a document as it is stored.
type jsonFile[D Document] struct {
	Format int `json:"format"`
	Data   D   `json:"data"`
	// Counted holds the IDs of the latest games whose endings are in Data. After a
	// kill or in a race, an ending is offered a second time, and is then known by its
	// ID. It is in the same file as Data so that one write changes both.
	Counted []string `json:"counted,omitempty"`
}

// mostCounted is how many IDs a file remembers.
const mostCounted = 1000

func (f *jsonFile[D]) hasCounted(id string) bool { return slices.Contains(f.Counted, id) }

// countOnce lets add put a game's ending in the document, unless it is there already.
func (f *jsonFile[D]) countOnce(id string, add func(*D)) (added bool) {
	if f.hasCounted(id) {
		return false
	}
	add(&f.Data)
	f.Counted = append(f.Counted, id)
	f.Counted = f.Counted[max(len(f.Counted)-mostCounted, 0):]
	return true
}

// mostValues bounds the memory that a document takes, however short its values are.
const mostValues = 600_000

var (
	errTooManyValues = errors.New("it holds more than 600,000 values")
	errNewer         = errors.New("the file is of a newer format")
)

// Read returns a document, or the zero one if it is missing or cannot be used.
func Read[D Document](s *Store, name string) D { return readOrSetAside[D](s, name).Data }

// Update lets change alter a document while no other process can, and stores it.
// Any trouble becomes a warning, and change may then not have been called.
func Update[D Document](s *Store, name string, change func(*D)) {
	update(s, name, func(file *jsonFile[D]) bool {
		change(&file.Data)
		return true
	})
}

// UpdateOnce is Update for the ending of the game with this ID. It reports whether
// that ending had been stored before, in which case it does not call change.
func UpdateOnce[D Document](s *Store, name, id string, change func(*D)) (known bool) {
	update(s, name, func(file *jsonFile[D]) bool {
		known = file.hasCounted(id)
		return file.countOnce(id, change)
	})
	return known
}

func readOrSetAside[D Document](s *Store, name string) jsonFile[D] {
	if s.dir == "" || !exists(filepath.Join(s.dir, name)) {
		return jsonFile[D]{}
	}
	file, err := readJSON[D](s, filepath.Join(s.dir, name))
	if err != nil {
		// Another process may be mending it, so look again under the lock.
		update(s, name, func(found *jsonFile[D]) bool {
			file = *found
			return false
		})
	}
	return file
}

// update takes the lock for rewrite, and turns any trouble into a warning.
func update[D Document](s *Store, name string, change func(*jsonFile[D]) (changed bool)) {
	unlock, err := s.lock(topFolder)
	if err != nil {
		s.fail(err)
		return
	}
	defer unlock()
	if err := rewrite(s, name, change); err != nil {
		s.fail(err)
	}
}

// rewriteIn is rewrite for a file in a folder that may not exist yet. It takes the lock itself.
func rewriteIn[D Document](s *Store, folder, name string, change func(*jsonFile[D]) (changed bool)) error {
	if err := s.makeFolder(folder); err != nil {
		return err
	}
	unlock, err := s.lock(topFolder)
	if err != nil {
		return err
	}
	defer unlock()
	return rewrite(s, name, change)
}

// rewrite reads a file, and writes it back if change returns true. The store must be locked.
func rewrite[D Document](s *Store, name string, change func(*jsonFile[D]) (changed bool)) error {
	path := filepath.Join(s.dir, name)
	file, err := readJSON[D](s, path)
	if isDamage(err) {
		err = s.setAside(path, err)
	}
	if err != nil {
		return err
	}
	if !change(&file) {
		return nil
	}
	content, err := file.marshal()
	if err != nil {
		return textfile.Error(path, err)
	}
	return textfile.WriteDurably(path, content, fileMode)
}

func (f jsonFile[D]) marshal() (string, error) {
	f.Format = documentFormat
	content, err := json.MarshalIndent(f, "", " ")
	if err != nil {
		return "", err
	}
	if len(content) >= textfile.MaxSize || bytes.Count(content, []byte(",")) > mostValues {
		return "", errors.New("it would grow too large to be read again")
	}
	return string(content) + "\n", nil
}

// readJSON returns the zero file for one that is missing, and with any error.
func readJSON[D Document](s *Store, path string) (jsonFile[D], error) {
	var none, file jsonFile[D]
	content, err := textfile.Read(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return none, nil
	case errors.Is(err, textfile.ErrTooLarge):
		return none, damageError{textfile.ErrTooLarge}
	case err != nil:
		return none, err
	case strings.Count(content, ",") > mostValues:
		return none, damageError{errTooManyValues}
	}
	// A field of the wrong type does not stop Unmarshal, so the format is known even then.
	err = json.Unmarshal([]byte(content), &file)
	switch {
	case file.Format > documentFormat:
		const newer = "format %d was written by a newer parlor; this one reads format %d"
		s.warnLeftAlone(path, fmt.Errorf(newer, file.Format, documentFormat))
		return none, errNewer
	case err != nil:
		return none, damageError{err}
	case file.Format != documentFormat:
		return none, damageError{errors.New("it gives no format")}
	}
	if err := file.Data.Check(); err != nil {
		return none, damageError{err}
	}
	file.Counted = withLastGames(file.Counted, content)
	return file, nil
}
