package puzzle

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/play/store"
	"parlor/internal/text"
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

func raised(rating int) int { return min(rating, topRating-1) + 1 }

func lowered(rating int) int { return max(rating-1, 0) }

// StartAt has the series begin with new puzzles of a level, whatever the player's own is.
func (s *Series) StartAt(level int) {
	s.chosen = true
	for _, kind := range s.kinds {
		s.ratings[kind.Name] = (level - 1) * perLevel
	}
}

// rate moves the level of the sitting after an answer. A fixed series climbs by itself.
func (s *Series) rate(a *Attempt, move func(rating int) int) {
	if a.isNew() && !s.fixed {
		s.ratings[a.kind.Name] = move(s.ratings[a.kind.Name])
	}
}

// distance says how far the next level is, after a solve.
func (s *Series) distance(a *Attempt) string {
	now := StandingOf(store.PuzzleProgress{Rating: s.ratings[a.kind.Name]})
	switch {
	case a.isNew() && now.Level > a.level:
		return fmt.Sprintf("You have reached level %d of %d.", now.Level, game.PuzzleLevels)
	case now.ToNext == 0:
		return fmt.Sprintf("You are at level %d, the highest.", now.Level)
	}
	return fmt.Sprintf("Level %d is %s away.", now.Level+1, text.Count(now.ToNext, "new puzzle"))
}
