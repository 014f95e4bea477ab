package grade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/text"
	"parlor/internal/textfile"
)

// A search gathers tests. It passes over the boards, deals and saves that
// lie beside them, and warns of anything else that may have been meant as a test.
type search struct {
	found   []transcript
	entered []string // the real paths of the folder that was named, and of the links followed from it
	class   string   // the real path of the students' work, where no file is a test
	warn    func(message string)
	given   map[string][]string // the other files of each folder that has pairs
}

// find reads the tests that the paths name or hold, each one once.
func find(paths []string, class string, warn func(message string)) ([]transcript, error) {
	var all []transcript
	var empty []string
	seen := map[string]bool{}
	for _, path := range paths {
		s := search{warn: warn, given: map[string][]string{}}
		if class != "" {
			s.class = realPath(class)
		}
		if err := s.start(path); err != nil {
			return nil, err
		}
		if len(s.found) == 0 {
			empty = append(empty, path)
		}
		for _, t := range withoutDataFiles(s.found) {
			// A folder that is named by two paths holds the same tests.
			place := filepath.Join(realPath(filepath.Dir(t.path)), filepath.Base(t.path))
			if !seen[place] {
				seen[place] = true
				t.hidden = t.hidden || isBeneathHidden(place) || isBeneathHidden(fromRealWorkingFolder(t.path))
				all = append(all, t)
			}
		}
	}
	if len(empty) == 0 {
		return all, nil
	}
	none := "no transcript was found in " + text.Escape(text.List(empty, "or")) + ", nor any pair"
	if len(all) == 0 {
		const forms = `; a transcript is a .txt file that begins with "$ parlor ARGS", and a pair is NAME.in with NAME.out`
		return nil, errors.New(none + forms)
	}
	warn(none)
	return all, nil
}

func isBeneathHidden(path string) bool {
	return slices.Contains(strings.Split(filepath.Dir(path), string(filepath.Separator)), "hidden")
}

func (s *search) start(path string) error {
	if isFolder(path) {
		s.entered = []string{realPath(path)}
		return s.folder(path)
	}
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		const advice = "a zip is no test; to mark a class, give --class ZIP, then the tests' folder"
		return textfile.Error(path, errors.New(advice))
	}
	if isPartOfPair(path) {
		return s.pair(withEnding(path, inputEnding))
	}
	t, err := readTranscript(path)
	s.found = []transcript{t}
	return err
}

func (s *search) folder(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return textfile.Error(dir, err)
	}
	for _, entry := range entries {
		if err := s.entry(filepath.Join(dir, entry.Name()), entry); err != nil {
			return err
		}
	}
	return nil
}

func (s *search) entry(path string, entry fs.DirEntry) error {
	info, err := os.Stat(path)
	switch {
	case err != nil && (entry.Name() == "hidden" || entry.Name() == "public"):
		return textfile.Error(path, errors.New("it is a link to nothing, so the assignment is not whole"))
	case err != nil && isInput(path) && !isLeftover(entry.Name()):
		return textfile.Error(path, errors.New("it is a link to nothing"))
	case err != nil:
		s.passOver(path, "it is a link to nothing")
	case info.IsDir() && realPath(path) == s.class:
		// Students often hand the public tests back in.
	case entry.IsDir():
		return s.folder(path)
	case info.IsDir():
		return s.linkedFolder(path)
	case isInput(path) && info.Mode().IsRegular() && !isLeftover(entry.Name()):
		return s.pair(path)
	case isOutput(path) && isPartOfPair(path):
		// It is found by its input.
	case isOutput(path) && entry.Name() != "a.out":
		s.passOver(path, "there is no "+text.Escape(withEnding(entry.Name(), inputEnding))+" beside it")
	case !strings.EqualFold(filepath.Ext(path), ".txt"):
		if beginsAsTranscript(path) {
			s.passOver(path, "it is a transcript, but its name does not end in .txt")
		}
	case !info.Mode().IsRegular():
		s.passOver(path, "it is not a plain file")
	default:
		return s.textFile(path)
	}
	return nil
}

func (s *search) pair(path string) error {
	dir := filepath.Dir(path)
	if _, listed := s.given[dir]; !listed {
		s.given[dir] = filesBesidePairs(dir)
	}
	t, err := findPair(path, s.given[dir])
	s.found = append(s.found, t)
	return err
}

// linkedFolder follows a link, unless it leads to tests that are found anyway.
func (s *search) linkedFolder(path string) error {
	target := realPath(path)
	if slices.ContainsFunc(s.entered, func(dir string) bool { return holds(dir, target) }) {
		return nil
	}
	if holds(target, s.entered[0]) {
		s.passOver(path, "it is a link to a folder above the tests")
		return nil
	}
	s.entered = append(s.entered, target)
	return s.folder(path)
}

// partOfTranscript matches a line that no board, deal or saved game has.
var partOfTranscript = text.Pattern(`(?m)^(\W*parlor \w+.*--|\s*\$\s*\S*parlor\b|Input \[.*\]:)`)

func (s *search) textFile(path string) error {
	t, err := readTranscript(path)
	if err == nil {
		s.found = append(s.found, t)
		return nil
	}
	if !errors.Is(err, errNoTranscript) {
		return err
	}
	content, err := textfile.Read(path)
	if err != nil {
		return err
	}
	if partOfTranscript().MatchString(content) {
		s.passOver(path, `it looks like a transcript, but does not begin with "$ parlor ARGS"`)
	}
	return nil
}

// passOver warns of a file, unless it is one that an editor or a tool leaves behind.
func (s *search) passOver(path, why string) {
	if !isLeftover(filepath.Base(path)) {
		s.warn(fmt.Sprintf("%s is passed over: %s", text.Escape(path), why))
	}
}

func isLeftover(name string) bool {
	isBackup := strings.HasSuffix(name, "~") || slices.Contains([]string{".bak", ".orig"}, filepath.Ext(name))
	return name[0] == '.' || name[0] == '#' || isBackup
}

// beginsAsTranscript reads only the beginning of a plain file, which may be large.
func beginsAsTranscript(path string) bool {
	const enough = 4096
	_, err := parseTranscript(textfile.Decode(textfile.Head(path, enough)))
	return !errors.Is(err, errNoTranscript)
}
