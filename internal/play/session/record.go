package session

import (
	"strings"

	"parlor/internal/play/store"
)

// A runningRecord puts a game in the high scores as soon as it passes the best there,
// and takes it out again if the game stops being ranked.
type runningRecord struct {
	round *Round
	store *store.Store

	table, id string // where the round belonged at the last update
	entered   bool   // the table holds its points
	points    int    // at the last update
}

func (rr *runningRecord) update() {
	ranking := &rr.round.ranking
	if ranking.isDaily() {
		return // only its result is entered, and in the day's table
	}
	if ranking.scoreTable() != rr.table || ranking.id != rr.id {
		rr.withdraw()
		rr.readTable()
	}
	if !ranking.isRanked() {
		rr.withdraw()
		return
	}
	if !rr.round.begun || rr.round.game.Over() {
		return
	}
	points := rr.round.points()
	if points > max(ranking.highScore, rr.points) {
		score := store.Score{ID: rr.id, Name: rr.store.Player(), Date: today(), Points: points}
		rr.store.EnterUnfinished(rr.round.kind.Name, rr.table, score, rr.round.limits.Places)
		rr.entered = true
	}
	rr.points = points
}

// readTable finds the score to beat, and whether an earlier run has entered this game.
func (rr *runningRecord) readTable() {
	round := rr.round
	rr.table = round.ranking.scoreTable()
	rr.id = round.ranking.id
	rr.points = 0
	scores := rr.store.Scores(round.kind.Name)
	round.ranking.highScore = scores[rr.table].HighScore(rr.id)
	if round.endings > 0 && !round.game.Over() {
		return // it was undone after its end, and that result stands
	}
	rr.entered = scores[rr.table].Place(rr.id) > 0

	// A kill may have come as the game left the real-time table.
	oldID, moved := strings.CutSuffix(rr.id, clockStoppedSuffix)
	if moved && scores[round.ranking.settings].Place(oldID) > 0 {
		rr.store.WithdrawUnfinished(round.kind.Name, round.ranking.settings, oldID)
	}
}

func (rr *runningRecord) withdraw() {
	if rr.entered {
		rr.store.WithdrawUnfinished(rr.round.kind.Name, rr.table, rr.id)
		rr.entered = false
	}
}

// becomeResult leaves the entry in the table for good, even if the game is then undone.
func (rr *runningRecord) becomeResult() { rr.entered = false }
