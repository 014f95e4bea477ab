// Package class reads a class as it is downloaded, and builds each student's work.
//
// Open sorts the download by student, going by names alone. PrepareAll does the
// rest for each student apart, so that nothing in one hand-in can stop the others.
package class

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/course/parallel"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/textfile"
)

// A System is where a download came from.
type System int

// The systems.
const (
	Plain System = iota // a folder, an archive or a source file for each student
	Canvas
	Moodle
)

func (s System) String() string {
	return [...]string{Plain: "plain", Canvas: "Canvas", Moodle: "Moodle"}[s]
}

// A Class is an open download.
type Class struct {
	System   System    // that of most of its students
	Students []Student // sorted by name
	Notes    []string  // on what belongs to no student; safe to show

	path   string          // absolute
	zip    *zip.ReadCloser // nil for a folder
	recipe Recipe
}

// A Student is one hand-in, which may be a group's.
type Student struct {
	Name string // unique in the class, and not yet safe to show
	ID   string // the number by which the system knows the student, if the download gives it
	Late bool   // as Canvas says
	// Main is the file to start, if the teacher has named it: a source file, or a program
	// that the build makes. The end of its path is enough. Set it before Prepare.
	Main string

	parts []part // in the order in which they were handed in
	alone bool   // named by itself, so no file of it can be the teacher's
}

// A part is an item of the download, with what its name says.
type part struct {
	item
	label
}

// Open reads the names in a folder or a zip. The caller must call Close.
func Open(path string, r Recipe) (*Class, error) {
	c := &Class{recipe: r}
	items, err := c.openDownload(path)
	if err != nil {
		return nil, textfile.Error(path, err)
	}
	c.sortItems(items, nil)
	if len(c.Students) == 0 {
		c.Close()
		const needs = "a class needs a folder for each student, or the files of a Canvas or Moodle download"
		return nil, textfile.Error(path, errors.New(needs+", and this has none"))
	}
	return c, nil
}

// PrepareAll prepares each student's work, so many at a time. All is built before
// any of it runs, so that no compiler slows a program that is being timed.
func (c *Class) PrepareAll(
	ctx context.Context, sandbox *child.Sandbox, jobs int, progress parallel.Progress,
) ([]Program, error) {
	sandbox.Hide(c.Folders()...)
	works := make([]Program, len(c.Students))
	library := new(goLibrary)
	count := progress.Counter(len(works), "build")
	err := parallel.Each(ctx, jobs, len(works), func(ctx context.Context, i int) (err error) {
		defer count()
		b := builder{student: c.Students[i], recipe: c.recipe, sandbox: sandbox, library: library}
		works[i], err = b.prepare(ctx)
		return err
	})
	return works, err
}

// Close closes the download. No student can be prepared after it.
func (c *Class) Close() {
	if c.zip != nil {
		c.zip.Close()
	}
}

// Folders returns the folders and files that hold the students' work, for a sandbox to
// hide. The other files of a plain folder are the teacher's, and a build may need them.
func (c *Class) Folders() []string {
	places := []string{c.path}
	if c.System == Plain && c.zip == nil {
		places = []string{filepath.Join(c.path, ".git")}
	}
	for _, s := range c.Students {
		// Where the work is built in place, a Makefile may take in ../driver.c.
		if s.isLooseFile() && c.recipe.worksInPlace() {
			continue
		}
		for _, p := range s.parts {
			if p.path != "" {
				places = append(places, p.path)
			}
		}
	}
	return places
}

// sortItems gives each item of the download to a student, or else to a note.
func (c *Class) sortItems(items []item, roster Roster) {
	labels := newLabelReader(items, roster)
	partsOf := map[string][]part{}
	for _, it := range items {
		l, ok := labels.read(it)
		if l.system == Plain && !it.isFolder && strings.Contains(c.recipe.words(), "/"+it.name) {
			continue // the teacher's own command uses it
		}
		if !ok {
			const why = " is not marked: it is no student's folder, archive or source file"
			c.Notes = append(c.Notes, spreadsheet.Printable(it.name)+why)
			continue
		}
		partsOf[l.owner] = append(partsOf[l.owner], part{item: it, label: l})
	}
	count := map[System]int{}
	for _, parts := range partsOf {
		s := newStudent(parts)
		c.Students = append(c.Students, s)
		count[s.system()]++
	}
	for _, system := range []System{Canvas, Moodle} {
		if count[system] > 0 && count[system] >= count[c.System] {
			c.System = system
		}
	}
	slices.SortFunc(c.Students, func(a, b Student) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.parts[0].name, b.parts[0].name))
	})
	c.tellNamesakesApart()
}

func newStudent(parts []part) Student {
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.upload, b.upload) })
	last := parts[len(parts)-1]
	return Student{Name: last.student, ID: last.id, Late: last.late, parts: parts}
}

func (s Student) system() System { return s.parts[0].system }

// tellNamesakesApart adds the ID to a name that two students share. A student with
// no ID takes the name of their folder or file.
func (c *Class) tellNamesakesApart() {
	count := map[string]int{}
	for _, s := range c.Students {
		count[s.Name]++
	}
	for i, s := range c.Students {
		switch {
		case count[s.Name] == 1:
		case s.ID != "":
			c.Students[i].Name = fmt.Sprintf("%s (%s)", s.Name, s.ID)
		default:
			c.Students[i].Name = s.parts[0].name
		}
	}
}
