package cli

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"parlor/internal/textfile"
)

// A sandbox is the session.Files of a replayed transcript. It reads the files beside
// the transcript, and saves only in memory.
type sandbox struct {
	dir   string            // the transcript's folder
	saved map[string]string // the content of each file that was saved
	read  []string          // the names that were read from dir, each once
}

func (s *sandbox) Read(name string) (string, error) {
	if content, ok := s.saved[name]; ok {
		return content, nil
	}
	content, err := textfile.Read(besideTranscript(s.dir, name))
	if err != nil {
		// The message goes into the transcript, so it must not say where the folder is.
		return "", textfile.Error(name, errors.Unwrap(err))
	}
	if !slices.Contains(s.read, name) {
		s.read = append(s.read, name)
	}
	return content, nil
}

// Save refuses what a save on disk would refuse, so that the replay prints the same.
func (s *sandbox) Save(name, content string) error {
	old, err := s.Read(name)
	exists := !errors.Is(err, fs.ErrNotExist)
	if exists {
		if err := checkOverwrite(name, old); err != nil {
			return err
		}
	}
	s.saved[name] = content
	return nil
}

// besideTranscript returns where a replay finds a file. It never looks outside
// the transcript's folder: of a path that leads out, it takes only the last name.
func besideTranscript(dir, name string) string {
	if !filepath.IsLocal(name) {
		name = filepath.Base(name)
	}
	return filepath.Join(dir, name)
}
