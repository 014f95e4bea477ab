package puzzle

import (
	"parlor/internal/game"
	"parlor/internal/play/store"
)

const (
	// perLevel is how many puzzles lead from one level to the next.
	perLevel  = 3
	topRating = game.PuzzleLevels*perLevel - 1
)

// A Standing is how far a player has come with the puzzles of one game.
type Standing struct {
	Solved int `json:"solved"`
	Missed int `json:"missed"`
	Level  int `json:"level"`   // from 1 to game.PuzzleLevels
	ToNext int `json:"to_next"` // how many more solves lead to the next level; 0 at the top
	Due    int `json:"due"`     // how many of the waiting puzzles can be tried today
}

// StandingOf sums up what is stored.
func StandingOf(p store.PuzzleProgress) Standing {
	standing := Standing{Solved: p.Solved, Missed: p.Missed, Level: levelOf(p.Rating)}
	if standing.Level < game.PuzzleLevels {
		standing.ToNext = perLevel - p.Rating%perLevel
	}
	for _, waiting := range p.Waiting {
		if isDue(waiting) {
			standing.Due++
		}
	}
	return standing
}

func levelOf(rating int) int { return 1 + min(rating, topRating)/perLevel }
