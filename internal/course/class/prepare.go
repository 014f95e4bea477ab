package class

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/textfile"
)

// A Program is a student's work, made ready to run. Its texts are safe to show.
// At most one of Unclear and Failure is set, and then there is nothing to run.
type Program struct {
	Dir     string // the student's own folder, or its copy
	Command child.Command
	Chosen  string      // what the table of languages chose, as in "Python: python3 main.py"
	Notes   []string    // what was unpacked, renamed or left out
	Files   child.Files // its own, for the folder where it runs

	// Others are the other programs that the hand-in could be, if Recipe.TriesSeveral.
	Others []Program
	Start  string // the file that tells it from those
	home   string // the folder of that file, from Dir

	Unclear string        // why the teacher must look at this one, which gets no mark
	Failure *BuildFailure // why it earns nothing
}

// prepare builds a student's work. Copies go in the sandbox's scratch folders. Students
// may be prepared at the same time. An error is this machine's, or that of ctx.
func (b builder) prepare(ctx context.Context) (Program, error) {
	s := b.student
	p, err := b.tryEachWay(ctx)
	if err != nil {
		return Program{}, err
	}
	if s.Late {
		p.Notes = append([]string{"handed in late"}, p.Notes...)
	}
	for i := range p.Others {
		p.Others[i].Dir = p.Dir
		p.Others[i].Notes = p.Notes
	}
	// A loose file may be the teacher's own, and has lost the name that a build expects.
	if s.isLooseFile() && p.Unclear == "" && (p.Failure != nil || !b.recipe.hasProgramIn(p.Dir)) {
		p.Unclear = spreadsheet.Printable(s.parts[0].name) + " is a loose file that gave no program; put it in a folder"
		if p.Failure != nil && len(p.Failure.Lines) > 0 {
			p.Notes = append(p.Notes, p.Failure.Lines[0])
		}
		p.Failure = nil
	}
	return p, nil
}

func (s Student) isLooseFile() bool {
	first := s.parts[0]
	return !s.alone && first.system == Plain && !first.isFolder && !isArchive(first.name)
}

// A builder prepares one student's work.
type builder struct {
	student Student
	recipe  Recipe
	sandbox *child.Sandbox
	library *goLibrary // the class's
}

// tryEachWay tries a teacher's commands on the work as it was handed in, since they may
// count on its archives and folders. Only if that fails does it unpack and go down.
func (b builder) tryEachWay(ctx context.Context) (Program, error) {
	if len(b.recipe.Program) == 0 {
		return b.inCopy(ctx, b.findProgram)
	}
	p, err := b.followAsHandedIn(ctx)
	if err != nil {
		return Program{}, err
	}
	isReady := p.Failure == nil && b.recipe.hasProgramIn(p.Dir)
	if isReady || p.Unclear != "" || !b.mayBeWrapped(p.Dir) {
		return p, nil
	}
	return b.inCopy(ctx, b.followBelow)
}

func (b builder) followAsHandedIn(ctx context.Context) (Program, error) {
	first := b.student.parts[0]
	isOwnFolder := first.system == Plain && first.isFolder && first.path != ""
	if isOwnFolder && b.recipe.worksInPlace() {
		w, err := newWorkspace(first.path)
		if err != nil {
			return unreadable(ctx, err)
		}
		defer w.root.Close()
		if len(w.copiesOfParlor()) == 0 { // only from a copy can they be left out
			return b.followInPlace(ctx, w)
		}
	}
	return b.inCopy(ctx, func(ctx context.Context, w *workspace) (Program, error) { return b.follow(ctx, w, ".") })
}

func (b builder) followInPlace(ctx context.Context, w *workspace) (Program, error) {
	if len(b.recipe.Build) > 0 {
		w.ageCompiled()
	}
	dir := w.absolute(".")
	failure, err := Build(ctx, b.recipe.Build, b.sandbox, dir, dir)
	return Program{Dir: dir, Command: fill(b.recipe.Program, dir), Files: w.ownFiles("."), Failure: failure}, err
}

// mayBeWrapped reports whether dir has an archive or a lone folder that the teacher's
// commands do not know of.
func (b builder) mayBeWrapped(dir string) bool {
	w, err := newWorkspace(dir)
	if err != nil {
		return false
	}
	defer w.root.Close()
	return len(w.archivesToUnpack()) > 0 || b.goDown(w) != "."
}

// goDown stops above a folder that the teacher's commands name, as with make -C src.
func (b builder) goDown(w *workspace) string {
	dir := "."
	for name := range strings.SplitSeq(w.goDown(), "/") {
		if name == "." || b.recipe.namesFolder(name) {
			break
		}
		dir = path.Join(dir, name)
	}
	return dir
}

// follow runs the teacher's build in a folder of the copy.
func (b builder) follow(ctx context.Context, w *workspace, dir string) (Program, error) {
	failure, err := b.build(ctx, w, dir, b.recipe.Build)
	return Program{Command: fill(b.recipe.Program, w.absolute(dir)), home: dir, Failure: failure}, err
}

func (b builder) followBelow(ctx context.Context, w *workspace) (Program, error) {
	dir, err := b.unwrap(ctx, w)
	if err != nil {
		return unreadable(ctx, err)
	}
	return b.follow(ctx, w, dir)
}

// unwrap unpacks the work, and returns the folder where it begins.
func (b builder) unwrap(ctx context.Context, w *workspace) (string, error) {
	if err := w.unpackAll(ctx); err != nil {
		return "", err
	}
	dir := b.goDown(w)
	if dir != "." {
		w.notef("went down into %s", dir)
	}
	return dir, nil
}

// A step makes a program of a student's copied work.
type step func(context.Context, *workspace) (Program, error)

// inCopy copies the student's work to a scratch folder, and does the next step there.
func (b builder) inCopy(ctx context.Context, next step) (Program, error) {
	folder, err := b.sandbox.NewFolder()
	if err != nil {
		return Program{}, err
	}
	w, err := newWorkspace(folder.Path())
	if err != nil {
		return Program{}, err
	}
	defer w.root.Close()
	p, err := b.fillThen(ctx, w, next)
	if w.bytes > maxBytes {
		os.RemoveAll(folder.Path()) // at once, so that many such hand-ins do not fill the disk
	}
	w.leaveOut(w.copiesOfParlor(), "left out a copy of parlor")
	p.Files = w.ownFiles(p.home)
	for i, other := range p.Others {
		p.Others[i].Files = w.ownFiles(other.home)
	}
	p.Dir = folder.Path()
	p.Notes = w.report()
	return p, err
}

func (b builder) fillThen(ctx context.Context, w *workspace, next step) (Program, error) {
	if err := w.copyParts(ctx, b.student.parts); err != nil {
		return unreadable(ctx, err)
	}
	if err := w.restoreNames(b.student, b.recipe.words()); err != nil {
		return unreadable(ctx, err)
	}
	return next(ctx, w)
}

// unreadable says whose fault it is that a hand-in could not be copied or unpacked.
func unreadable(ctx context.Context, err error) (Program, error) {
	switch {
	case ctx.Err() != nil:
		return Program{}, ctx.Err()
	case textfile.DiskFull(err) || child.IsHostTrouble(err):
		return Program{}, fmt.Errorf("%w: %w", child.ErrHost, err)
	case errors.Is(err, errClimbsOut) || errors.Is(err, errTooLarge):
		return Program{Failure: &BuildFailure{Message: spreadsheet.Printable(err.Error())}}, nil
	}
	return Program{Unclear: spreadsheet.Printable(err.Error())}, nil
}
