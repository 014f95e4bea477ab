package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"parlor/internal/course/grade"
	"parlor/internal/play/session"
	"parlor/internal/textfile"
)

// A recorder writes the transcript of --record. It is also the game's session.Files, so that
// it can put a copy of each file that the game reads where a replay looks for it.
type recorder struct {
	path  string
	file  *os.File // nil until the first game begins
	files session.Files

	// saved holds the names that the game has saved under. A replay saves those
	// files too before it reads them, so they need no copy.
	saved map[string]bool
}

func (r *recorder) Save(name, content string) error {
	if err := r.files.Save(name, content); err != nil {
		return err
	}
	r.saved[name] = true
	return nil
}

func (r *recorder) Read(name string) (string, error) {
	content, err := r.files.Read(name)
	if err != nil {
		return "", err
	}
	if r.saved[name] {
		return content, nil
	}
	return content, r.copyBeside(name, content)
}

// copyBeside puts a copy of a file beside the transcript. It never replaces another file.
func (r *recorder) copyBeside(name, content string) error {
	copyName := besideTranscript(filepath.Dir(r.path), name)
	existing, err := r.files.Read(copyName)
	if err == nil {
		if existing == content {
			return nil
		}
		clash := fmt.Errorf("the transcript needs a copy of %s here, but this is another file", name)
		return textfile.Error(copyName, clash)
	}
	if err := os.MkdirAll(filepath.Dir(copyName), 0o777); err != nil {
		return textfile.Error(copyName, err)
	}
	return textfile.Write(copyName, content, 0o666)
}

// start writes the transcript's command line, and leaves its file open for the rest.
func (r *recorder) start(request *request, round *session.Round) error {
	if r.wouldLoseFile() {
		return textfile.Error(r.path, errors.New("it exists and is not a transcript, so it is left alone"))
	}
	if request.loadedFile() == "" {
		// A saved game holds its own board or deal, but a new game needs the files.
		for _, file := range round.Setup().Files {
			if err := r.copyBeside(file.Name, file.Original); err != nil {
				return err
			}
		}
	}

	file, err := os.Create(r.path)
	if err != nil {
		return textfile.Error(r.path, err)
	}
	r.file = file
	_, err = file.WriteString(grade.Header(replayArgs(request, round)))
	return textfile.Error(r.path, err)
}

// wouldLoseFile reports whether the transcript's path holds anything but an older transcript.
func (r *recorder) wouldLoseFile() bool {
	info, err := os.Stat(r.path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	old, err := r.files.Read(r.path)
	if err != nil {
		return true
	}
	hasCommandLine := strings.Contains("\n"+old, "\n$ parlor")
	return !hasCommandLine
}

// replayArgs returns the arguments that start the same game again, and give the same output.
func replayArgs(request *request, round *session.Round) []string {
	kind := round.Kind()
	args := []string{kind.Name}
	if request.loadedFile() != "" {
		args = append(args, "--load", request.loadedFile())
	} else {
		setup := round.Setup()
		args = append(args, kind.Args(setup)...)
		args = append(args, "--seed", strconv.FormatUint(uint64(setup.Seed), 10))
	}
	for _, flag := range []string{"codes", "strict", "restricted"} {
		if request.flags.Changed(flag) {
			args = append(args, "--"+flag)
		}
	}
	return args
}

func (r *recorder) close() {
	if r.file != nil {
		r.file.Close()
	}
}
