package grade

import (
	"io"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"parlor/internal/course/child/childtest"
)

// inClass runs the rest of a test beside the assignment and a class, whose files hold their roles.
func inClass(t *testing.T, roles map[string]string) Options {
	files := assignment()
	for name, role := range roles {
		files["class/"+name] = role
	}
	inFolder(t, files)
	cost := 5
	return Options{
		Class:     "class",
		Programs:  []string{childtest.Command("as named") + " {student}/role"},
		SlipCost:  &cost,
		Gradebook: "marks.csv",
		Feedback:  "back",
	}
}

func TestGradebookAndFeedback(t *testing.T) {
	o := inClass(t, map[string]string{
		"ada_11_501_role":      "sloppy",
		"bob_LATE_12_502_role": "sloppy: status",
		"cy_13_503_role":       "sloppy: wrong",
	})
	check(t, o, "hw")
	wantAll(t, read(t, "marks.csv"), "Section,hw Points Possible,,,,,100 ada,11,,,,100 bob,12,,,,95 cy,13,,,,75")
	wantAll(t, read(t, "back/ada_11_501_feedback.txt"), "ada: 100 of 100 points")
	wantAll(t, read(t, "back/bob_LATE_12_502_feedback.txt"),
		"bob: 95 of 100 points Every output was right, but the exit status was 10", "(this costs 5 points)")
	wantAll(t, read(t, "back/cy_13_503_feedback.txt"), "cy: 75 of 100 points", "topic: A long word")
	if got := read(t, "back/cy_13_503_feedback.txt"); strings.Contains(got, "PASS") {
		t.Errorf("the passes bury the failure:\n%s", got)
	}
	wantAll(t, read(t, "back/cy_13_503_feedback.txt"), "3 of 4 tests passed.")
}

func TestFeedbackHoldsNoHiddenInput(t *testing.T) {
	o := inClass(t, map[string]string{"ada/role": "leak", "bob/role": "sloppy: wrong case"})
	o.ShowHidden = true
	_, report := check(t, o, "hw")
	wantAll(t, report, "secret")
	for _, name := range []string{"back/ada.txt", "back/bob.txt"} {
		if got := read(t, name); strings.Contains(strings.ToLower(got), "secret") {
			t.Errorf("%s tells a hidden input:\n%s", name, got)
		}
	}
}

func TestNineStudentsFitTwoScreens(t *testing.T) {
	o := inClass(t, map[string]string{
		"a/role": "sloppy", "b/role": "sloppy: status", "c/role": "sloppy: end",
		"d/role": "sloppy: case", "e/role": "sloppy: spacing", "f/role": "sloppy: wrong",
		"g/role": "silent", "h/role": "garbage", "i/role": "leak",
	})
	_, got := check(t, o, "hw")
	if lines := strings.Count(got, "\n"); lines > 48 {
		t.Errorf("the report has %d lines:\n%s", lines, got)
	}
	wantAll(t, got, "a 4/4 100% none b 4/4 95% exit-status slip", "f 3/4 75% 1 wrong-output g - - look at this one")
}

func TestABriefReportKeepsTheCureAndDropsTheRest(t *testing.T) {
	build := failure{stderr: "a.c:1: error\n 1 | int\nb.c:2: error\nhint: mend it", beforeTests: true}
	if got := build.briefDetails(); got != "a.c:1: error\nhint: mend it\n" {
		t.Errorf("of a build: got %q", got)
	}
	segfault := failure{reason: crash, hints: []string{"a null pointer"}, unbuffered: true}
	if got := segfault.briefDetails(); got != "hint: a null pointer\n" {
		t.Errorf("of a crash: got %q", got)
	}
}

func TestSourceCodeAsTheProgramOfAClass(t *testing.T) {
	o := inClass(t, map[string]string{"ada/main.c": "int main;"})
	o.Programs = []string{"{student}/main.c"}
	_, got := check(t, o, "hw")
	wantAll(t, got, "hint: --program names source code; leave it out")
}

func TestABuildThatWasWrittenForAShell(t *testing.T) {
	o := inClass(t, map[string]string{"ada/role": "sloppy"})
	o.Build = childtest.Command("sloppy", "path", "*.c")
	_, got := check(t, o, "hw")
	wantAll(t, got, "hint: no shell runs the command, so *.c means nothing")
}

func TestADownloadInPlaceOfTheTests(t *testing.T) {
	_, err := Run(t.Context(), []string{"submissions.zip"}, Options{}, shouter, io.Discard, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "give --class ZIP") {
		t.Errorf("got %v", err)
	}
}

func TestAStudentToLookAtHasNoMark(t *testing.T) {
	o := inClass(t, map[string]string{"ada/board.c": "int board;"})
	o.Programs = nil
	o.CSV = "all.csv"
	passed, got := check(t, o, "hw")
	if passed {
		t.Error("a class with a student to look at has passed")
	}
	wantAll(t, got, "NO MARK: found no main program", "ada - - look at this one")
	wantAll(t, read(t, "marks.csv"), "ada,,100")
	wantAll(t, read(t, "all.csv"), "ada,,100,,look at this one")
	wantAll(t, read(t, "back/ada.txt"), "ada: not marked yet")
}

func TestAReportOverwritesNoTestAndNoOtherReport(t *testing.T) {
	base := inClass(t, map[string]string{"ada/role": "sloppy"})
	unused := fstest.MapFS{"test.txt": {Data: []byte("$ parlor shout --board board.txt\n" + dialogue)}, "board.txt": {Data: []byte("..")}}
	if err := os.CopyFS("unused", unused); err != nil {
		t.Fatal(err)
	}
	for want, change := range map[string]func(*Options){
		"--csv would overwrite a test":                    func(o *Options) { o.CSV = "hw/public/a.txt" },
		"--junit would overwrite a test":                  func(o *Options) { o.JUnit = "hw/hidden/d.txt" },
		"--gradebook would overwrite the report of --csv": func(o *Options) { o.CSV = "./marks.csv" },
		"--feedback would overwrite the report of --csv":  func(o *Options) { o.CSV = "back/ada.txt" },
		"--gradebook would overwrite the class":           func(o *Options) { o.Gradebook = "class" },
		"--csv would overwrite a file of the class":       func(o *Options) { o.CSV = "class/ada/role" },
		"--csv would overwrite a file that is no report":  func(o *Options) { o.CSV = "unused/board.txt" },
		"--feedback needs a folder of its own":            func(o *Options) { o.Feedback = "hw" },
		"--feedback needs a folder outside the class":     func(o *Options) { o.Feedback = "class/back" },
	} {
		o := base
		change(&o)
		_, err := Run(t.Context(), []string{"hw/public"}, o, shouter, io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for name, content := range assignment() {
		if read(t, name) != content {
			t.Errorf("%s changed", name)
		}
	}
}

func TestALinkedHiddenFolderCounts(t *testing.T) {
	inFolder(t, assignment())
	if err := os.Rename("hw/hidden", "vault"); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../vault", "hw/hidden"); err != nil {
		t.Skip(err)
	}
	_, got := check(t, Options{Programs: sloppyProgram("")}, "hw")
	wantAll(t, got, "100 of 100 points")
}
