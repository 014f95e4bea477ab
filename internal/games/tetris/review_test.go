package tetris

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/tetris/bot"
	"parlor/internal/testkit/longtest"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/tetris"
)

// play returns a game on a field, with its first pieces given, after some moves.
func play(tb testing.TB, seed rules.Seed, field, sequence string, moves ...string) (g tetrisGame) {
	tb.Helper()
	config := tetris.Config{Seed: seed}
	config.Sequence, _ = tetris.ParseSequence(sequence)
	if field != "" {
		config.Field, _ = tetris.ParseField(field)
	}
	g.History = game.NewHistory(tetris.New(config))
	for _, move := range moves {
		if err := g.Play(move); err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

// reviewOf reviews some moves, or all if none is given.
func reviewOf(tb testing.TB, g tetrisGame, moves ...int) game.Review {
	tb.Helper()
	if moves == nil {
		for n := range g.At() {
			moves = append(moves, n+1)
		}
	}
	review, err := g.Review(tb.Context(), game.Scope{Moves: moves, Progress: func(int, int) {}})
	if err != nil {
		tb.Fatal(err)
	}
	return review
}

func botsGame(tb testing.TB, pieces int) tetrisGame {
	g := play(tb, 1, "", "", "start")
	for range pieces {
		if err := g.Push(bot.Choose(g.Position().View())); err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

// randomGame presses buttons at random, so many to a move.
func randomGame(tb testing.TB, seed rules.Seed, perMove int) tetrisGame {
	g, random := play(tb, seed, "", "", "start"), rules.NewRand(seed)
	buttons := []string{"left", "left 3", "right", "right 3", "action", "tick", "tick 3", "down", "pause 2"}
	for !g.Over() {
		var line []string
		for range perMove {
			line = append(line, rules.Pick(&random, buttons))
		}
		if err := g.Play(strings.Join(line, " ")); err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

func TestTheBotMakesNoMistake(t *testing.T) {
	verdicts := reviewOf(t, botsGame(t, 300)).Verdicts
	if len(verdicts) != 300 || slices.ContainsFunc(verdicts, game.Verdict.Mistake) {
		t.Errorf("got %+v", verdicts)
	}
}

func TestPlantedMistakes(t *testing.T) {
	well := strings.Repeat("+++++++++.\n", 4)
	tower := strings.Repeat("....++....\n", 18)
	for _, test := range []struct{ field, sequence, move, reason string }{
		{"....+.....", "OI", "down", "as played, the O makes 1 hole in col 5; in "},
		{well, "OI", "right 4 down", "as played, the O covers the well in col 9, the only gap in 4 rows; in "},
		{"+++++++...\n" + well, "JI", "action 2 right 4 down", "as played, the J uses up the well in col 9 for 2 rows"},
		{tower, "OI", "down", "as played, the O reaches the top and ends the game; in "},
	} {
		verdicts := reviewOf(t, play(t, 1, test.field, test.sequence, "start", test.move)).Verdicts
		if len(verdicts) != 1 || !verdicts[0].Mistake() || !strings.HasPrefix(verdicts[0].Reason, test.reason) {
			t.Errorf("want %q, got %+v", test.reason, verdicts)
		}
	}
}

func TestEveryKeyOfAPieceGivesItsVerdict(t *testing.T) {
	g := play(t, 1, "", "OOI", "start", "down", "tick", "right", "tick", "tick", "down", "left")
	for n := 3; n <= 7; n++ {
		got := reviewOf(t, g, n).Verdicts
		if len(got) != 1 || got[0].Move != 3 || got[0].Played != "tick right tick 2 down" || !got[0].Mistake() {
			t.Errorf("move %d: got %+v", n, got)
		}
	}
	if got := reviewOf(t, g, 8).Verdicts; len(got) > 0 {
		t.Errorf("a piece that is still falling has the verdict %+v", got)
	}
}

func TestALineOfSeveralPieces(t *testing.T) {
	review := reviewOf(t, play(t, 1, "", "OOI", "start down right down"))
	got := review.Verdicts
	if len(got) != 2 || got[0].Mistake() || got[1].Move != 1 || got[1].Played != "right down" || !strings.HasPrefix(got[1].Better, "start down ") {
		t.Errorf("got %+v", got)
	}
	if want := "2 pieces made 2 holes"; !strings.HasPrefix(summaryLines(review)[1], want) {
		t.Errorf("want %q, got %q", want, summaryLines(review))
	}
}

func TestBetterIsLegalAndTheScopeChangesNothing(t *testing.T) {
	longtest.Only(t)
	mistakes := 0
	for seed := range rules.Seed(20) {
		g := randomGame(t, seed, 1+int(seed))
		for _, verdict := range reviewOf(t, g).Verdicts {
			alone := reviewOf(t, g, verdict.Move).Verdicts
			if !slices.ContainsFunc(alone, func(v game.Verdict) bool { return reflect.DeepEqual(v, verdict) }) {
				t.Errorf("seed %d: %+v is not among %+v", seed, verdict, alone)
			}
			if verdict.Mistake() {
				mistakes++
				line, _ := rules.ParsePresses(verdict.Better)
				before := g.After(verdict.Move - 1).Position
				if after, err := before.Play(line); err != nil || after.Over() || after.Stats().Pieces == before.Stats().Pieces {
					t.Errorf("seed %d: %+v does not place a piece and play on: %v", seed, verdict, err)
				}
			}
		}
	}
	if mistakes < 100 {
		t.Errorf("random play made only %d mistakes", mistakes)
	}
}

func TestThePiecesToComeChangeNothing(t *testing.T) {
	one := reviewOf(t, play(t, 1, "", "OSTIIII", "start", "down", "down"))
	other := reviewOf(t, play(t, 2, "", "OSTZZZZ", "start", "down", "down"))
	if !reflect.DeepEqual(one, other) {
		t.Errorf("%+v differs from %+v", one, other)
	}
}

func TestReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	scope := game.Scope{Moves: []int{2, 3, 4}, Progress: func(int, int) { cancel() }}
	if _, err := botsGame(t, 3).Review(ctx, scope); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReview(b *testing.B) {
	g := botsGame(b, 500)
	for b.Loop() {
		reviewOf(b, g)
	}
}

func summaryLines(review game.Review) []string { return text.WrapAll(review.Summary, text.NoWindow) }
