package grade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"parlor/internal/course/class"
	"parlor/internal/course/parallel"
	"parlor/internal/course/spreadsheet"
	"parlor/internal/text"
	"parlor/internal/textfile"
)

// keepSign is the file that tells a folder of --keep from one with somebody's own work in it.
const keepSign = ".parlor-keep"

// readSources writes the folders of --keep, and returns a digest of each student's sources.
func (c *checker) readSources(ctx context.Context, students []class.Student, recipe class.Recipe) ([]string, error) {
	digests := make([]string, len(students))
	if c.Class == "" {
		return digests, nil
	}
	if err := c.makeKeepFolder(); err != nil {
		return nil, textfile.Error(c.Keep, err)
	}
	unkept := make([]error, len(students))
	err := parallel.Each(ctx, c.jobs(), len(students), func(ctx context.Context, i int) error {
		sources, err := students[i].Sources(ctx, recipe)
		if err != nil {
			return err
		}
		digests[i] = sources.Digest()
		unkept[i] = c.keep(students[i], sources)
		return nil
	})
	for i, cause := range unkept {
		if textfile.DiskFull(cause) {
			return nil, textfile.Error(c.Keep, cause)
		}
		if cause != nil { // an odd name in one hand-in must not stop the class
			c.warn(spreadsheet.Printable(fmt.Sprintf("--keep lacks some of %s: %v", students[i].Name, cause)))
		}
	}
	return digests, err
}

func (c *checker) makeKeepFolder() error {
	if c.Keep == "" {
		return nil
	}
	dir := realPath(c.Keep)
	sign := filepath.Join(dir, keepSign)
	entries, _ := os.ReadDir(dir) // it need not exist
	switch {
	case holds(realPath(c.Class), dir):
		return errors.New("--keep needs a folder outside the class, where it would be taken for a student")
	case c.Feedback != "" && holds(realPath(c.Feedback), dir):
		return errors.New("--keep needs a folder outside that of --feedback, which goes to the students")
	case len(entries) > 0 && !isPlainFile(sign):
		return errors.New("--keep needs a new or empty folder, or one that it has written")
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return os.WriteFile(sign, []byte("parlor check --keep replaces the folders here each time.\n"), 0o666)
}

// keep replaces a student's folder, so that it holds no file of an earlier hand-in.
func (c *checker) keep(student class.Student, sources class.Sources) error {
	if c.Keep == "" {
		return nil
	}
	root, err := os.OpenRoot(c.Keep)
	if err != nil {
		return err
	}
	defer root.Close()
	folder := plainPath(strings.ReplaceAll(student.Name, "/", "_"))
	if err := root.RemoveAll(folder); err != nil {
		return err
	}
	for name, code := range sources {
		name = path.Join(folder, plainPath(name))
		if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		if err := root.WriteFile(name, []byte(code), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// plainPath replaces what a terminal would obey, or Windows take for a folder.
func plainPath(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\\' {
			return '_'
		}
		return r
	}, name)
}

// sameSources returns the names of the students whose sources are the same, in groups and safe to show.
func (r report) sameSources() [][]string {
	var groups [][]string
	groupOf := map[string]int{}
	for _, s := range r.suites {
		if s.digest == "" {
			continue
		}
		if _, ok := groupOf[s.digest]; !ok {
			groupOf[s.digest] = len(groups)
			groups = append(groups, nil)
		}
		groups[groupOf[s.digest]] = append(groups[groupOf[s.digest]], s.label())
	}
	return slices.DeleteFunc(groups, func(names []string) bool { return len(names) == 1 })
}

// sameSourcesText returns a line for each such group. It is for the teacher alone.
func (r report) sameSourcesText() string {
	var lines strings.Builder
	for _, names := range r.sameSources() {
		fmt.Fprintf(&lines, "The same sources, apart from spacing: %s\n", text.List(names, "and"))
	}
	return wrapToPage(lines.String())
}

// withSameAs adds to the rows of a CSV, which has a header and then the suites, a column
// that names the others with the same sources. Where there are none it adds nothing.
func (r report) withSameAs(rows [][]string) [][]string {
	others := map[string][]string{}
	for _, names := range r.sameSources() {
		for i, name := range names {
			others[name] = slices.Concat(names[:i], names[i+1:])
		}
	}
	if len(others) == 0 {
		return rows
	}
	rows[0] = append(rows[0], "same_as")
	for i, s := range r.suites {
		rows[i+1] = append(rows[i+1], spreadsheet.Text(strings.Join(others[s.label()], ", ")))
	}
	return rows
}
