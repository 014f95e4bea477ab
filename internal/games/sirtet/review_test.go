package sirtet

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/sirtet/bot"
	"parlor/internal/testkit/longtest"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/sirtet"
)

// begin starts a game with some settings.
func begin(tb testing.TB, seed rules.Seed, s settings) *sirtetGame {
	tb.Helper()
	s.size, s.hand = cmp.Or(s.size, rules.Size{Width: 8, Height: 8}), cmp.Or(s.hand, 3)
	g, err := s.Start(&game.Env{Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	return g.(*sirtetGame)
}

// playOn lets a player move until the game ends or has so many moves.
func playOn(tb testing.TB, g *sirtetGame, moves int, player func(sirtet.View) sirtet.Move) *sirtetGame {
	tb.Helper()
	for !g.Over() && g.At() < moves {
		if err := g.Push(player(g.Position().View())); err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

func advised(v sirtet.View) sirtet.Move {
	advice, _ := bot.Advise(context.Background(), v)
	return advice.Move
}

// reviewFrom reviews the moves from first to last.
func reviewFrom(tb testing.TB, g *sirtetGame, first, last int) game.Review {
	tb.Helper()
	scope := game.Scope{Progress: func(int, int) {}}
	for n := first; n <= last; n++ {
		scope.Moves = append(scope.Moves, n)
	}
	review, err := g.Review(tb.Context(), scope)
	if err != nil {
		tb.Fatal(err)
	}
	return review
}

// planted reviews one move on a 5x5 board with some pieces dealt.
func planted(t *testing.T, seed rules.Seed, hand int, deal, move string) game.Review {
	t.Helper()
	s := settings{size: rules.Size{Width: 5, Height: 5}, hand: hand}
	s.deal.Given, s.deal.Text = true, deal
	g := begin(t, seed, s)
	if err := g.Play(move); err != nil {
		t.Fatal(err)
	}
	return reviewFrom(t, g, 1, 1)
}

const square = "+++\n+++\n+++\n\n"

func TestTheBotMakesNoMistake(t *testing.T) {
	verdicts := reviewFrom(t, playOn(t, begin(t, 1, settings{}), 60, advised), 1, 60).Verdicts
	if len(verdicts) != 60 || slices.ContainsFunc(verdicts, game.Verdict.Mistake) {
		t.Errorf("got %+v", verdicts)
	}
}

func TestAHandThatNoLongerFits(t *testing.T) {
	review := planted(t, 1, 2, "+\n\n"+square, "0 2 2")
	if got := review.Verdicts[0]; !got.Mistake() || got.Estimate || !strings.HasPrefix(got.Reason, "after 0 2 2 there is no place for piece 1, a 3x3 square;") {
		t.Errorf("got %+v", got)
	}
	if want := "The last hand, dealt for move 1, could have been placed: "; !strings.HasPrefix(summaryLines(review)[0], want) {
		t.Errorf("want %q, got %q", want, summaryLines(review))
	}
}

func TestAHandThatNeverFitted(t *testing.T) {
	review := planted(t, 1, 2, square+square, "0 1 1")
	want := []string{"The last hand, dealt for move 1, could not be placed in any order."}
	if review.Verdicts[0].Mistake() || !slices.Equal(summaryLines(review), want) {
		t.Errorf("got %+v", review)
	}
}

func TestLessRoomWhateverIsDealtNext(t *testing.T) {
	got := planted(t, 1, 1, "++\n++\n\n+", "0 1 1").Verdicts[0]
	if !got.Mistake() || !got.Estimate || !strings.HasSuffix(got.Reason, "no place for a 3x3 square") {
		t.Errorf("got %+v", got)
	}
	if other := planted(t, 2, 1, "++\n++\n\n"+square, "0 1 1").Verdicts[0]; !reflect.DeepEqual(got, other) {
		t.Errorf("with another hand to come, got %+v", other)
	}
}

func TestBetterIsLegalAndTheScopeChangesNothing(t *testing.T) {
	mistakes := 0
	for seed := range rules.Seed(6) {
		g := playOn(t, begin(t, seed, settings{hand: 1 + int(seed)}), 40, bot.Greedy)
		review := reviewFrom(t, g, 1, g.At())
		if slices.ContainsFunc(summaryLines(review), func(line string) bool { return len(line) > text.LineWidth }) {
			t.Errorf("seed %d: %q is too wide", seed, summaryLines(review))
		}
		for _, verdict := range slices.DeleteFunc(review.Verdicts, func(v game.Verdict) bool { return !v.Mistake() }) {
			mistakes++
			before := g.After(verdict.Move - 1).Position
			if move, err := before.ParseMove(verdict.Better); err != nil || !before.View().Fits(move) || verdict.Better == verdict.Played {
				t.Errorf("seed %d: %+v offers no other legal move", seed, verdict)
			}
			if alone := reviewFrom(t, g, verdict.Move, verdict.Move).Verdicts[0]; !reflect.DeepEqual(alone, verdict) {
				t.Errorf("seed %d: %+v is alone %+v", seed, verdict, alone)
			}
		}
	}
	if mistakes < 6 {
		t.Errorf("greedy play made only %d mistakes", mistakes)
	}
}

func TestALongGameIsCutToItsLastMoves(t *testing.T) {
	s := settings{size: rules.Size{Width: 3, Height: 3}, hand: 1}
	s.deal.Given, s.deal.Text = true, strings.Repeat(square, mostMoves+5)
	g := playOn(t, begin(t, 1, s), mostMoves+5, bot.Greedy)
	if got := reviewFrom(t, g, 1, g.At()); got.Skipped != 5 || len(got.Verdicts) != mostMoves || got.Verdicts[0].Move != 6 {
		t.Errorf("skipped %d moves and judged %d", got.Skipped, len(got.Verdicts))
	}
}

func TestReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	g := playOn(t, begin(t, 1, settings{}), 3, bot.Greedy)
	if _, err := g.Review(ctx, game.Scope{Moves: []int{1, 2, 3}, Progress: func(int, int) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkReview reviews 100 moves, of which every other is the bot's.
func BenchmarkReview(b *testing.B) {
	g := begin(b, 1, settings{})
	for seed := rules.Seed(2); g.At() < 100; seed++ {
		g = begin(b, seed, settings{})
		for !g.Over() && g.At() < 100 {
			playOn(b, playOn(b, g, g.At()+1, advised), min(g.At()+1, 100), bot.Greedy)
		}
	}
	for b.Loop() {
		reviewFrom(b, g, 1, 100)
	}
}

func summaryLines(review game.Review) []string { return text.WrapAll(review.Summary, text.NoWindow) }

// At move 2680 of this game, the hint leaves a quarter less room than the review's quicker plan.
func TestAHintIsNoMistakeThoughItLeavesLessRoom(t *testing.T) {
	longtest.Only(t)
	g := playOn(t, begin(t, 2, settings{}), 2700, advised)
	if verdicts := reviewFrom(t, g, 1001, g.At()).Verdicts; slices.ContainsFunc(verdicts, game.Verdict.Mistake) {
		t.Errorf("got %+v", verdicts[slices.IndexFunc(verdicts, game.Verdict.Mistake)])
	}
}
