package mines

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/lists"
	"parlor/internal/testkit/longtest"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/mines"
)

// must is for calls that only a mistake in a test could fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func dealt(config mines.Config, seed rules.Seed) *minesGame {
	config.Seed = seed
	return &minesGame{History: game.NewHistory(must(mines.New(config)))}
}

// onBoard plays some moves on rows of * and dots that have spaces between them.
func onBoard(t *testing.T, rows string, moves ...string) *minesGame {
	g := &minesGame{History: game.NewHistory(must(mines.Parse(strings.ReplaceAll(rows, " ", "\n"), false)))}
	for _, move := range moves {
		if err := g.Play(move); err != nil {
			t.Fatal(move, err)
		}
	}
	return g
}

// playOut ends a game with the bot's moves, but one in so many is random, unless that is 0.
func playOut(g *minesGame, slipEvery int, seed rules.Seed) *minesGame {
	random := rules.NewRand(seed)
	for !g.Over() {
		move := must(g.Hint(context.Background())).Move
		if slipEvery > 0 && random.IntN(slipEvery) == 0 {
			moves := g.Moves()
			move = moves[random.IntN(len(moves))]
		}
		if err := g.Play(move); err != nil {
			panic(err)
		}
	}
	return g
}

func scopeOf(moves ...int) game.Scope { return game.Scope{Moves: moves, Progress: func(int, int) {}} }

func wholeGame(g *minesGame) game.Scope {
	scope := scopeOf()
	for n := range g.MovesMade() {
		scope.Moves = append(scope.Moves, n+1)
	}
	return scope
}

// wall shows 1 2 1 1 0 along row 2 once a4 is uncovered.
const wall = "*.*.. ..... ..... ....."

func TestVerdicts(t *testing.T) {
	const corner = "*... .... ..*. .*.*"
	for name, test := range map[string]struct {
		board, moves   string
		better, reason string
	}{
		"first cell of a given board": {wall, "u a4", "", "a4 has a risk of 10%, the lowest"},
		"first cell is a mine":        {wall, "u a1", "", "bad luck: no cell is sure to be safe"},
		"safe cell":                   {wall, "u a4,u b1", "", "b1 is safe: "},
		"sure mine":                   {wall, "u a4,u c1", "u b1", "c1 must be a mine: the 1 at d1 has its mine at c1, its only"},
		"only mines left":             {wall, "u a4,u b1,u a1", "m a1 c1", "only the marking is left"},
		"good chord":                  {wall, "u a4,m c1,chord c2", "", "the chord is safe"},
		"wrong mark":                  {wall, "u a4,m b1,chord a2", "c b1", "trusts the mark at b1, but b1 is safe"},
		"lucky guess":                 {".*.* ..*. .... ....", "u a4,u a1", "u d2", "a1 has a risk of 50%, but d2 is safe"},
		"riskier guess":               {corner, "u c4,u d3", "u", "d3 has a risk of 60%, but"},
		"several cells":               {corner, "u b1 c1 b1", "u", "b1 and c1 together have a risk of 45%"},
		"lost 50/50":                  {"*.*. ..*. ..*. ....", "u a4,u c4 d1 d2 d3 d4,u a1", "", "bad luck"},
		"chord on a 50/50":            {"*.*. ..*. ..*. ....", "u a4,u c4 d1 d2 d3 d4,m b1,chord a2", "", "bad luck: no cell is sure to be safe, and the chord"},
	} {
		g := onBoard(t, test.board, strings.Split(test.moves, ",")...)
		review := must(g.Review(t.Context(), wholeGame(g)))
		v := review.Verdicts[len(review.Verdicts)-1]
		if v.Mistake() != (test.better != "") || !strings.HasPrefix(v.Better, test.better) || !strings.Contains(v.Reason, test.reason) {
			t.Errorf("%s: got %q, %q", name, v.Better, v.Reason)
		}
		if summary := strings.Join(summaryLines(review), " "); strings.Contains(summary, "bad luck") != strings.HasPrefix(test.reason, "bad luck") {
			t.Errorf("%s: the summary is %q", name, summary)
		}
	}
}

func TestAReviewNamesTheMoveThatUncoversTheLastMines(t *testing.T) {
	g := onBoard(t, wall, "u a4", "u b1", "u a1")
	scope := scopeOf(3)
	if v := must(g.Review(t.Context(), scope)).Verdicts[0]; !strings.HasPrefix(v.Reason, "u a1 is sure to lose: ") {
		t.Errorf("got %q", v.Reason)
	}
}

func TestOnlyTheOpeningOfTheFirstMoveIsSafe(t *testing.T) {
	for move, want := range map[string]string{"u e5 e6": "always safe", "u e5 a1": "a1 has a risk of 14%, but only e5"} {
		g := dealt(modes["beginner"], 1)
		g.Play(move)
		if v := must(g.Review(t.Context(), wholeGame(g))).Verdicts[0]; !strings.Contains(v.Reason, want) {
			t.Errorf("%s: got %q", move, v.Reason)
		}
	}
}

func TestSummary(t *testing.T) {
	const guess = "1 guess. The chance of surviving it was 90%."
	for moves, want := range map[string][]string{
		"u a4":                   {guess},
		"u a4,u a1":              {"2 guesses. The chance of surviving them all was 0%.", "3BV (fewest clicks) 1 of 2, clicks 2, efficiency 50%, 0.25 3BV/s."},
		"u a4,m c1,u b1,m a1 c1": {guess, "3BV (fewest clicks) 2, clicks 3, efficiency 67%, 0.50 3BV/s."},
	} {
		g := onBoard(t, wall, strings.Split(moves, ",")...)
		scope := wholeGame(g)
		scope.Elapsed = 4 * time.Second
		if diff := cmp.Diff(want, summaryLines(must(g.Review(t.Context(), scope)))); diff != "" {
			t.Errorf("%s: %s", moves, diff)
		}
	}
}

func TestTheBotMakesNoMistakes(t *testing.T) {
	longtest.Only(t)
	for seed := range rules.Seed(30) {
		g := playOut(dealt(mines.Config{Size: rules.Size{Width: 12, Height: 10}, Mines: 26}, seed), 0, 0)
		for _, v := range must(g.Review(t.Context(), wholeGame(g))).Verdicts {
			if v.Mistake() {
				t.Errorf("seed %d: %+v", seed, v)
			}
		}
	}
}

func mistakesOf(review game.Review) []game.Verdict {
	return lists.Filter(slices.Values(review.Verdicts), game.Verdict.Mistake)
}

func TestPoorGames(t *testing.T) {
	mistakes := 0
	for seed := range rules.Seed(60) {
		g := playOut(dealt(mines.Config{Size: rules.Size{Width: 8, Height: 8}, Mines: 13}, seed), 2, seed)
		review := must(g.Review(t.Context(), wholeGame(g)))
		if slices.ContainsFunc(summaryLines(review), func(line string) bool { return len(line) > text.LineWidth }) {
			t.Errorf("seed %d: a line of %q is too long", seed, summaryLines(review))
		}
		brief := wholeGame(g)
		brief.OnlyMistakes = true
		if diff := cmp.Diff(mistakesOf(review), mistakesOf(must(g.Review(t.Context(), brief)))); diff != "" {
			t.Errorf("seed %d: a brief review finds other mistakes: %s", seed, diff)
		}
		for _, v := range review.Verdicts {
			if diff := cmp.Diff([]game.Verdict{v}, must(g.Review(t.Context(), scopeOf(v.Move))).Verdicts); diff != "" {
				t.Errorf("seed %d: the scope changed a verdict: %s", seed, diff)
			}
			if before := g.After(v.Move - 1).Position; v.Mistake() {
				if mistakes++; before.Check(must(before.ParseMove(v.Better))) != nil || v.Better == v.Played {
					t.Errorf("seed %d: %+v offers a bad move", seed, v)
				}
			}
		}
	}
	if mistakes < 100 {
		t.Errorf("only %d mistakes were found", mistakes)
	}
}

func TestVerdictsDoNotSeeTheMines(t *testing.T) {
	for _, move := range []string{"u a1", "u d1", "u d2 c1"} {
		verdicts := func(board string) []game.Verdict {
			return must(onBoard(t, board, "u a4", move).Review(t.Context(), scopeOf(2))).Verdicts
		}
		if diff := cmp.Diff(verdicts("*..* ..*. .... ...."), verdicts(".*.* ..*. .... ....")); diff != "" {
			t.Errorf("%s: %s", move, diff)
		}
	}
}

func TestReviewCanBeCancelled(t *testing.T) {
	g := playOut(dealt(modes["expert"], 1), 0, 0)
	ctx, cancel := context.WithCancel(t.Context())
	scope := wholeGame(g)
	scope.Progress = func(int, int) { cancel() }
	if _, err := g.Review(ctx, scope); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReviewExpert(b *testing.B) {
	g := playOut(dealt(modes["expert"], 0), 0, 0)
	for seed := rules.Seed(1); !g.Position().Won(); seed++ {
		g = playOut(dealt(modes["expert"], seed), 0, 0)
	}
	for b.Loop() {
		must(g.Review(b.Context(), wholeGame(g)))
	}
}

func summaryLines(review game.Review) []string { return text.WrapAll(review.Summary, text.NoWindow) }

func TestAQuickHintIsAsSafeAsAHint(t *testing.T) {
	g := dealt(mines.Config{Size: rules.Size{Width: 40, Height: 26}, Mines: 200}, 1)
	for !g.Over() && g.At() < 150 {
		hint, quick := must(g.Hint(t.Context())), must(g.Features().QuickHint(t.Context()))
		if *hint.Risk > 0 && quick.Move != hint.Move {
			t.Fatalf("the guess is %s, and the hint %s", quick.Move, hint.Move)
		}
		if err := g.Play(quick.Move); err != nil {
			t.Fatal(err)
		}
		if _, lost := g.Position().Blast(); lost && *hint.Risk == 0 {
			t.Fatalf("%s lost, though %s was safe", quick.Move, hint.Move)
		}
	}
}
