package session

import (
	"maps"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/save"
)

// hasResult reports whether the present ending is one to count and to learn from.
func (r *Round) hasResult() bool { return r.endings == 1 && r.ranking.unranked != save.SecondTry }

func today() string { return time.Now().Format(time.DateOnly) }

// tallyResult returns as much of a result as every game has, ranked or not.
func tallyResult(round *Round, player string) store.Result {
	outcome := round.game.Outcome()
	duels := ownDuels(player, round.features.Seats, outcome.Standings)
	beatAll := len(duels) > 0 && !slices.ContainsFunc(duels, func(duel store.Duel) bool { return duel.Won == 0 })
	return store.Result{ID: round.ranking.id, Game: round.kind.Name, Name: player, Won: outcome.Won || beatAll}
}

// ownResult returns the result of a game that was played at this keyboard alone.
func ownResult(round *Round, player string) store.Result {
	result := tallyResult(round, player)
	if !round.ranking.isRanked() {
		return result
	}
	outcome := round.game.Outcome()
	result.Table = round.ranking.table()
	result.Duels = ownDuels(player, round.features.Seats, outcome.Standings)

	score := store.Score{ID: result.ID, Name: player, Date: today(), Points: round.points()}
	if round.features.Timed && outcome.Won {
		score.Millis = max(round.clock.read().Milliseconds(), 1)
	}
	if score.Points > 0 || score.Millis > 0 {
		result.Score = score
		result.MostPlaces = round.limits.Places
	}
	return result
}

// sharedResult returns the result of a shared game. Every process that sees the end
// gives the duels of all the people, since some of them may never come back to it.
func sharedResult(round *Round, player string, stored save.Game) store.Result {
	result := tallyResult(round, player)
	// Release 1.1.0 stores no ID with a result, and tells only by a seat that it has counted it.
	counted := stored.Table.Has(func(seat save.Seat) bool { return seat.State == save.Done })
	if stored.Unranked == save.Ranked && !counted {
		result.Table = round.ranking.table()
		result.Duels = sharedDuels(result.ID, stored.Table, round.game.Outcome().Standings)
	}
	return result
}

// ownDuels compares the only person at this keyboard with each opponent.
func ownDuels(player string, seats []game.Seat, standings []int) []store.Duel {
	if len(seats) == 1 {
		return nil
	}
	var own []int
	opponents := bestStandings{}
	for i, seat := range seats {
		if seat.Player == nil {
			own = append(own, standings[i])
		} else {
			opponents.add(seat.Name, standings[i])
		}
	}
	if len(own) != 1 {
		return nil // nothing says which of the people the player is
	}
	return opponents.duels(player, own[0])
}

// sharedDuels compares each person who came with each other.
func sharedDuels(id string, table save.Table, standings []int) []store.Duel {
	people := bestStandings{}
	for i, standing := range standings {
		if seat := table.Seats[i+1]; seat.Joined() {
			people.add(seat.Name, standing)
		}
	}
	var duels []store.Duel
	for _, name := range slices.Sorted(maps.Keys(people)) {
		others := maps.Clone(people)
		delete(others, name)
		for _, duel := range others.duels(name, people[name]) {
			if duel.Lost == 0 && table.MovedWithoutTerminal(name) {
				continue
			}
			duel.Last = id
			duels = append(duels, duel)
		}
	}
	return duels
}

// bestStandings holds how each name did. Of several seats with one name, the best counts.
type bestStandings map[string]int

func (b bestStandings) add(name string, standing int) {
	earlier, seen := b[name]
	if !seen || standing > earlier {
		b[name] = standing
	}
}

// duels returns how a player with this standing did against each of the names.
func (b bestStandings) duels(player string, standing int) []store.Duel {
	var duels []store.Duel
	for _, opponent := range slices.Sorted(maps.Keys(b)) {
		duel := store.Duel{Name: player, Opponent: opponent, Date: today()}
		switch {
		case standing > b[opponent]:
			duel.Won = 1
		case standing < b[opponent]:
			duel.Lost = 1
		default:
			duel.Drawn = 1
		}
		duels = append(duels, duel)
	}
	return duels
}
