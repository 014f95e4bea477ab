package tetris

import (
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/tetris/bot"
	"parlor/internal/testkit/longtest"
	"parlor/rules"
)

// atTerminal returns the verdicts on a whole game, as a person gets them.
func atTerminal(t *testing.T, g tetrisGame) []game.Verdict {
	t.Helper()
	scope := game.Scope{Terminal: true, Progress: func(int, int) {}}
	for n := range g.At() {
		scope.Moves = append(scope.Moves, n+1)
	}
	review, err := g.Review(t.Context(), scope)
	if err != nil {
		t.Fatal(err)
	}
	return review.Verdicts
}

func TestAVerdictSaysWhereThePieceBelonged(t *testing.T) {
	for _, test := range []struct{ field, sequence, move, played, better string }{
		{"", "TO", "action 2 down", "the T pointing down in cols 3 to 5", "the T pointing up in cols "},
		{"+++++++++.\n+++++++++.", "IO", "right 3 down", "the I flat in cols 6 to 9", "the I "},
		{"....+.....", "OI", "down", "the O in cols 4 and 5", "the O in cols "},
	} {
		v := atTerminal(t, play(t, 1, test.field, test.sequence, "start", test.move))[0]
		showsButtons := strings.HasSuffix(v.BetterAs, " ("+v.Better+")")
		if v.PlayedAs != test.played || !strings.HasPrefix(v.BetterAs, test.better) || !showsButtons {
			t.Errorf("got %+v, want %q and %q", v, test.played, test.better)
		}
	}
}

func TestAPlainDropIsPreferredToATuck(t *testing.T) {
	g := play(t, 1, "++........\n+.........", "JO", "start", "action 2 down")
	if piped := reviewOf(t, g).Verdicts[0]; !strings.Contains(piped.Better, "tick") {
		t.Fatalf("the bot does not tuck: %+v", piped)
	}
	v := atTerminal(t, g)[0]
	better, err := rules.ParsePresses(v.Better)
	if err != nil || !bot.IsPlainDrop(better) || !strings.HasSuffix(v.Reason, "in the better place it makes none") {
		t.Errorf("got %+v", v)
	}
}

func TestATerminalChangesTheAdviceButNotWhatIsAMistake(t *testing.T) {
	var tucksPiped, tucksAtTerminal int
	for seed := range rules.Seed(longtest.Size(5, 200)) {
		g := randomGame(t, seed, 1)
		piped := reviewOf(t, g).Verdicts
		for i, v := range atTerminal(t, g) {
			if v.Cost != piped[i].Cost || v.Mistake() != piped[i].Mistake() {
				t.Errorf("seed %d: %+v is %+v through a pipe", seed, v, piped[i])
			}
			if !v.Mistake() {
				continue
			}
			line, _ := rules.ParsePresses(v.Better)
			if after, err := g.After(v.Move - 1).Position.Play(line); err != nil || after.Over() {
				t.Errorf("seed %d: %+v does not play on: %v", seed, v, err)
			}
			if strings.Contains(piped[i].Better, "tick") {
				tucksPiped++
			}
			if strings.Contains(v.Better, "tick") {
				tucksAtTerminal++
			}
		}
	}
	t.Logf("%d better lines have ticks through a pipe, and %d at a terminal", tucksPiped, tucksAtTerminal)
	if 2*tucksAtTerminal >= tucksPiped {
		t.Error("a terminal does not halve them")
	}
}

func TestAHintThatProvesTheEndIsNoEstimate(t *testing.T) {
	for field, proven := range map[string]bool{
		strings.Repeat("+++++++++.\n", 18): true,
		strings.Repeat("++++++++..\n", 18): false,
	} {
		hint, _ := play(t, 1, field, "OO", "start").Hint(t.Context())
		if hint.Estimate == proven || (hint.Reason == "every landing ends the game") != proven {
			t.Errorf("got %+v on\n%s", hint, field)
		}
	}
}
