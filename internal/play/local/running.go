package local

import (
	"parlor/internal/play/account"
	"parlor/internal/play/session"
)

// A runningScore puts a game in the high scores as soon as it passes the best there,
// and takes it out again if the game stops being ranked.
type runningScore struct {
	round   *session.Round
	account account.Account

	read    bool   // the table has been read
	table   string // where the round belonged at the last update
	entered bool   // the table holds its points
	points  int    // at the last update
}

func (s *runningScore) update() {
	round := s.round
	if !s.read || round.ScoreTable() != s.table {
		s.withdraw()
		s.readTable()
	}
	if !round.Ranking.IsRanked() {
		s.withdraw()
		return
	}
	if !round.Begun || round.Game().Over() {
		return
	}
	points := round.Points()
	if points > max(round.Ranking.HighScore, s.points) {
		s.account.Store.EnterUnfinished(round.Kind().Name, s.table, s.account.Score(round), s.account.Limits.Places)
		s.entered = true
	}
	s.points = points
}

// readTable finds the score to beat, and whether an earlier run has entered this game.
func (s *runningScore) readTable() {
	round := s.round
	id := round.Ranking.ID
	s.read = true
	s.table = round.ScoreTable()
	s.points = 0
	scores := s.account.Store.Scores(round.Kind().Name)
	round.Ranking.HighScore = scores[s.table].HighScore(id)
	if round.Endings() > 0 && !round.Game().Over() {
		return // it was undone after its end, and that result stands
	}
	s.entered = scores[s.table].Place(id) > 0

	// A kill may have come as the game left the real-time table.
	if realTime := round.Beginning().ScoreTable; realTime != s.table && scores[realTime].Place(id) > 0 {
		s.account.Store.WithdrawUnfinished(round.Kind().Name, realTime, id)
	}
}

func (s *runningScore) withdraw() {
	if s.entered {
		s.account.Store.WithdrawUnfinished(s.round.Kind().Name, s.table, s.round.Ranking.ID)
		s.entered = false
	}
}

// becomeResult leaves the entry in the table for good, even if the game is then undone.
func (s *runningScore) becomeResult() { s.entered = false }
