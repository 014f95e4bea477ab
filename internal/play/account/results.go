package account

import (
	"maps"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
)

func today() string { return time.Now().Format(time.DateOnly) }

// Result returns as much of a result as every game has, ranked or not.
func (a Account) Result(round *session.Round) store.Result {
	player := a.Store.Player()
	outcome := round.Game().Outcome()
	duels := ownDuels(player, round.Game().Seats(), outcome.Standings)
	won := outcome.Won || wonAll(duels)
	return store.Result{ID: round.Ranking.ID, Game: round.Kind().Name, Name: player, Won: won}
}

// wonAll reports whether there are duels, and each was won.
func wonAll(duels []store.Duel) bool {
	for _, duel := range duels {
		if duel.Won == 0 {
			return false
		}
	}
	return len(duels) > 0
}

// RankedResult returns the result of a game at this keyboard alone, with its place in the scores.
func (a Account) RankedResult(round *session.Round) store.Result {
	result := a.Result(round)
	outcome := round.Game().Outcome()
	result.ScoreTable = round.ScoreTable()
	result.Duels = ownDuels(result.Name, round.Game().Seats(), outcome.Standings)

	score := a.Score(round)
	if round.Game().Scoring().IsTimed() && outcome.Won {
		score.Millis = max(round.Clock.Read().Milliseconds(), 1) // 0 would mean that it has no time
	}
	if score.Points > 0 || score.Millis > 0 {
		result.Score = score
		result.MostPlaces = a.Limits.Places
	}
	return result
}

// Score returns the points that a game has so far.
func (a Account) Score(round *session.Round) store.Score {
	return store.Score{ID: round.Ranking.ID, Name: a.Store.Player(), Date: today(), Points: round.Points()}
}

// ownDuels compares the only person at this keyboard with each opponent.
func ownDuels(player string, seats []game.Seat, standings []int) []store.Duel {
	if len(seats) == 1 {
		return nil
	}
	var own []int
	opponents := Standings{}
	for i, seat := range seats {
		switch {
		case seat.AtKeyboard():
			own = append(own, standings[i])
		case seat.Level != game.NoLevel:
			opponents.Add(seat.Level.Opponent(), standings[i])
		default:
			opponents.Add(seat.Name, standings[i])
		}
	}
	if len(own) != 1 {
		return nil // nothing says which of the people the player is
	}
	return opponents.Duels(player, own[0])
}

// Standings holds how each name did; higher is better. Of several seats with one
// name, the best counts.
type Standings map[string]int

// Add notes how one seat did.
func (s Standings) Add(name string, standing int) {
	earlier, seen := s[name]
	if !seen || standing > earlier {
		s[name] = standing
	}
}

// Duels returns how a player with this standing did against each of the names.
func (s Standings) Duels(player string, standing int) []store.Duel {
	var duels []store.Duel
	for _, opponent := range slices.Sorted(maps.Keys(s)) {
		duel := store.Duel{Name: player, Opponent: opponent, Date: today()}
		switch {
		case standing > s[opponent]:
			duel.Won = 1
		case standing < s[opponent]:
			duel.Lost = 1
		default:
			duel.Drawn = 1
		}
		duels = append(duels, duel)
	}
	return duels
}
