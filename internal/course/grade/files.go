package grade

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/course/class"
	"parlor/internal/textfile"
)

// A reportFile is a file that the results are written to.
type reportFile struct {
	flag   string
	path   string
	format func(report) string
}

func (c *checker) reportFiles() []reportFile {
	all := []reportFile{
		{flag: "--junit", path: c.JUnit, format: report.junit},
		{flag: "--csv", path: c.CSV, format: c.csv},
		{flag: "--gradescope", path: c.Gradescope, format: report.gradescope},
		{flag: "--gradebook", path: c.Gradebook, format: c.gradebook},
	}
	return slices.DeleteFunc(all, func(f reportFile) bool { return f.path == "" })
}

// conclude writes what needs all the results. One write that fails stops no other.
func (c *checker) conclude(whole report) error {
	shown := report{system: whole.system}
	var students []class.Student
	for _, s := range whole.suites {
		students = append(students, s.student)
		if !c.ShowHidden {
			s = s.withoutSecrets()
		}
		shown.suites = append(shown.suites, s)
	}
	// The paths are checked again, in case a program has put a link in the place of one.
	fileErr := c.checkReportPaths(students)
	if fileErr == nil {
		fileErr = c.writeFiles(shown)
	}
	var err error
	if c.JSON {
		err = shown.writeJSON(c.stdout, c.warnings)
	} else {
		_, err = io.WriteString(c.stdout, c.summary(shown))
	}
	return cmp.Or(fileErr, err)
}

func (c *checker) writeFiles(r report) error {
	var errs []error
	for _, file := range c.reportFiles() {
		errs = append(errs, textfile.Write(file.path, file.format(r), 0o666))
	}
	if c.Decisions != "" {
		errs = append(errs, c.askTeacher(r))
	}
	if c.Feedback != "" {
		errs = append(errs, c.writeFeedback(r))
	}
	return errors.Join(errs...)
}

// checkReportPaths refuses a report that cannot be written, or that would take the
// place of a test, the class or another report. Each student has a file of feedback.
func (c *checker) checkReportPaths(students []class.Student) error {
	files := c.reportFiles()
	for _, file := range files {
		dir := filepath.Dir(file.path)
		if c.Feedback != "" && realPath(dir) == realPath(c.Feedback) {
			continue // it is made before anything is written
		}
		if _, err := os.Stat(dir); err != nil {
			return textfile.Error(file.path, err)
		}
	}
	taken := c.protectedFiles(files)
	if c.Feedback != "" {
		if err := c.checkFeedbackFolder(); err != nil {
			return textfile.Error(c.Feedback, err)
		}
		taken[realPath(c.Feedback)] = "the folder of --feedback"
		for _, s := range students {
			for _, letter := range c.book.Letters(s) {
				files = append(files, reportFile{flag: "--feedback", path: c.feedbackPath(letter)})
			}
		}
	}
	for _, file := range files {
		if isStream(file.path) {
			continue
		}
		if victim := c.victimOf(file, taken); victim != "" {
			return textfile.Error(file.path, fmt.Errorf("%s would overwrite %s; give another name", file.flag, victim))
		}
		taken[realPath(file.path)] = "the report of " + file.flag
	}
	return nil
}

// protectedFiles says, by their real paths, what the files are that the check reads.
func (c *checker) protectedFiles(reports []reportFile) map[string]string {
	taken := map[string]string{}
	if c.Class != "" {
		taken[realPath(c.Class)] = "the class"
	}
	if c.Worksheet != "" {
		taken[realPath(c.Worksheet)] = "the worksheet"
	}
	if c.Decisions != "" {
		taken[realPath(c.Decisions)] = "the file of --decisions"
	}
	if c.HandIn != "" {
		taken[realPath(c.HandIn)] = "the hand-in"
	}
	if len(reports) == 0 && c.Feedback == "" {
		return taken
	}
	for _, t := range c.transcripts {
		for _, path := range t.namedFiles() {
			taken[realPath(path)] = "a file of a test"
		}
	}
	return taken
}

// isStream reports whether writing to a path adds to it, as with /dev/stdout or a pipe.
func isStream(path string) bool {
	if path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !info.Mode().IsRegular()
}
