package penguins

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/testkit/longtest"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/penguins"
)

// begin starts a game with these flags.
func begin(t testing.TB, seed rules.Seed, flags map[string]string) *penguinsGame {
	t.Helper()
	setup := Kind.NewSetup(seed)
	setup.Settings = flags
	g, err := Kind.Begin(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g.(*penguinsGame)
}

// playedBy returns a game that some bots have played, for at most 300 moves.
func playedBy(t testing.TB, players, size string, seed rules.Seed) *penguinsGame {
	t.Helper()
	g := begin(t, seed, map[string]string{"players": players, "size": size})
	for !g.Over() && g.At() < 300 {
		move, _ := g.seats[g.Position().Turn()-1].Player.Move(t.Context(), g.View())
		if err := g.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// scopeOf covers the given moves, or else all of them.
func scopeOf(g *penguinsGame, moves ...int) game.Scope {
	if moves == nil {
		for n := range g.MovesMade() {
			moves = append(moves, n+1)
		}
	}
	return game.Scope{Moves: moves, Progress: func(int, int) {}}
}

func reviewed(t testing.TB, g *penguinsGame, moves ...int) game.Review {
	t.Helper()
	review, err := g.Review(t.Context(), scopeOf(g, moves...))
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestReviewOfTheBotFindsNoMistake(t *testing.T) {
	longtest.Only(t)
	for _, players := range []string{"bot,bot", "bot,bot,bot"} {
		for _, v := range reviewed(t, playedBy(t, players, "5x5", 1)).Verdicts {
			if v.Mistake() {
				t.Errorf("%s: %+v", players, v)
			}
		}
	}
}

func TestReviewOfPoorGames(t *testing.T) {
	longtest.Only(t)
	for players, size := range map[string]string{"random,random": "5x5", "random,easy,random": "5x5", "easy,random": "50x2", "easy,easy": "18x18"} {
		g := playedBy(t, players, size, 2)
		review := reviewed(t, g)
		if len(summaryLines(review)) > 7 || slices.ContainsFunc(summaryLines(review), func(line string) bool { return len(line) > text.LineWidth }) {
			t.Errorf("%s: the summary is too large: %q", players, summaryLines(review))
		}
		mistakes := slices.DeleteFunc(review.Verdicts, func(v game.Verdict) bool { return !v.Mistake() })
		if len(mistakes) == 0 {
			t.Errorf("%s: no mistake was found", players)
		}
		for _, v := range mistakes[:min(len(mistakes), 5)] {
			g.Seek(v.Move)
			if alone := reviewed(t, g, v.Move).Verdicts[0]; !reflect.DeepEqual(alone, v) {
				t.Errorf("%s: got %+v alone, and %+v with the rest", players, alone, v)
			}
			if g.Seek(v.Move - 1); !slices.Contains(g.Moves(), v.Better) || v.Better == v.Played {
				t.Errorf("%s: %+v offers no other legal move", players, v)
			}
		}
	}
}

func TestPlantedMistakesAreExplained(t *testing.T) {
	for _, c := range []struct {
		board            string
		played, expected string
	}{
		{"1 7\n10 01 30 30 30 00 02", "b1 a1", "b1 a1 costs 8 fish: it shuts in the penguin at a1 with no move"},
		{"2 5\n01 10 30 30 30\n00 00 02 00 00", "a1 b1", "a1 b1 costs 17 fish: it lets B play c2 c1 and shut in the penguin at b1 with no move"},
		{"2 5\n01 10 30 30 30\n00 00 02 00 00", "a1 c1", "the bot finds nothing better"},
		{"1 6\n01 30 30 30 00 02", "a1 c1", "a1 c1 costs 3 fish: every route from c1 leaves more fish behind than the one that starts a1 b1"},
		{"1 7\n10 00 10 30 30 00 02", "a1", "a1 costs 6 fish: it shuts in the penguin at a1 with no move"},
		{"1 4\n01 10 00 02", "a1 b1", "a1 b1 was the only move"},
	} {
		start, err := parse(c.board, penguins.Config{Players: 2, Penguins: 1})
		if err != nil {
			t.Fatal(err)
		}
		g := &penguinsGame{History: game.NewHistory(start), seats: make([]game.Seat, 2)}
		if err := g.Play(c.played); err != nil {
			t.Fatal(err)
		}
		if v := reviewed(t, g).Verdicts[0]; v.Reason != c.expected || v.Estimate {
			t.Errorf("%q, %s: got %+v; want a proof that %s", c.board, c.played, v, c.expected)
		}
	}
}

func TestChartIsOfTheFirstReviewedSeat(t *testing.T) {
	g := playedBy(t, "random,random,random", "4x4", 1)
	for letter, moves := range map[string][]int{"A": {1, 2, 3}, "B": {2, 3, 5}, "C": {3, 6}} {
		if heading := summaryLines(reviewed(t, g, moves...))[0]; !strings.Contains(heading, "for "+letter+",") {
			t.Errorf("moves %v: got %q; want the lead of %s", moves, heading, letter)
		}
	}
}

func TestChart(t *testing.T) {
	want := []string{
		"   +20 |    ##",
		"   +10 |  ####",
		"     0 |------------",
		"   -10 |        ####",
		"   -20 |          ##",
		"   -30 |          ##",
	}
	if got := chart([]int{0, 9, 20, 2, -11, -30}); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestReviewCanBeCancelled(t *testing.T) {
	g := playedBy(t, "random,random", "10x10", 1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	scope := scopeOf(g)
	scope.Progress = func(int, int) { cancel() }
	if _, err := g.Review(ctx, scope); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReview(b *testing.B) {
	for _, c := range [][2]string{{"easy,bot", "10x10"}, {"easy,easy", "30x30"}, {"easy,easy", "200x200"}} {
		b.Run(c[1], func(b *testing.B) {
			g := playedBy(b, c[0], c[1], 1)
			for b.Loop() {
				reviewed(b, g)
			}
		})
	}
}

func summaryLines(review game.Review) []string { return text.WrapAll(review.Summary, text.NoWindow) }
