package bench

import (
	"cmp"
	"context"
	"io"
	"slices"

	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/game/save"
)

// A record is one game of a program's, as a log keeps it.
type record struct {
	number int
	place  program.Place
	saved  save.Game
	stderr []byte
	foul   *Foul // nil if there was none
	merit  float64
	lost   bool
}

func (r *record) add(stored string) {
	r.saved.Entries = append(r.saved.Entries, save.Entry{Move: stored})
}

func worstFirst(a, b *record) int {
	return cmp.Or(cmp.Compare(a.merit, b.merit), cmp.Compare(a.number, b.number))
}

// replay plays the game again, and calls asked before each of the program's turns.
func (r *record) replay(kind *game.Kind, asked func(game.Game)) (game.Game, error) {
	g, err := kind.Begin(r.saved.Setup)
	if err != nil {
		return nil, err
	}
	hasOpening := g.Features().Bench(game.Terms{}).Opening != ""
	for i, entry := range r.saved.Entries {
		isOpening := hasOpening && i == 0
		if g.Turn() == r.place.Seat && !isOpening {
			asked(g)
		}
		if err := game.Replay(g, entry); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// writeInput writes what the program was told. To have kept that for every game
// would take a hundred times the memory of its moves.
func (r *record) writeInput(kind *game.Kind, out io.StringWriter) error {
	out.WriteString(r.place.Greeting())
	_, err := r.replay(kind, func(g game.Game) { out.WriteString(program.Question(g.View())) })
	return err
}

// hasMistake reports whether a review would find fault with the program, in a game without a foul.
func (r *record) hasMistake(ctx context.Context, kind *game.Kind) bool {
	scope := game.Scope{Progress: func(int, int) {}}
	g, err := r.replay(kind, func(g game.Game) { scope.Moves = append(scope.Moves, g.At()+1) })
	if err != nil || len(scope.Moves) == 0 || g.Features().Review == nil {
		return false
	}
	review, err := g.Features().Review(ctx, scope)
	return err == nil && slices.ContainsFunc(review.Verdicts, game.Verdict.Mistake)
}
