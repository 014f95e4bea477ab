package gradebook

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/course/class"
)

var hw = Assignment{Title: "hw", MaxPoints: 100}

// A course is a download that is being given back.
type course struct {
	*Book
	students []class.Student
	warnings []string
}

// openCourse opens a download of empty files, with a worksheet unless that is "".
func openCourse(t *testing.T, a Assignment, worksheet string, paths ...string) (*course, error) {
	t.Helper()
	dir := t.TempDir()
	write := func(path, content string) string {
		path = filepath.Join(dir, path)
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		return path
	}
	for _, path := range paths {
		write("class/"+path, "")
	}
	if worksheet != "" {
		worksheet = write("worksheet.csv", worksheet)
	}
	download, err := class.Open(filepath.Join(dir, "class"), class.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	c := &course{}
	c.Book, err = Open(download, a, worksheet, func(message string) { c.warnings = append(c.warnings, message) })
	c.students = download.Students
	return c, err
}

func newCourse(t *testing.T, worksheet string, paths ...string) *course {
	t.Helper()
	c, err := openCourse(t, hw, worksheet, paths...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// wantCSV gives points by name, and no mark to the others.
func (c *course) wantCSV(t *testing.T, points map[string]int, want string) {
	t.Helper()
	var marks []Mark
	for _, s := range c.students {
		earned, marked := points[s.Name]
		marks = append(marks, Mark{Student: s, Points: earned, Unmarked: !marked})
	}
	if diff := cmp.Diff(want, c.CSV(marks)); diff != "" {
		t.Error(diff)
	}
}

func (c *course) wantLetters(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, s := range c.students {
		for _, letter := range c.Letters(s) {
			got = append(got, letter.Name)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// wantWarnings takes a part of each.
func (c *course) wantWarnings(t *testing.T, want ...string) {
	t.Helper()
	if !slices.EqualFunc(c.warnings, want, strings.Contains) {
		t.Errorf("the warnings are %q, want %q", c.warnings, want)
	}
}

func TestAPlainClass(t *testing.T) {
	c := newCourse(t, "", "Zoë Ng/a.c", "a;=1+1.c", "Cy.zip")
	c.wantCSV(t, map[string]int{"Zoë Ng": 95, "a;=1+1": 0},
		"\ufeffstudent,points,max_points\nCy,,100\nZoë Ng,95,100\n\"a;'=1+1\",0,100\n")
	c.wantLetters(t, "Cy.txt", "Zoë Ng.txt", "a;=1+1.txt")
	c.WarnOfLetters(c.students)
	c.wantWarnings(t)
}

func TestAWorksheetThatDoesNotFit(t *testing.T) {
	const canvas, moodle = "ada_11_501_a.c", "Ada_11_assignsubmission_file/a.c"
	for _, test := range []struct{ download, worksheet, want string }{
		{"ada/a.c", "Identifier,Grade\n", "as Canvas or Moodle downloads it"},
		{canvas, "Identifier,Grade\nParticipant 11,\n", "the class is from Canvas"},
		{canvas, "Student,ID,Section,Final Score (2027)\nAda,11,A,\n", "no assignment's column"},
		{canvas, "Student,ID,Section,Lab (1),Quiz (2)\nAda,11,A,,\n", `"Lab (1)" or "Quiz (2)"`},
		{canvas, "Student,ID,Section,hw (1),HW (2)\nAda,11,A,,\n", `"hw (1)" or "HW (2)"`},
		{canvas, "Student,ID,Section,hw (1)\nBo,12,A,\n", "nobody who handed in"},
		{canvas, "Student,ID,Section,hw (1)\nAda,11\n", "cut short"},
		{canvas, "Student,ID,Section,hw (1)\n  Points Possible,,,20.00\nAda,11,A,\n", "--out-of 20"},
		{moodle, "Student,ID,Section,hw (1)\nAda,11,A,\n", "the class is from Moodle"},
		{moodle, "ID,Name,Bewertung\nTeilnehmer/in11,Ada,\n", "English"},
		{moodle, "Identifier,Full name,Grade,Scale\nParticipant 11,Ada,,Good\n", "scale"},
		{moodle, "Identifier,Full name,Grade\nParticipant 11,Zo\xeb,\n", "UTF-8"},
		{moodle, "Identifier;Full name;Grade;Maximum Grade\nParticipant 11;Ada;;10,00\n", "--out-of 10"},
		{"Owls_11_assignsubmission_file/a.c", "Identifier,Full name,Grade\nParticipant 11,Ada,\n", "nobody who handed in"},
	} {
		_, err := openCourse(t, hw, test.worksheet, test.download)
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), "worksheet.csv") {
			t.Errorf("%q: got %v, want %q", test.worksheet, err, test.want)
		}
	}
}

func TestTestsMayBeWorthLessThanTheAssignment(t *testing.T) {
	c := newCourse(t, "Student,ID,Section,hw (1)\nPoints Possible,,,120\nAda,11,A,\n", "ada_11_501_a.c")
	c.wantWarnings(t, "out of 120 in Canvas, but the tests are out of 100")
}
