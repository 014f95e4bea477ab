package session

import (
	"maps"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
)

// isFirstResult reports whether the present ending is the one that counts. An ending
// after an undo does not, nor does that of a second try.
func (r *Round) isFirstResult() bool {
	return r.endings == 1 && r.ranking.whyUnranked != save.SecondTry
}

func today() string { return time.Now().Format(time.DateOnly) }

// baseResult returns as much of a result as every game has, ranked or not.
func baseResult(round *Round, player string) store.Result {
	outcome := round.game.Outcome()
	duels := ownDuels(player, round.game.Seats(), outcome.Standings)
	won := outcome.Won || wonAll(duels)
	return store.Result{ID: round.ranking.id, Game: round.kind.Name, Name: player, Won: won}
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

// ownResult returns the result of a game that was played at this keyboard alone.
func ownResult(round *Round, player string) store.Result {
	result := baseResult(round, player)
	if !round.ranking.isRanked() || round.ranking.isDaily() {
		return result
	}
	outcome := round.game.Outcome()
	result.ScoreTable = round.ranking.scoreTable()
	result.Duels = ownDuels(player, round.game.Seats(), outcome.Standings)

	score := store.Score{ID: result.ID, Name: player, Date: today(), Points: round.points()}
	if round.game.Scoring().IsTimed() && outcome.Won {
		score.Millis = max(round.clock.read().Milliseconds(), 1) // 0 would mean that it has no time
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
	result := baseResult(round, player)
	if stored.WhyUnranked == save.Ranked && !stored.Seating.Counted() {
		result.ScoreTable = round.ranking.scoreTable()
		result.Duels = sharedDuels(stored.Seating, round.game.Outcome().Standings)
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
		switch {
		case seat.AtKeyboard():
			own = append(own, standings[i])
		case seat.Level != game.NoLevel:
			opponents.add(seat.Level.Opponent(), standings[i])
		default:
			opponents.add(seat.Name, standings[i])
		}
	}
	if len(own) != 1 {
		return nil // nothing says which of the people the player is
	}
	return opponents.duels(player, own[0])
}

// sharedDuels compares every pair of the people who joined.
func sharedDuels(seating save.Seating, standings []int) []store.Duel {
	people := bestStandings{}
	for i, standing := range standings {
		seat := seating.Seats[i+1] // seats are numbered from 1
		if seat.Joined() {
			people.add(seat.Name, standing)
		}
	}
	var duels []store.Duel
	for _, name := range slices.Sorted(maps.Keys(people)) {
		others := maps.Clone(people)
		delete(others, name)
		for _, duel := range others.duels(name, people[name]) {
			// A program may have moved for a guest without a terminal, so only that guest's losses count.
			if duel.Lost == 0 && seating.MovedWithoutTerminal(name) {
				continue
			}
			duels = append(duels, duel)
		}
	}
	return duels
}

// bestStandings holds how each name did; higher is better. Of several seats with one
// name, the best counts.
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
