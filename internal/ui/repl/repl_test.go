package repl

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/games/hexapawn"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/prompt"
)

// talk holds a game of Hexapawn as at a terminal. Ctrl-C strikes the work of the
// line with the given number, from 1.
func talk(t *testing.T, format Format, players, script string, interrupted int) string {
	setup := hexapawn.Kind.NewSetup(1)
	setup.Settings["players"] = players
	s, opening, err := commands.Open(opener.Opener{}, opener.New{Kind: &hexapawn.Kind, Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	line := -1 // the opening is work too
	interruptible := func() (context.Context, func()) {
		ctx, cancel := context.WithCancel(t.Context())
		line++
		if line == interrupted {
			cancel()
		}
		return ctx, cancel
	}
	var printed strings.Builder
	out := prompt.NewOutput(&printed)
	dialogue := NewGame(t.Context(), s, opening, Options{Format: format, Live: true, Interruptible: interruptible})
	source := prompt.NewTeletype(strings.NewReader(script), out, prompt.EchoLine)
	if err := prompt.Run(t.Context(), dialogue, source, out); err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?m)(^[+|].*\n)+`).ReplaceAllString(printed.String(), "(board)\n")
}

const never = -1

func TestLineIsAnsweredByOneObject(t *testing.T) {
	got := talk(t, JSON, "a,b", "line\n8 5\n", never)
	if objects := strings.Count(got, "\n"); objects != 3 {
		t.Errorf("the opening and two lines gave:\n%s", got)
	}
}

func TestEachPrinter(t *testing.T) {
	const refusal = "there is no cell 0; the cells run from 1 to 9."
	for format, want := range map[Format]string{
		Text: `Hexapawn: --size 3x3 --players a,b --seed 1
(board)
White (a) to move.
Input [from] [to]: 0 1
Error: ` + refusal + `
Input [from] [to]: history
No moves yet.
Input [from] [to]: resign
(board)
The game took 0 moves.
Result: Black (b) wins by resignation
Type review to see what could have gone better.
Input [new] or [quit]: 
`,
		Quiet: "Error: line 1: " + refusal + "\n(board)\nResult: Black (b) wins by resignation\n",
		JSON: `{"board":["BBB","...","WWW"],"turn":"white","over":false,"played":[],"seed":1}
{"board":["BBB","...","WWW"],"turn":"white","over":false,"error":"out-of-bounds","message":"` + refusal + `","played":[]}
{"board":["BBB","...","WWW"],"turn":"white","over":false,"played":[],"text":"No moves yet."}
{"board":["BBB","...","WWW"],"turn":"white","winner":"black","over":true,"result":"Black (b) wins by resignation","played":["resign"]}
`,
	} {
		if diff := cmp.Diff(want, talk(t, format, "a,b", "0 1\nhistory\nresign\n", never)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAStoppedPlayerWaitsForEnter(t *testing.T) {
	const stopped = "Input [Enter] to let random go on, or [command]: "
	want := "Input [from] [to]: 8 5\n(board)\nBlack (random) to move.\n" + stopped + "history\n  1. 8 5\n" +
		stopped + "1 5\nError: random is in turn; wait for that move.\n" + stopped + "\nBlack (random) plays "
	if got := talk(t, Text, "a,random", "8 5\nhistory\n1 5\n\n", 1); !strings.Contains(got, want) {
		t.Errorf("got:\n%s", got)
	}
}
