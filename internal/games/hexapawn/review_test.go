package hexapawn

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/bot"
	"parlor/internal/testkit/canceltest"
	"parlor/internal/testkit/longtest"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

func opened(size rules.Size) *hexapawnGame {
	start, _ := hexapawn.New(size)
	return &hexapawnGame{History: game.NewHistory(start)}
}

func randomGame(size rules.Size, seed rules.Seed) *hexapawnGame {
	g, random := opened(size), rules.NewRand(seed)
	for !g.Over() {
		g.Push(rules.Pick(&random, g.Position().Moves()))
	}
	return g
}

// scopeOf covers the given moves, or else all of them.
func scopeOf(g *hexapawnGame, moves ...int) game.Scope {
	if moves == nil {
		for n := range g.MovesMade() {
			moves = append(moves, n+1)
		}
	}
	return game.Scope{Moves: moves, Progress: func(int, int) {}}
}

func reviewed(t testing.TB, g *hexapawnGame, moves ...int) game.Review {
	t.Helper()
	review, err := g.Review(t.Context(), scopeOf(g, moves...))
	if err != nil {
		t.Fatal(err)
	}
	return review
}

// A naiveSolver tries every move by the rules alone, and remembers who wins.
type naiveSolver map[hexapawn.Position]hexapawn.Side

func (s naiveSolver) winner(p hexapawn.Position) hexapawn.Side {
	if winner, _ := p.Winner(); p.Over() {
		return winner
	}
	if s[p] == hexapawn.Nobody {
		s[p] = p.Turn().Other()
		if slices.ContainsFunc(p.Moves(), func(m hexapawn.Move) bool {
			next, _ := p.Play(m)
			return s.winner(next) == p.Turn()
		}) {
			s[p] = p.Turn()
		}
	}
	return s[p]
}

func TestMistakesAreExactlyTheMovesThatThrowAWinAway(t *testing.T) {
	solver, mistakes := naiveSolver{}, 0
	for _, name := range []string{"3x3", "2x5", "4x3", "3x4", "5x3", "4x4", "3x5"} {
		size, _ := rules.ParseSize(name)
		for seed := range rules.Seed(60) {
			g := randomGame(size, seed)
			verdicts := reviewed(t, g).Verdicts
			if len(verdicts) != g.At() {
				t.Fatalf("%s, seed %d: %d verdicts for %d moves", size, seed, len(verdicts), g.At())
			}
			for _, v := range verdicts {
				m := g.After(v.Move)
				mover := m.Before.Turn()
				if want := solver.winner(m.Before) == mover && solver.winner(m.Position) != mover; v.Mistake() != want || v.Estimate {
					t.Fatalf("%s, seed %d: %+v; want a proof that a mistake is %t", size, seed, v, want)
				}
				if v.Mistake() {
					mistakes++
					better, _ := m.Before.ParseMove(v.Better)
					if next, err := m.Before.Play(better); err != nil || solver.winner(next) != mover {
						t.Fatalf("%s, seed %d: %+v offers a move that does not win: %v", size, seed, v, err)
					}
				}
			}
		}
	}
	if mistakes == 0 {
		t.Error("random play made no mistake")
	}
}

func TestReviewOfTheBotFindsNoMistake(t *testing.T) {
	g := opened(rules.Size{Width: 5, Height: 4})
	for !g.Over() {
		advice, _ := bot.Advise(t.Context(), g.Position())
		g.Push(advice.Move)
	}
	if verdicts := reviewed(t, g).Verdicts; slices.ContainsFunc(verdicts, game.Verdict.Mistake) {
		t.Errorf("got %+v", verdicts)
	}
}

func TestReviewWording(t *testing.T) {
	const always = "On 3x3, White cannot win against best play."
	for _, c := range []struct {
		moves   string
		resign  bool
		scope   []int
		summary string
		reason  string // of the last move in the scope
	}{
		{"7 4,2 4,9 6,4 7", false, []int{1, 3}, "White never had a won game.",
			"the game was already lost: Black has a winning answer to every move"},
		{"7 4,3 6,4 2", false, []int{1, 3}, "White had a won game at move 3.", "4 2 wins the game"},
		{"7 4,3 6", false, []int{2}, "Black had a won game at move 2, and threw away 1 win.",
			"3 6 lets White play 4 2, which reaches the far row; 2 4 takes the pawn on 4 and wins in 2 moves"},
		{"7 4,3 6", true, []int{1}, "White resigned a won game.",
			"the game was already lost: Black has a winning answer to every move"},
	} {
		g := opened(rules.Size{Width: 3, Height: 3})
		for move := range strings.SplitSeq(c.moves, ",") {
			if err := g.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		if c.resign {
			g.Resign()
		}
		review := reviewed(t, g, c.scope...)
		if reason := review.Verdicts[len(c.scope)-1].Reason; !slices.Equal(summaryLines(review), []string{always, c.summary}) || reason != c.reason {
			t.Errorf("%s: got %q and %q; want %q and %q", c.moves, summaryLines(review), reason, c.summary, c.reason)
		}
	}
}

func TestReviewNamesNoMistakeWithoutAProof(t *testing.T) {
	longtest.Only(t)
	review := reviewed(t, randomGame(rules.Size{Width: 8, Height: 8}, 1), 1)
	const want = "The bot has no proof for 1 move, and names no mistake there."
	if v := review.Verdicts[0]; v.Mistake() || !v.Estimate || !slices.Contains(summaryLines(review), want) {
		t.Errorf("got %+v; want an estimate, and %q", review, want)
	}
}

func TestVerdictsDoNotDependOnTheScope(t *testing.T) {
	g := randomGame(rules.Size{Width: 4, Height: 4}, 1)
	for _, v := range reviewed(t, g).Verdicts {
		if alone := reviewed(t, g, v.Move).Verdicts[0]; !reflect.DeepEqual(alone, v) {
			t.Errorf("got %+v alone, and %+v with the rest", alone, v)
		}
	}
}

func TestReviewCanBeCancelled(t *testing.T) {
	g := randomGame(rules.Size{Width: 8, Height: 8}, 1)
	if !canceltest.Check(t, func(ctx context.Context) error {
		_, err := judgeMove(ctx, 1, g.After(1), newProver(ctx))
		return err
	}) {
		t.Error("the search ended without checking its context often enough")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Review(ctx, scopeOf(g)); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReview(b *testing.B) {
	for _, name := range []string{"3x3", "5x6", "7x5", "6x6", "8x8"} {
		size, _ := rules.ParseSize(name)
		g := randomGame(size, 1)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reviewed(b, g)
			}
		})
	}
}

func summaryLines(review game.Review) []string { return text.WrapAll(review.Summary, text.NoWindow) }
