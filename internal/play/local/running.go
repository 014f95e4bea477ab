package local

import (
	"parlor/internal/play/session"
	"parlor/internal/play/store"
)

// A runningScore puts a game in the high scores as soon as it passes the best there,
// and takes it out again if the game stops being ranked.
type runningScore struct {
	round *session.Round
	store *store.Store

	read    bool   // the table has been read
	table   string // where the round belonged at the last update
	entered bool   // some table holds its points
	points  int    // that were last entered
}

// update waits for other processes only if it is patient. Otherwise the next update catches up.
func (s *runningScore) update(patient bool) {
	round := s.round
	if !s.read || round.ScoreTable() != s.table {
		s.readTable()
	}
	if !round.Ranking.IsRanked() {
		s.withdraw()
		return
	}
	points := round.Points()
	if !round.Begun || round.Game().Over() || points <= max(round.Ranking.HighScore, s.points) {
		return
	}
	record := store.Record{ID: round.Ranking.ID, Game: round.Kind().Name, ScoreTable: s.table, Points: points}
	if s.store.EnterRecord(record, patient) {
		s.entered = true
		s.points = points
	}
}

// readTable finds the score to beat, and takes out any record that the game has in another table.
func (s *runningScore) readTable() {
	round := s.round
	s.read = true
	s.table = round.ScoreTable()
	s.points = 0
	round.Ranking.HighScore = s.store.HighScore(round.Kind().Name, s.table, round.Ranking.ID)
	// If it was undone after its end, that result stands.
	if round.Begun && (round.Endings() == 0 || round.Game().Over()) {
		var table string
		table, s.entered = s.store.RecordTable(round.Ranking.ID)
		if table != s.table {
			s.withdraw()
		}
	}
}

func (s *runningScore) withdraw() {
	if s.entered {
		s.store.WithdrawRecord(s.round.Ranking.ID)
		s.entered = false
	}
}
