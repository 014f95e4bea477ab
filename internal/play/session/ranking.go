package session

import (
	"fmt"
	"strings"

	"parlor/internal/game/save"
)

// A ranking says where a game stands in the high scores. It stores nothing itself.
type ranking struct {
	hasScores bool   // scores are kept in this run
	id        string // names the game's result
	settings  string // names its table
	// clockStopped says that it is a console game that is not played in real time.
	// Such games are easier, so they have a table of their own.
	clockStopped bool
	// day is set for a daily game, whose result goes to that day's table and to no other.
	day save.Day

	whyUnranked save.Reason
	highScore   int // the most points of any other game
	place       int // of its result, from 1; 0 if there is none to tell
}

// clockStoppedSuffix ends the ID of a console game that has had a move with the clock stopped.
const clockStoppedSuffix = "-line"

// setID takes the ID of a stored game, and so its table.
func (r *ranking) setID(id string) {
	r.id = id
	r.clockStopped = strings.HasSuffix(id, clockStoppedSuffix)
}

// moveToStoppedClockTable moves a console game out of the real-time table for good.
func (r *ranking) moveToStoppedClockTable() {
	if !strings.HasSuffix(r.id, clockStoppedSuffix) {
		r.setID(r.id + clockStoppedSuffix)
	}
}

func (r *ranking) scoreTable() string {
	if r.clockStopped {
		return r.settings + " --line"
	}
	return r.settings
}

func (r *ranking) isDaily() bool { return r.day != "" }

// hasSameTable reports whether two games are ranked against each other.
func (r *ranking) hasSameTable(other *ranking) bool {
	return r.scoreTable() == other.scoreTable() && r.day == other.day
}

func (r *ranking) isRanked() bool { return r.hasScores && r.whyUnranked == save.Ranked }

// isLeftOut reports whether other games are ranked, but not this one.
func (r *ranking) isLeftOut() bool { return r.hasScores && r.whyUnranked != save.Ranked }

// unrank takes the game out of the high scores, and returns any remark on that.
// The first reason is the one that stays.
func (r *ranking) unrank(reason save.Reason) (notes []string) {
	if r.whyUnranked != save.Ranked {
		return nil
	}
	r.whyUnranked = reason
	return r.notes()
}

// notes returns the remark on a game that isLeftOut.
func (r *ranking) notes() []string {
	if !r.isLeftOut() {
		return nil
	}
	return []string{"This game is not ranked: " + string(r.whyUnranked) + "."}
}

// summary says how a game that has ended was ranked.
func (r *ranking) summary(terminal bool) []string {
	switch {
	case r.place > 0:
		return []string{fmt.Sprintf("That is number %d in the high scores.", r.place)}
	case r.whyUnranked == save.Reopened && terminal:
		return nil // the game that was opened may well have counted
	}
	return r.notes()
}

// SetRealTime says whether the lines to come are played against the clock. A
// console game with any move that is not is ranked apart.
func (r *Round) SetRealTime(on bool) {
	r.realTime = on
	if r.features.Console() != nil && !r.begun {
		r.ranking.clockStopped = !on
		r.keeper.flush() // which reads the high score of that table
	}
}

// follow takes over what passes from one game of a session to the next.
func (r *Round) follow(previous *Round) {
	r.realTime = previous.realTime
	r.window = previous.window
	if r.features.Console() != nil && !r.begun {
		r.ranking.clockStopped = !r.realTime
	}
	// Where scores are kept, the keeper replaces this with the best of the table.
	if r.ranking.hasSameTable(&previous.ranking) {
		r.ranking.highScore = previous.ranking.highScore
		if previous.ranking.whyUnranked == save.Ranked {
			r.ranking.highScore = max(r.ranking.highScore, previous.points())
		}
	}
}

func (r *Round) points() int {
	points, _ := r.game.Scoring().Points()
	return points
}
