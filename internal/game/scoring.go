package game

// A Scoring says what ranks the players of a game.
type Scoring struct {
	points func() int
	timed  bool
}

// ByWins counts wins and losses, as in a game for several.
func ByWins() Scoring { return Scoring{} }

// ByTime ranks a game for one by the time that winning it takes.
func ByTime() Scoring { return Scoring{timed: true} }

// ByPoints ranks a game for one by its score.
func ByPoints(points func() int) Scoring { return Scoring{points: points} }

// IsTimed reports whether the game is played against the clock.
func (s Scoring) IsTimed() bool { return s.timed }

// Points returns the present score, if the game is ranked by points.
func (s Scoring) Points() (points int, ok bool) {
	if s.points == nil {
		return 0, false
	}
	return s.points(), true
}
