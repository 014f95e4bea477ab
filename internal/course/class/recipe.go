package class

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"parlor/internal/course/child"
	"parlor/rules"
)

// Placeholder stands in a command for the path of a student's folder.
const Placeholder = "{student}"

// A Recipe is how the teacher asks for each student's work to be built and run.
type Recipe struct {
	Program child.Command // with none, the table of languages chooses
	Build   child.Command // may be empty

	// InCopy keeps a Program and its Build out of a plain class's own folders, where
	// they otherwise run. All other work is always copied.
	InCopy bool
	// TriesSeveral says that the caller can choose among a hand-in's programs. See Program.Others.
	TriesSeveral bool
}

// ParseRecipe reads the commands of --program and --build. Either may be empty.
func ParseRecipe(program, build string) (r Recipe, err error) {
	r.Program, err = parseInstalled(program, child.Parse)
	if err != nil {
		return Recipe{}, fmt.Errorf("--program: %w", err)
	}
	// Unlike Parse, Split leaves the names of files as they are, and those are each student's own.
	r.Build, err = parseInstalled(build, child.Split)
	if err != nil {
		return Recipe{}, fmt.Errorf("--build: %w", err)
	}
	return r, nil
}

func parseInstalled(line string, parse func(string) (child.Command, error)) (child.Command, error) {
	if line == "" {
		return nil, nil
	}
	command, err := parse(line)
	if err != nil {
		return nil, err
	}
	return command, checkInstalled(command[0])
}

// checkInstalled refuses a compiler or an interpreter that this machine lacks,
// which is no fault of the students.
func checkInstalled(name string) error {
	isRelativePath := !filepath.IsAbs(name) && filepath.Base(name) != name
	if isRelativePath || strings.Contains(name, Placeholder) {
		return nil // it is each student's own
	}
	if _, err := exec.LookPath(name); err != nil {
		return fmt.Errorf("there is no program %s", rules.Quote(name))
	}
	return nil
}

func (r Recipe) worksInPlace() bool { return len(r.Program) > 0 && !r.InCopy }

// words returns both commands as one text, to search for a name.
func (r Recipe) words() string {
	return strings.Join(r.Program, " ") + " " + strings.Join(r.Build, " ")
}

// namesFolder reports whether the commands reach into a folder of this name. A bare
// word does not count, as in "gcc -o game main.c" for a student's folder called game.
func (r Recipe) namesFolder(name string) bool {
	words := " " + r.words() + " "
	for _, form := range []string{" %s/", "{student}/%s/", "./%s/", " -C %s ", " cd %s ", " cd %s;"} {
		if strings.Contains(words, fmt.Sprintf(form, name)) {
			return true
		}
	}
	return false
}

// hasProgramIn reports whether dir holds the first file that the Program names in it, if any.
func (r Recipe) hasProgramIn(dir string) bool {
	for _, word := range r.Program {
		name, isInside := strings.CutPrefix(word, Placeholder+"/")
		if isInside && !strings.ContainsAny(name, ":*") { // a class path is no file
			_, err := os.Stat(child.WithEnding(filepath.Join(dir, name)))
			return err == nil
		}
	}
	return true
}

// fill returns a command with dir for each Placeholder. The words are already
// split, so no character of the path has a meaning.
func fill(template child.Command, dir string) child.Command {
	command := make(child.Command, len(template))
	for i, word := range template {
		command[i] = strings.ReplaceAll(word, Placeholder, dir)
	}
	return command
}
