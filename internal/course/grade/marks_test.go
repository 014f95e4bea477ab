package grade

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"parlor/internal/course/child/childtest"
)

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// wantAll ignores the width of spaces.
func wantAll(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestClassFolder(t *testing.T) {
	inFolder(t, map[string]string{
		"a.txt": "# points: 3\n" + good, "b.txt": "# hidden\n# Strict.\n$ parlor shout --strict\n" + dialogue,
		"class/o'neil, jo/source": "echo", "class/=1+1/source": "status 1", "class/007/notes": "", "class/.git/x": "", "class/list": "",
	})
	childtest.NothingLeft(t)
	o := Options{
		Class: "class", Build: childtest.Command("compile"), Programs: []string{childtest.Command("as named") + " {student}/built"},
		CSV: "marks.csv", JUnit: "marks.xml", Exact: true,
	}
	_, got := check(t, o, ".")
	wantAll(t, got, "== 007 NO MARK: it earned nothing FAIL every test: the build ended with exit status 1 error: no source"+" == =1+1",
		"Warning: list is not marked", "007 - - look at this one =1+1 1/2 25% 1 crash o'neil, jo 2/2 100% none")
	const want = `student,points,max_points,percent,failures,a.txt,b.txt,id,late
'007,,4,,look at this one,,,,
'=1+1,1,4,25,1 crash,0,1,,
"o'neil, jo",4,4,100,none,3,1,,
`
	if got := read(t, "marks.csv"); got != want {
		t.Errorf("the CSV is:\n%s", got)
	}
	wantAll(t, read(t, "marks.xml"), `errors="0" time="`, ">crash: the program crashed: it ended with exit status 1 stderr: EOFError")
}

func TestCommentsThatMarkATest(t *testing.T) {
	for want, comments := range map[string][]string{
		"true 1":  {"hidden", "Hidden: true", "hidden = yes", "hidden test", "[HIDDEN]", "# hidden.", "visibility: hidden"},
		"false 1": {"hidden: false", "hidden no"},
		"false 7": {"points: 7", "Points 7", "points=7", "7 points", "pts: 7"},
		"topic":   {"Hidden mines", "Hidden, marked and open cells", "hidden-cell count", "hidden мины", "Points for a row", "100 points for a row", "Points"},
		"refused": {"hidden: maybe", "hidden, points: 2", "points 2, hidden", "hidden (a big board)", "points 2.5", "points -1", "points:"},
	} {
		for _, comment := range comments {
			read, err := parseTranscript("# " + comment + "\n" + good)
			got := fmt.Sprint(read.hidden, read.points)
			if err != nil && strings.HasPrefix(err.Error(), "line 1: ") {
				got = "refused"
			} else if read.topic == comment && got == "false 1" {
				got = "topic"
			}
			if got != want {
				t.Errorf("# %s: got %s, want %s", comment, got, want)
			}
		}
	}
}

func TestPointsInJSON(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": "# points: 3\n" + good, "b.txt": good + "More\n"})
	_, got := check(t, Options{JSON: true}, ".")
	wantAll(t, got, `"failed":1,"points":3,"max_points":4`, `true,"points":3,"max_points":3`, `false,"points":0,"max_points":1`)
}

func TestHiddenTestTellsOnlyTopicAndVerdict(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": "# points: 2\n# hidden\n# The topic\n$ parlor shout\nsecret\nInput [word]: secret\n"})
	for _, programs := range [][]string{nil, {childtest.Command("leak")}, {childtest.Command("echo")}} {
		for _, show := range []bool{false, true} {
			o := Options{Programs: programs, ShowHidden: show, JUnit: "r.xml", Gradescope: "r.json"}
			_, text := check(t, o, ".")
			o.JSON = true
			_, object := check(t, o, ".")
			for _, got := range []string{text, object, read(t, "r.xml"), read(t, "r.json")} {
				if tells := strings.Contains(got, "secret") || strings.Contains(got, "status 77"); tells != show || !strings.Contains(got, "The topic") {
					t.Errorf("with --show-hidden %v:\n%s", show, got)
				}
			}
		}
	}
}

func TestNobodyInheritsAChangedFolder(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": "$ parlor shout board\n" + dialogue, "board": "+"})
	childtest.NothingLeft(t)
	overwrite, add := childtest.Command("meddle", "board"), childtest.Command("meddle", "new")
	if passed, got := check(t, Options{Jobs: 1, Programs: []string{childtest.Command("echo"), overwrite, add, add}}, "."); !passed {
		t.Error(got)
	}
}
