package wording

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// games are the tests of a small game. After a prompt stands what is typed.
var games = []string{
	"W.B\nLevel: 1\nWhite to move\nInput: 1\nError: bad-step\nInput: 2\n.WB\nLevel: 1\nBlack to move\nInput: ",
	"W.B\nLevel: 1\nWhite to move\nInput: 3\nError: not-your-pawn\nInput: 4\n..W\nLevel: 1\nWhite wins\nGame over",
	"WB.\nLevel: 1\nWhite to move\nInput: 1\nError: bad-step\nInput: 5\nB..\nLevel: 2\nBlack wins\nGame over",
	"WB.\nLevel: 1\nWhite to move\nInput: 3\nError: not-your-pawn\nInput: 6\n.BW\nLevel: 1\nBlack to move\nInput: 7\nB.W\nLevel: 1\nBlack wins\nGame over",
	"BW.\nLevel: 1\nWhite to move\nInput: 8\nW..\nLevel: 1\nWhite wins\nGame over",
}

// outputs returns what a program prints that makes the replacements. ^ and $ stand for the start and the end.
func outputs(tests []string, echo bool, replacements ...string) []Output {
	var all []Output
	for _, test := range tests {
		var o Output
		got := "^"
		for text := range strings.SplitSeq(test, "\n") {
			typed, isPrompt := strings.CutPrefix(text, "Input: ")
			if isPrompt {
				o.Want = append(o.Want, Line{Text: "Input:", Prompt: true, Typed: typed})
			} else {
				o.Want = append(o.Want, Line{Text: text})
			}
			if isPrompt && !echo {
				got += "Input: "
			} else {
				got += text + "\n"
			}
		}
		o.Got = strings.NewReplacer(append(replacements, "^", "", "$", "")...).Replace(got + "$")
		all = append(all, o)
	}
	return all
}

// verdicts gives for each test the number of its slips, or x if it is still wrong.
func verdicts(tests []string, echo bool, replacements ...string) string {
	right, given := outputs(tests, echo), outputs(tests, echo, replacements...)
	var verdicts string
	for i, m := range Mend(given) {
		if len(m.Slips) == 0 {
			m.Text = given[i].Got
		}
		if flatten(m.Text) == flatten(right[i].Got) {
			verdicts += fmt.Sprint(len(m.Slips))
		} else {
			verdicts += "x"
		}
	}
	return verdicts
}

func TestWhatIsForgiven(t *testing.T) {
	for _, test := range []struct {
		name, want   string
		replacements []string
	}{
		{"nothing", "00000", nil},
		{"a greeting", "11111", []string{"^", "Welcome!\n"}},
		{"a banner", "11111", []string{"^", "=====\nPAWNS v1.2\n=====\n\nType a number.\n\n"}},
		{"a farewell", "11111", []string{"$", "\nPress Enter to exit"}},
		{"a line before each prompt", "11111", []string{"Input: ", "Think well\nInput: "}},
		{"a full stop after two lines", "11111", []string{"to move", "to move."}},
		{"a prompt with no colon", "11111", []string{"Input: ", "Input "}},
		{"a longer prompt", "11111", []string{"Input: ", "Input: (1-9) > "}},
		{"another prompt", "11111", []string{"Input: ", "> "}},
		{"no hyphens", "11110", []string{"-", " "}},
		{"other words for two lines", "11111", []string{" to move", "'s turn"}},
		{"other words round a number", "11111", []string{"Level:", "Stage"}},
		{"no last line", "01111", []string{"Game over\n", ""}},
		{"no level, where it stays at 1", "11x11", []string{"Level: 1\n", "", "Level: 2\n", ""}},
		{"no level but the second", "11x11", []string{"Level: 1\n", ""}},
		{"an error's words after another prompt", "21211", []string{"Input: ", "Your move? ", "Error: bad-step", "Too far!"}},
		{"a hint before other words", "22222", []string{"White to move", "Think\nWhite plays", "Black to move", "Think\nBlack plays"}},
		{"four edits", "34443", []string{"^", "Hi\n", "Input: ", "? ", "-", " ", "Game over", "The end"}},
		{"a fifth edit", "4xxxx", []string{"^", "Hi\n", "Input: ", "? ", "-", " ", "Level:", "Stage", "Game over", "The end"}},

		{"another cell", "xx000", []string{"W.B", "W.W"}},
		{"a full stop after a row", "xx000", []string{"W.B", "W.B."}},
		{"another number", "xxxxx", []string{"Level: 1", "Level: 0"}},
		{"a number lost", "xxxxx", []string{"Level: 1", "Level", "Level: 2", "Level"}},
		{"another expected line", "0x00x", []string{"White wins", "Black to move"}},
		{"the same with a stop", "0x00x", []string{"White wins", "Black wins."}},
		{"the sides swapped", "xxxxx", []string{"White to move", "Black's turn", "Black to move", "White's turn"}},
		{"one error for all", "xxxx0", []string{"bad-step", "illegal", "not-your-pawn", "illegal"}},
		{"no errors", "xxxx0", []string{"Error: bad-step\n", "", "Error: not-your-pawn\n", ""}},
		{"no winner", "0xxxx", []string{"White wins\n", "", "Black wins\n", ""}},
		{"a last line that is only sometimes missing", "00xx0", []string{"Black wins\nGame over", "Black wins"}},
		{"a line said twice", "0xxxx", []string{"Game over", "Game over\nGame over"}},
		{"a line that one test adds", "0x000", []string{"..W\n", "..W\nToo many pawns\n"}},
		{"a greeting and a wrong cell", "1x111", []string{"^", "Hi\n", "..W", ".W."}},
	} {
		for _, echo := range []bool{false, true} {
			if got := verdicts(games, echo, test.replacements...); got != test.want {
				t.Errorf("%s, with echo %v: got %s, want %s", test.name, echo, got, test.want)
			}
		}
	}
}

func TestAnAnswerIsNoWording(t *testing.T) {
	for _, test := range []struct {
		name, want          string
		tests, replacements []string
	}{
		{"a label", "11", []string{"The sum is 5", "The sum is -7"}, []string{"The sum is", "Sum ="}},
		{"a greeting by name", "11", []string{"Hello, Ada", "Hello, Bo"}, []string{"Hello,", "Hi"}},
		{"a lost sign", "0x", []string{"The sum is 5", "The sum is -7"}, []string{"-", ""}},
		{"no sum", "xx", []string{"Adding\nSum 5", "Adding\nSum 7"}, []string{"Sum 5\n", "", "Sum 7\n", ""}},
		{"no verdict", "xxxx", []string{"1\nodd one", "2\neven", "3\nodd one", "4\neven"}, []string{"odd one\n", "", "even\n", ""}},
		{"most of the text", "xx", []string{"Adding\nPlease wait\n5", "Adding\nPlease wait\n7"}, []string{"Adding\nPlease wait\n", ""}},
		{"a wrong word", "xx", []string{"olleh", "dlrow"}, []string{"olleh", "hello", "dlrow", "world"}},
		{"a wrong order", "xx", []string{"ant bee", "cat dog"}, []string{"ant bee", "bee ant", "cat dog", "dog cat"}},
		{"a number too many", "xx", []string{"2\n3", "2\n3\n5"}, []string{"^", "1\n"}},
		{"a greeting in the only test", "1", []string{"Sum 5"}, []string{"^", "Welcome\n"}},
		{"a wrong word in the only test", "x", []string{"olleh"}, []string{"olleh", "hello"}},
	} {
		if got := verdicts(test.tests, false, test.replacements...); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestCaseAndSpacingStayAsPrinted(t *testing.T) {
	got := Mend(outputs(games, false, "^", "Hi\n\n", "Level: ", "level:"))[4]
	const want = "BW.\nlevel:1\nWhite to move\nInput: W..\nlevel:1\nWhite wins\nGame over\n"
	if got.Text != want || len(got.Slips) != 1 || got.Slips[0] != (Slip{Actual: "Hi"}) {
		t.Errorf("got %+v", got)
	}
}

func TestAMissingLastLineGetsALineOfItsOwn(t *testing.T) {
	got := Mend(outputs(games, false, "\nGame over\n", ""))[4].Text
	if !strings.HasSuffix(got, "\nWhite wins\nGame over\n") {
		t.Errorf("got %q", got)
	}
}

func TestNoOutputIsMendedIntoOtherCellsOrNumbers(t *testing.T) {
	parts := []string{"W.B", ".WB", "B..", "Level: 1", "Level: 2", "wins", "White", "Input: ", "\n", "Game over", "^", "$"}
	others := append([]string{"", "Hi\n", "\xff", "İ", "."}, parts[:10]...)
	rapid.Check(t, func(t *rapid.T) {
		var replacements []string
		for range 3 {
			replacements = append(replacements, rapid.SampledFrom(parts).Draw(t, "old"), rapid.SampledFrom(others).Draw(t, "new"))
		}
		given := outputs(games, false, replacements...)
		for i, m := range Mend(given) {
			for _, kept := range []string{"W.B", ".WB", "B..", "2"} {
				if strings.Count(m.Text, kept) > strings.Count(given[i].Got, kept) {
					t.Fatalf("%q is mended into %q", given[i].Got, m.Text)
				}
			}
		}
	})
}
