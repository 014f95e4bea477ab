package grade

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"parlor/internal/course/child/childtest"
)

// sloppy plays shout with these faults, and returns its exit status.
func sloppy(faults []string) int {
	if slices.Contains(faults, "path") {
		here, _ := os.Getwd()
		fmt.Fprintf(os.Stderr, "cannot open %s/rules\n", here)
		return 2
	}
	var right strings.Builder
	shout(os.Stdin, &right, false)
	output := right.String()
	if slices.Contains(faults, "case") {
		output = strings.ReplaceAll(output, "Shout", "shout")
	}
	if slices.Contains(faults, "spacing") {
		output = strings.ReplaceAll(output, "Error: ", "Error:")
	}
	if slices.Contains(faults, "wrong") {
		output = strings.ReplaceAll(output, "SECRET", "SECRETS")
	}
	if slices.Contains(faults, "debug") {
		output = strings.ReplaceAll(output, "]: ", fmt.Sprintf("]: read %d bytes\n", len(output)))
	}
	if slices.Contains(faults, "prompt") {
		output = strings.ReplaceAll(output, "Input [word]: ", "Word? ")
	}
	if slices.Contains(faults, "colour") {
		output = strings.ReplaceAll(output, "]: ", fmt.Sprintf("]: \x1b[1m%s", strings.Repeat("=", len(output)%7)))
	}
	if slices.Contains(faults, "stderr") {
		fmt.Fprint(os.Stderr, "Input [word]: Input [word]: ")
		output = strings.ReplaceAll(output, "Input [word]: ", "")
	}
	if slices.Contains(faults, "bye") {
		output += "\nBye\n"
	}
	if slices.Contains(faults, "greeting") {
		output = "Welcome!\n\n" + output
	}
	fmt.Print(output)
	if slices.Contains(faults, "valgrind") {
		fmt.Fprint(os.Stderr, "==7== 8 bytes in 1 blocks are definitely lost in loss record 1 of 1\n"+
			"==7==    at 0x48417B4: malloc (vg_replace_malloc.c:381)\n==7== ERROR SUMMARY: 1 errors from 1 contexts\n")
		return 9
	}
	if slices.Contains(faults, "valgrind-clean") {
		fmt.Fprintln(os.Stderr, "==7== ERROR SUMMARY: 0 errors from 0 contexts")
		return 9
	}
	if slices.Contains(faults, "leak") {
		fmt.Fprintln(os.Stderr, "==7==ERROR: LeakSanitizer: detected memory leaks")
		return 23
	}
	if slices.Contains(faults, "overflow") {
		fmt.Fprintln(os.Stderr, "main.c:9:4: runtime error: signed integer overflow")
	}
	if slices.Contains(faults, "end") {
		childtest.Flood(os.Stdout)
	}
	if slices.Contains(faults, "status") {
		return 10
	}
	return 0
}

// assignment returns four tests, worth 100 points. The last is hidden.
func assignment() map[string]string {
	secret := strings.NewReplacer("hi\n", "secret\n", "HI\n", "SECRET\n").Replace(good)
	return map[string]string{
		"hw/public/a.txt": "# points: 25\n" + good,
		"hw/public/b.txt": "# points: 25\n" + good,
		"hw/public/c.txt": "# points: 25\n" + good,
		"hw/hidden/d.txt": "# points: 25\n# hidden\n# A long word\n" + secret,
	}
}

func sloppyProgram(faults string) []string {
	return []string{childtest.Command("sloppy", strings.Fields(faults)...)}
}

func TestASlipIsToldOnceAndFirst(t *testing.T) {
	inFolder(t, assignment())
	for fault, cure := range map[string]string{
		"status":  "Every output was right, but the exit status was 10: end main with return 0",
		"end":     "Every output was right, but the program did not stop at the end of its input: test each read",
		"case":    "Every output was right, but the letter case differed: copy the capitals exactly",
		"spacing": "Every output was right, but the spacing differed: copy the spaces",
	} {
		passed, got := check(t, Options{Programs: sloppyProgram(fault), Exact: true}, "hw")
		unwrapped := strings.ReplaceAll(got, "\n    ", " ")
		if passed || !strings.HasPrefix(unwrapped, cure) || strings.Count(unwrapped, "\n") > 4 {
			t.Errorf("%s: passed %v:\n%s", fault, passed, got)
		}
		wantAll(t, got, "(this fails 4 tests)", " 0 of 100 points 0 passed, 4 failed")
	}
}

func TestASlipCostsFivePercentRoundedUp(t *testing.T) {
	for points, want := range map[int]string{100: "95 of 100", 21: "19 of 21", 2: "1 of 2"} {
		inFolder(t, map[string]string{"a.txt": fmt.Sprintf("# points: %d\n%s", points, good)})
		_, got := check(t, Options{Programs: sloppyProgram("greeting")}, ".")
		wantAll(t, got, want+" points 1 passed, 0 failed")
	}
}

func TestSlipCost(t *testing.T) {
	inFolder(t, assignment())
	for _, test := range []struct {
		faults       string
		cost, points int
	}{
		{"", 5, 100},
		{"status", 5, 95},
		{"end", 5, 95},
		{"case", 5, 95},
		{"spacing", 5, 95},
		{"status case spacing", 5, 85},
		{"prompt", 5, 95},
		{"greeting", 5, 95},
		{"greeting prompt status case", 5, 80},
		{"greeting wrong", 5, 70},
		{"valgrind", 5, 0},
		{"valgrind-clean", 5, 95},
		{"status", 0, 100},
		{"status case", 80, 0},
		{"leak", 5, 0},
		{"overflow status", 5, 95},
		{"wrong", 5, 75},
		{"wrong status", 5, 70},
		{"wrong end case", 5, 65},
	} {
		passed, got := check(t, Options{Programs: sloppyProgram(test.faults), SlipCost: &test.cost}, "hw")
		want := fmt.Sprintf("\n%d of 100 points\n", test.points)
		if !strings.Contains(got, want) || passed != (test.points == 100) {
			t.Errorf("%+v: passed %v:\n%s", test, passed, got)
		}
	}
}

func TestOneMistakeInEveryTestIsToldOnce(t *testing.T) {
	files := map[string]string{}
	for _, word := range []string{"a", "bb", "ccc"} {
		files[word+".txt"] = strings.NewReplacer("hi\n", word+"\n", "HI\n", strings.ToUpper(word)+"\n").Replace(good)
	}
	inFolder(t, files)
	for _, fault := range []string{"debug", "path", "colour"} {
		_, got := check(t, Options{Programs: sloppyProgram(fault), Exact: true}, ".")
		if !strings.HasPrefix(got, "FAIL every test") || strings.Count(got, "FAIL") != 1 {
			t.Errorf("%s:\n%s", fault, got)
		}
	}
}

func TestTheTrueCauseIsNamed(t *testing.T) {
	inFolder(t, assignment())
	for fault, want := range map[string]string{
		"bye":             `print no more at the end (this fails 4 tests). expected nothing more, not "Bye"`,
		"valgrind":        "stderr: 8 bytes in 1 blocks are definitely lost in loss record 1 of 1 hint: valgrind found a leak",
		"greeting":        `copy the text exactly (this fails 4 tests). it added "Welcome!"`,
		"prompt":          `expected "Input [word]:", not "Word?"`,
		"overflow status": "but the exit status was 10",
		"stderr":          `(this fails 4 tests). it printed "Input [word]:" on stderr; print it on stdout`,
		"path && ls":      "hint: no shell runs the command, so && means nothing",
	} {
		_, got := check(t, Options{Programs: sloppyProgram(fault), Exact: true}, "hw")
		wantAll(t, got, want)
	}
}

func TestACrashInEveryTestIsNoSlip(t *testing.T) {
	crashed := &failure{reason: crash, cause: "double free"}
	atPrompt := result{failure: crashed, slips: []slip{{slipID: slipID{kind: endOfInput}}}}
	for _, test := range []struct {
		name   string
		other  result
		isSlip bool
	}{
		{"also when the game is over", result{failure: crashed, endsGame: true}, false},
		{"only at the end of input", result{endsGame: true}, true},
		{"in another way", result{failure: &failure{reason: crash, cause: "assert"}, endsGame: true}, true},
		{"after playing on", result{failure: crashed, beneathSlips: &failure{}, endsGame: true}, true},
	} {
		s := suite{results: []result{atPrompt, test.other}}
		s.settle()
		if isSlip := len(s.charges()) > 0; isSlip != test.isSlip {
			t.Errorf("a crash %s: is a slip: %v", test.name, isSlip)
		}
	}
}

func TestAMovedCellIsNoSlip(t *testing.T) {
	want := []string{"|+   |", "Piece 0"}
	if !movesCells(want, []string{"| +  |", "Piece 0"}) {
		t.Error("a piece in the wrong cell is taken for spacing")
	}
	if movesCells(want, []string{"| +       |", "Piece  0"}) {
		t.Error("wider spacing is taken for a wrong move")
	}
}
