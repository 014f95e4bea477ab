package puzzle

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
)

const (
	mostSearched = 400 // of a game's moves, from its last
	mostMistakes = 5   // taken from one game
)

// search adds the mistakes of a finished game to the waiting puzzles, unless that has been done.
func (s *Series) search(ctx context.Context, listing store.Listing) error {
	saved := listing.Game
	kind, err := s.kinds.Find(saved.Game)
	if err != nil || listing.Place != store.InFinished {
		return nil
	}
	// A game that was undone can have several endings, with one ID.
	ending := hashOf(saved.ID + fmt.Sprint(saved.Entries))
	if slices.Contains(s.progress[kind.Name].Seen, ending) {
		return nil
	}
	mistakes, err := findMistakes(ctx, kind, saved, s.data.Player())
	if err != nil {
		return err
	}
	s.update(kind, func(p *store.PuzzleProgress) {
		for _, mistake := range mistakes {
			// A second try has an ID of its own, but shares its first moves and its seed.
			hash := hashOf(fmt.Sprint(saved.Seed, mistake.Position))
			if !slices.Contains(p.Seen, hash) {
				p.Seen = append(p.Seen, hash)
				addWaiting(p, mistake)
			}
		}
		p.Seen = append(p.Seen, ending)
	})
	return nil
}

func hashOf(text string) string {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return fmt.Sprintf("%016x", hash.Sum64())
}

// findMistakes returns the last of a player's proven mistakes in a game, in order of play.
func findMistakes(ctx context.Context, kind *game.Kind, saved save.Game, player string) ([]store.WaitingPuzzle, error) {
	played, own, err := kind.ReplayAs(player, saved)
	if err != nil {
		return nil, nil // it breaks the rules, and open N says how
	}
	puzzles := kind.Puzzles()
	var mistakes []store.WaitingPuzzle
	for _, n := range slices.Backward(own[max(len(own)-mostSearched, 0):]) {
		if ctx.Err() != nil || len(mistakes) == mostMistakes {
			break
		}
		position := puzzles.BeforeMistake(played, n)
		if position != "" && len(position) <= longestPosition {
			mistakes = append(mistakes, store.WaitingPuzzle{Position: position, Move: n})
		}
	}
	slices.Reverse(mistakes)
	return mistakes, ctx.Err()
}
