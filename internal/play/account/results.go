package account

import (
	"cmp"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
)

// Ending returns what is stored of a game at this keyboard alone. Only a listed one is for the high scores.
func (a Account) Ending(round *session.Round, listed bool) store.Ending {
	ending := store.Ending{Saved: round.ForDataFolder()}
	if !round.IsFirstResult() {
		return ending
	}
	g := round.Game()
	outcome := g.Outcome()
	duels := ownDuels(a.Store.Player(), g.Seats(), outcome.Standings)
	result := store.Result{Name: a.Store.Player(), Won: outcome.Won || WonAll(duels)}
	if listed && round.Ranking.IsRanked() {
		ending.ScoreTable = new(round.ScoreTable())
		ending.Duels = duels
		ending.MostPlaces = a.Limits.Places
		result.Points = round.Points()
		if g.Scoring().IsTimed() && outcome.Won {
			result.Millis = max(round.Clock.Read().Milliseconds(), 1) // 0 would mean that it has no time
		}
	}
	ending.Results = []store.Result{result}
	return ending
}

// WonAll reports whether there are duels, and each was won.
func WonAll(duels []store.Duel) bool {
	return len(duels) > 0 && !slices.ContainsFunc(duels, func(duel store.Duel) bool { return duel.Won == 0 })
}

// ownDuels compares the only person at this keyboard with each opponent.
func ownDuels(player string, seats []game.Seat, standings []int) []store.Duel {
	if len(seats) == 1 {
		return nil
	}
	var own []int
	opponents := Standings{}
	for i, seat := range seats {
		if seat.AtKeyboard() {
			own = append(own, standings[i])
		} else {
			opponents.Add(Computer(seat), standings[i])
		}
	}
	if len(own) != 1 {
		return nil // nothing says which of the people the player is
	}
	return opponents.Duels(player, own[0])
}

// Computer returns the computer player in a seat, as an opponent.
func Computer(seat game.Seat) store.Opponent {
	if seat.Name == game.BotName || seat.Level != game.NoLevel {
		return store.BotAt(cmp.Or(seat.Level, game.TopLevel))
	}
	return store.Opponent{Name: seat.Name}
}

// Standings holds how each player did; higher is better. Of several seats with one
// player, the best counts.
type Standings map[store.Opponent]int

// Add notes how one seat did.
func (s Standings) Add(player store.Opponent, standing int) {
	earlier, seen := s[player]
	if !seen || standing > earlier {
		s[player] = standing
	}
}

// Duels returns how a person with this standing did against each of the players.
func (s Standings) Duels(name string, standing int) []store.Duel {
	byName := func(a, b store.Opponent) int { return cmp.Compare(a.Name, b.Name) }
	var duels []store.Duel
	for _, opponent := range slices.SortedFunc(maps.Keys(s), byName) {
		duel := store.Duel{Name: name, Opponent: opponent, Date: store.Today()}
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
