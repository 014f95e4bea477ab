package child

import (
	"bytes"
	"context"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parlor/internal/textfile"
)

// pythons are the names under which a launcher, such as pyenv's, may stand in for Python.
var pythons = []string{"python", "python3"}

// pastLauncher returns the command with Python itself in place of a script that launches it.
// Such a script takes longer than most tests do.
func (s *Sandbox) pastLauncher(ctx context.Context, c Command, dir string) Command {
	program := 0
	if c[0] == "env" {
		program = 1 + slices.IndexFunc(c[1:], func(word string) bool { return !strings.Contains(word, "=") })
	}
	// Outside a scratch folder, a file there may tell the launcher which Python to start.
	if !slices.Contains(pythons, c[program]) || !within(dir, s.scratch.Path()) {
		return c
	}
	c = slices.Clone(c)
	c[program] = s.interpreter(ctx, c[program])
	return c
}

// interpreter returns the path of the Python that a name starts, or else the name.
func (s *Sandbox) interpreter(ctx context.Context, name string) string {
	s.asking.Lock()
	defer s.asking.Unlock()
	if s.interpreters[name] == "" {
		s.interpreters[name] = s.findInterpreter(ctx, name)
	}
	return s.interpreters[name]
}

func (s *Sandbox) findInterpreter(ctx context.Context, name string) string {
	launcher, _ := exec.LookPath(name)
	if !bytes.HasPrefix(textfile.Head(launcher, headSize), []byte("#!")) {
		return name
	}
	launched := s.askPython(ctx, name)
	path, _, _ := strings.Cut(launched, "\n")
	// A launcher that does more than choose, as by adding libraries, must stay.
	if !filepath.IsAbs(path) || s.askPython(ctx, path) != launched {
		return name
	}
	return path
}

// askPython returns a Python's own path and its settings, as a confined program would find them.
func (s *Sandbox) askPython(ctx context.Context, python string) string {
	const question = `import os, sys
print(sys.executable)
print(sys.path, sys.flags, sorted(v for v in os.environ.items() if v[0].startswith(("PYTHON", "LD_"))))`
	folder, err := s.NewFolder()
	if err != nil {
		return ""
	}
	defer folder.Remove()
	setup := Setup{Dir: folder.Path(), Timeout: 10 * time.Second, MaxOutput: 1 << 16}
	answer, _ := s.run(ctx, Command{python, "-c", question}, setup) // with no answer, the launcher stays
	return string(answer.Stdout)
}
