// Package child runs other people's programs: with no shell, in a scratch folder,
// in bounded time and memory, and so that nothing they started outlives them.
//
// On Linux a Sandbox also confines them. It hands each run to a supervisor, a
// second process of parlor that starts the program, watches what it uses, and
// ends it even if parlor is killed. docs/reference/confinement.md says what that stops.
package child

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/kballard/go-shellquote"

	"parlor/internal/textfile"
	"parlor/rules"
)

// A Command is a program and its arguments.
type Command []string

// Split splits a line into words as a shell would, but expands nothing.
func Split(line string) (Command, error) {
	// On Windows, a backslash is part of a path and quotes nothing.
	words, err := shellquote.Split(filepath.ToSlash(line))
	if err != nil {
		return nil, fmt.Errorf("the command %s ends inside a quotation", rules.Quote(line))
	}
	if len(words) == 0 || words[0] == "" {
		return nil, errors.New("a command is empty")
	}
	return words, nil
}

// Parse splits a line, and makes the words that name existing files absolute, so
// that the command runs in any folder.
func Parse(line string) (Command, error) {
	words, err := Split(line)
	if err != nil {
		return nil, err
	}
	words[0] = WithEnding(words[0])
	for i, word := range words {
		// A folder called java must not hide the program of that name.
		if info, err := os.Stat(word); err != nil || i == 0 && info.IsDir() {
			continue
		}
		words[i], err = filepath.Abs(word)
		if err != nil {
			return nil, err
		}
	}
	return words, nil
}

// WithEnding adds to the path of a program the ending that Windows lets one leave out, such as .exe.
func WithEnding(path string) string {
	if found, err := exec.LookPath(path); err == nil && filepath.Base(path) != path {
		return found
	}
	return path
}

// Startable returns why the command cannot be started, or nil if it looks as if
// it can. It runs nothing, as the program would not be confined.
func (c Command) Startable() error {
	path, err := exec.LookPath(c[0])
	if err != nil {
		return c.startError(err)
	}
	head := textfile.Head(path, headSize)
	if bytes.HasPrefix(head, []byte("#!")) {
		return checkScript(path)
	}
	// Every kind of executable has a zero byte in its header. Windows also runs batch files.
	isText := head != nil && bytes.IndexByte(head, 0) < 0
	if isText && runtime.GOOS != "windows" {
		return c.startError(syscall.ENOEXEC)
	}
	return nil
}

// headSize is how much of a file tells how it is started.
const headSize = 256

// path returns the file that the command starts when it runs in dir.
func (c Command) path(dir string) string {
	if filepath.IsAbs(c[0]) {
		return c[0]
	}
	return filepath.Join(dir, c[0])
}

// checkScript says what is wrong with a file's #! line, if it has one. The
// system says only "no such file", of a file that is plainly there.
func checkScript(path string) error {
	line, _, _ := strings.Cut(string(textfile.Head(path, headSize)), "\n")
	line, isScript := strings.CutPrefix(line, "#!")
	words := strings.Fields(line)
	switch {
	case !isScript || len(words) == 0:
		return nil
	case strings.HasSuffix(line, "\r") && !strings.Contains(line, " -"): // an interpreter may forgive it in a flag
		return errors.New("cannot be started: its first line ends in CRLF, as on Windows; save it with LF line ends")
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return fmt.Errorf("cannot be started: its interpreter %s is missing", rules.Quote(words[0]))
	}
	return nil
}

// startError keeps only the cause, but names a missing program: the caller may
// name only a student, or a whole command line.
func (c Command) startError(err error) error {
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(c[0]); err != nil {
			return fmt.Errorf("cannot be started: there is no program %s", rules.Quote(filepath.Base(c[0])))
		}
	}
	if execErr, ok := errors.AsType[*exec.Error](err); ok {
		err = execErr.Err
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot be started: %w", err)
}
