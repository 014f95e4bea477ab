package decisions

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/course/class"
	"parlor/internal/testkit/rulestest"
)

var (
	ada      = class.Student{Name: "Ada Byron", ID: "11"}
	zoe      = class.Student{Name: "Zoë", ID: "12"}
	bond     = class.Student{Name: "007"}
	students = []class.Student{ada, zoe, bond}
)

const header = "student,id,why,main,points,comment\n"

func fileWith(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "decisions.csv")
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFileReadsAsASpreadsheetSavesIt(t *testing.T) {
	want := map[string]Decision{
		"Ada Byron": {Main: "a.py", Penalty: 10},
		"Zoë":       {Points: new(0), Comment: "Late, sorry"},
		"007":       {},
	}
	for name, content := range map[string]string{
		"plain":            header + "Ada Byron,11,,a.py,-10,\nZoë,12,why,,0,\"Late, sorry\"\n'007,,,,,\n",
		"semicolons":       "\ufeffstudent;id;why;main;points;comment\r\nAda Byron;11;;a.py;-10,00;\r\nZoë;12;;;0;Late, sorry\r\n007;;;;;\r\n;;;;;\r\n",
		"columns moved":    "Points\tnote\tStudent\tComment\tMain\n−10\tx\t ada  byron\t\ta.py\n0\t\tZoe\u0308\tLate, sorry\n\t\t007",
		"only IDs":         header + ",11,,a.py,-10\n12,,,,0,\"Late, sorry\"\n007\n",
		"spoilt by saving": header + "Ada Byron,1.1E+01,,a.py,-10\nZo\xeb,12,,,0,\"Late, sorry\"\n007\n",
		"a second row":     header + "Ada Byron,11,why\nAda Byron,,,a.py,-10\nZoë,,,,0,\"Late, sorry\"\nZoë\n007\n",
	} {
		got, err := Read(fileWith(t, content), students)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestABadFileIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		header + "Ada Byrom,,,,5":           "did you mean Ada Byron?",
		header + ",99,,,5":                  `no student has the ID "99"`,
		header + "Ada Byron,12,,,5":         `"12" is not the ID of Ada Byron`,
		header + "Ada Byron,99,,,5":         `"99" is not the ID of Ada Byron`,
		header + "Zoë,,,,5\n12,,,,6":        "Zoë: two rows are filled in",
		header + "Zoë,,,,80%":               "give a whole number",
		header + "Zoë,,,,+5":                "give a whole number",
		header + "Zoë,,,,5,Good, but late":  "more cells than there are headings",
		header + "Ada Byron,,,,5,Tr\xe8s":   "save it as CSV UTF-8",
		header + "Zo\xeb,,,,5":              "save it as CSV UTF-8",
		"student,mark\nZoë,5":               "no file of decisions",
		"student,points,max_points\nZoë,5,": "no file of decisions",
	} {
		if _, err := Read(fileWith(t, content), students); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestAskingChangesNothingThatWasTyped(t *testing.T) {
	questions := []Question{{Student: ada, Why: "no main"}, {Student: bond, Why: "=1, or 2"}}
	for before, added := range map[string]string{
		"": header + "Ada Byron,11,no main,,,\n'007,,\"'=1, or 2\",,,\n",
		"\ufeffPoints;student;mine;why\r\n\"-10\"; ada byron;=A1;old": "\r\n;'007;;\"'=1, or 2\"\r\n",
		header + "007\n11,,,,5,\"a\nb\"":                              "",
	} {
		path := fileWith(t, before)
		for range 2 {
			err := Ask(path, students, questions)
			if got := string(rulestest.Must(os.ReadFile(path))); err != nil || got != before+added {
				t.Errorf("%q becomes %q, with error %v", before, got, err)
			}
		}
	}
}

func TestMark(t *testing.T) {
	for want, d := range map[int]Decision{8: {}, 5: {Penalty: 3}, 0: {Penalty: 10}, 12: {Points: new(12)}} {
		if got := d.Mark(8); got != want {
			t.Errorf("%+v gives %d, want %d", d, got, want)
		}
	}
}
