package session

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
)

// A ranking is one game's place in the high scores.
type ranking struct {
	store          *store.Store // nil if no scores are kept
	game, settings string       // where its score belongs
	clockStopped   bool         // it is a console game, but not in real time
	mostPlaces     int          // that one name may hold
	id             string       // the name of its entry
	showTimes      bool         // output may depend on the clock

	unranked  string // why it is not ranked; empty if it is
	highScore int    // the most points of any other game
	points    int    // its own so far
	entered   bool   // the table holds its points, though it is unfinished
	finished  bool   // its result is in the table
	place     int    // what its result came to, from 1; 0 if there is nothing to tell
}

// A result is what counts of a game that has ended.
type result struct {
	points int
	time   time.Duration // of a solved game; otherwise 0
	duels  []store.Duel
}

func (r *ranking) table() string {
	if r.clockStopped {
		return r.settings + " --line"
	}
	return r.settings
}

// setClockStopped moves the game to the other of a console game's two tables.
func (r *ranking) setClockStopped(stopped bool) {
	if stopped != r.clockStopped {
		r.withdraw()
		r.clockStopped, r.points = stopped, 0
		r.loadHighScore()
	}
}

func (r *ranking) withdraw() {
	if r.entered {
		r.entered = false
		r.update(func(table *store.Table) { table.Withdraw(r.id) })
	}
}

// follow takes the high score over from the game before, for a run with no store.
func (r *ranking) follow(last ranking) {
	if r.table() != last.table() {
		return
	}
	if r.highScore = last.highScore; last.unranked == "" {
		r.highScore = max(r.highScore, last.points)
	}
}

// loadHighScore reads the table, which may hold this game from an earlier run.
func (r *ranking) loadHighScore() {
	if r.store != nil {
		table := r.store.Scores(r.game)[r.table()]
		r.entered = table.Withdraw(r.id)
		r.highScore = table.HighScore()
	}
}

// progress stores a new record as soon as it is set.
func (r *ranking) progress(points int) {
	record := points > max(r.highScore, r.points)
	r.points, r.finished, r.place = points, false, 0
	if r.counts() && record {
		r.entered = true
		r.update(func(table *store.Table) { table.Enter(r.score(result{points: points}), r.mostPlaces) })
	}
}

// finish stores the result of a game, once. It returns false if that failed.
func (r *ranking) finish(result result) bool {
	r.points = result.points
	scored := result.points > 0 || result.time > 0
	if !r.counts() || r.finished || !scored && len(result.duels) == 0 {
		return true
	}
	place := 0
	r.entered = false // a finished game's score stands, even if it is then undone
	r.finished = r.update(func(table *store.Table) {
		for _, duel := range result.duels {
			duel.Name, duel.Date = cmp.Or(duel.Name, r.store.Player()), today()
			table.Add(duel)
		}
		if scored {
			place = table.Enter(r.score(result), r.mostPlaces)
		}
	})
	if r.finished && (result.points > 0 || r.showTimes) {
		r.place = place
	}
	return r.finished
}

// counts reports whether the game is ranked. If it no longer is, its record is withdrawn.
func (r *ranking) counts() bool {
	if r.unranked != "" {
		r.withdraw()
	}
	return r.store != nil && r.unranked == ""
}

func (r *ranking) update(change func(*store.Table)) (stored bool) {
	return r.store.UpdateScores(r.game, r.table(), change)
}

func (r *ranking) score(result result) store.Score {
	return store.Score{ID: r.id, Name: r.store.Player(), Date: today(), Points: result.points, Millis: result.time.Milliseconds()}
}

func today() string { return time.Now().Format(time.DateOnly) }

// whyNot returns the remark on a game that is not ranked, where others are.
func (r *ranking) whyNot() []string {
	if r.store == nil || r.unranked == "" {
		return nil
	}
	return []string{"This game is not ranked: " + r.unranked + "."}
}

// summary says how a game that has ended was ranked.
func (r *ranking) summary() []string {
	if r.place > 0 {
		return []string{fmt.Sprintf("That is number %d in the high scores.", r.place)}
	}
	return r.whyNot()
}

// duels compares the only person at this keyboard with each opponent. Of several
// seats with one name, the best counts.
func duels(seats []game.Seat, standings []int) []store.Duel {
	if len(seats) == 1 {
		return nil
	}
	var own []int
	best := map[string]int{}
	for i, seat := range seats {
		if earlier, met := best[seat.Name]; seat.Player == nil {
			own = append(own, standings[i])
		} else if !met || standings[i] > earlier {
			best[seat.Name] = standings[i]
		}
	}
	if len(own) != 1 {
		return nil
	}
	return compare(own[0], best)
}

// compare returns how a standing did against each of the others.
func compare(own int, best map[string]int) (duels []store.Duel) {
	for _, opponent := range slices.Sorted(maps.Keys(best)) {
		duel := store.Duel{Opponent: opponent}
		switch cmp.Compare(own, best[opponent]) {
		case 1:
			duel.Won++
		case 0:
			duel.Drawn++
		default:
			duel.Lost++
		}
		duels = append(duels, duel)
	}
	return duels
}
