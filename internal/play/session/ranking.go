package session

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/save"
)

// A Ranking says where a game stands in the high scores. It stores nothing itself.
type Ranking struct {
	ID          string // names the game's result; empty where no scores are kept
	WhyUnranked save.Reason
	// ClockStopped says that a console game has had a move that was not in real time.
	// Such games are easier, so they have a table of their own.
	ClockStopped bool
	// SecretSeed says that the seed is shown only once the game has ended.
	SecretSeed bool

	HighScore int // the most points of any other game
	Place     int // of its result, from 1; 0 if there is none to tell
}

// IsRanked reports whether the game can have a place.
func (r *Ranking) IsRanked() bool { return r.ID != "" && r.WhyUnranked == save.Ranked }

// isLeftOut reports whether other games are ranked, but not this one.
func (r *Ranking) isLeftOut() bool { return r.ID != "" && r.WhyUnranked != save.Ranked }

// Unrank takes the game out of the high scores, and returns any remark on that.
// The first reason is the one that stays.
func (r *Ranking) Unrank(reason save.Reason) (notes []string) {
	if r.WhyUnranked != save.Ranked {
		return nil
	}
	r.WhyUnranked = reason
	return r.notes()
}

// notes returns the remark on a game that isLeftOut.
func (r *Ranking) notes() []string {
	if !r.isLeftOut() {
		return nil
	}
	return []string{"This game is not ranked: " + string(r.WhyUnranked) + "."}
}

// summary says how a game that has ended was ranked.
func (r *Ranking) summary() []string {
	switch {
	case r.Place > 0:
		return []string{fmt.Sprintf("That is number %d in the high scores.", r.Place)}
	case r.WhyUnranked == save.Reopened:
		return nil // the game that was opened may well have counted
	}
	return r.notes()
}

// ScoreTable returns the name of the table that the game belongs to. Before its first
// move, that of a console game follows the front end.
func (r *Round) ScoreTable() string {
	return TableName(r.beginning, r.Ranking.ClockStopped || r.game.At() == 0 && r.isOutOfRealTime())
}

// TableName returns the name of the score table of a game that began so.
func TableName(beginning game.Beginning, clockStopped bool) string {
	if clockStopped {
		return beginning.ScoreTable + " --line"
	}
	return beginning.ScoreTable
}

func (r *Round) isOutOfRealTime() bool {
	return r.features.Console() != nil && (r.session == nil || !r.session.realTime)
}

// SetRealTime says whether the lines to come are played against the clock. A
// console game with any move that is not is ranked apart.
func (s *Session) SetRealTime(on bool) {
	s.realTime = on
	if s.round.features.Console() != nil && !s.round.Begun {
		s.round.Mode.Flush() // which reads the high score of that table
	}
}

// HelpWouldUnrank reports whether a hint would take the game out of the high scores.
func (s *Session) HelpWouldUnrank() bool {
	return s.round.Ranking.IsRanked() && !s.round.game.Over() && s.Offers("undo")
}

// follow carries the high score from one game to the next, where no scores are kept.
func (r *Round) follow(previous *Round) {
	if r.Ranking.ID != "" || r.ScoreTable() != previous.ScoreTable() {
		return
	}
	r.Ranking.HighScore = previous.Ranking.HighScore
	if previous.Ranking.WhyUnranked == save.Ranked {
		r.Ranking.HighScore = max(r.Ranking.HighScore, previous.Points())
	}
}

// Points returns the score, or 0 in a game that has none.
func (r *Round) Points() int {
	points, _ := r.game.Scoring().Points()
	return points
}
