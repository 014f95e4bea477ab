package puzzle

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/play/store"
)

const (
	mostSearched   = 400 // of a game's moves, from its last
	searchedAtOnce = 16  // moves, on all cores
	mostMistakes   = 5   // taken from one game
)

// search adds the mistakes of a finished game to the waiting puzzles, unless that has been done.
func (s *Series) search(ctx context.Context, listing store.Listing) error {
	saved := listing.Game
	kind, err := s.kinds.Find(saved.Game)
	if err != nil || !s.needsSearch(listing, kind) {
		return nil
	}
	mistakes, err := findMistakes(ctx, kind, saved, s.data.Player())
	if err != nil {
		return err
	}
	for _, mistake := range mistakes {
		s.found[mistake.Position] = true
	}
	s.update(kind, func(p *store.PuzzleProgress) {
		for _, mistake := range mistakes {
			hash := mistakeHash(saved, mistake.Position)
			if !slices.Contains(p.Seen, hash) {
				p.Seen = append(p.Seen, hash)
				addWaiting(p, mistake)
			}
		}
		p.Seen = append(p.Seen, endingHash(saved))
	})
	return nil
}

func (s *Series) needsSearch(listing store.Listing, kind *game.Kind) bool {
	isFinished := listing.Place == store.InFinished && listing.Game.Game == kind.Name
	return isFinished && !slices.Contains(s.progress[kind.Name].Seen, endingHash(listing.Game))
}

// alsoPutRight returns the hashes that a mistake would have in the games that are yet to be
// searched. It is put right once, however many of them have it.
func (s *Series) alsoPutRight(a *Attempt) (hashes []string) {
	for _, listing := range s.unsearched {
		if !a.isNew() && s.needsSearch(listing, a.kind) {
			hashes = append(hashes, mistakeHash(listing.Game, a.entry.Position))
		}
	}
	return hashes
}

// endingHash takes in the moves, since a game that was undone can have several endings with one ID.
func endingHash(saved save.Game) string { return hashOf(saved.ID + fmt.Sprint(saved.Entries)) }

// mistakeHash is the same for a second try, which has an ID of its own but shares its first moves and its seed.
func mistakeHash(saved save.Game, position string) string {
	return hashOf(fmt.Sprint(saved.Seed, position))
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
	judge := func(_ context.Context, n int) (store.WaitingPuzzle, error) {
		return store.WaitingPuzzle{Position: puzzles.BeforeMistake(played, n), Move: n}, nil
	}
	isPuzzle := func(p store.WaitingPuzzle) bool { return p.Position != "" && len(p.Position) <= longestPosition }
	var mistakes []store.WaitingPuzzle
	for left := own[max(len(own)-mostSearched, 0):]; len(left) > 0 && len(mistakes) < mostMistakes; {
		cut := max(len(left)-searchedAtOnce, 0)
		judged, err := game.JudgeAll(ctx, game.Scope{Moves: left[cut:], Progress: func(int, int) {}}, judge)
		if err != nil {
			return nil, err
		}
		mistakes = append(lists.Filter(slices.Values(judged), isPuzzle), mistakes...)
		left = left[:cut]
	}
	return mistakes[max(len(mistakes)-mostMistakes, 0):], nil
}
