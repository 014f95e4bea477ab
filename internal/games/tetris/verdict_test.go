package tetris

import (
	"strings"
	"testing"

	"parlor/internal/games/tetris/bot"
	"parlor/internal/testkit/longtest"
	"parlor/rules"
)

func TestAVerdictSaysWhereThePieceBelonged(t *testing.T) {
	for _, test := range []struct{ field, sequence, move, played, better string }{
		{"", "TO", "action 2 down", "the T pointing down in cols 3 to 5", "the T pointing up in cols "},
		{"+++++++++.\n+++++++++.", "IO", "right 3 down", "the I flat in cols 6 to 9", "the I "},
		{"....+.....", "OI", "down", "the O in cols 4 and 5", "the O in cols "},
	} {
		v := reviewOf(t, play(t, 1, test.field, test.sequence, "start", test.move)).Verdicts[0]
		showsButtons := strings.HasSuffix(v.BetterAs, " ("+v.Better+")")
		if v.PlayedAs != test.played || !strings.HasPrefix(v.BetterAs, test.better) || !showsButtons {
			t.Errorf("got %+v, want %q and %q", v, test.played, test.better)
		}
	}
}

func TestAPlainDropIsPreferredToATuck(t *testing.T) {
	g := play(t, 1, "++........\n+.........", "JO", "start", "action 2 down")
	if choice := bot.Choose(g.After(1).Position.View()); bot.IsPlainDrop(choice) {
		t.Fatalf("the bot does not tuck: %s", choice)
	}
	v := reviewOf(t, g).Verdicts[0]
	better, err := rules.ParsePresses(v.Better)
	if err != nil || !bot.IsPlainDrop(better) || !strings.HasSuffix(v.Reason, "in the better place it makes none") {
		t.Errorf("got %+v", v)
	}
}

func TestABetterLinePlaysOnAndTucksLessThanTheBot(t *testing.T) {
	var botsTucks, advisedTucks int
	for seed := range rules.Seed(longtest.Size(5, 200)) {
		g := randomGame(t, seed, 1)
		for _, v := range reviewOf(t, g).Verdicts {
			if !v.Mistake() {
				continue
			}
			before := g.After(v.Move - 1).Position
			line, _ := rules.ParsePresses(v.Better)
			if after, err := before.Play(line); err != nil || after.Over() {
				t.Errorf("seed %d: %+v does not play on: %v", seed, v, err)
			}
			if strings.Contains(bot.Choose(before.View()).String(), "tick") {
				botsTucks++
			}
			if strings.Contains(v.Better, "tick") {
				advisedTucks++
			}
		}
	}
	if 2*advisedTucks >= botsTucks {
		t.Errorf("%d better lines have ticks, against %d of the bot's", advisedTucks, botsTucks)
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
