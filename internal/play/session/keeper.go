package session

import (
	"parlor/internal/game"
	"parlor/internal/game/save"
)

// A keeper is where the moves of a round go. See noKeeper, journalKeeper, dailyKeeper
// and sharedKeeper.
type keeper interface {
	// add is given each move, undo and redo. If it returns an error, that step does not stand.
	add(entry save.Entry) error
	// flush stores all that has changed. It is called before any reply is shown.
	flush()
	// finish stores the result of a game that is over. It follows a flush.
	finish()
	// close leaves the game, and reports whether it can be resumed.
	close() (kept bool)

	// pendingPlayer returns nil, unless another process has already made the next move. It
	// then returns a player that makes that move here.
	pendingPlayer() game.Player
	// takenOver reports whether another process has resumed the game.
	takenOver() bool
}

// noKeeper keeps nothing, as in a pipe without --data.
type noKeeper struct{}

func (noKeeper) add(save.Entry) error       { return nil }
func (noKeeper) flush()                     {}
func (noKeeper) finish()                    {}
func (noKeeper) close() bool                { return false }
func (noKeeper) pendingPlayer() game.Player { return nil }
func (noKeeper) takenOver() bool            { return false }

// flush brings the clock and the keeper up to date.
func (r *Round) flush() {
	if r.game.Scoring().IsTimed() {
		r.clock.run(r.begun && !r.game.Over())
	}
	r.keeper.flush()
}

// end does all that follows from the end of the game, and returns remarks on it.
//
// The order matters: store the last move, learn, record the result, release the game.
// After a kill between two steps, the game is resumed and ends again. Each step knows
// the game by its ID, and does nothing the second time.
func (r *Round) end() (notes []string) {
	r.closeProgram()
	r.flush()
	if r.keeper.takenOver() {
		return nil
	}
	if r.features.Learn != nil && r.isFirstResult() {
		notes = r.features.Learn(r.ranking.id)
	}
	r.keeper.finish()
	return notes
}

// endAgain is end for an ending that redo has come back to, and that Features.Learn has seen.
func (r *Round) endAgain() {
	r.flush()
	if !r.keeper.takenOver() {
		r.keeper.finish()
	}
}

// forFile returns the game as save FILE writes it, with the moves that redo could play.
func (r *Round) forFile() save.Game {
	saved := save.Game{Setup: r.beginning.Setup, Day: r.ranking.day}
	for n := 1; n <= r.game.Len(); n++ {
		saved.Entries = append(saved.Entries, save.Entry{Move: r.game.Stored(n)})
	}
	if r.game.At() < r.game.Len() {
		saved.Entries = append(saved.Entries, save.Entry{At: r.game.At()})
	}
	return saved
}

// forDataFolder returns the game as the data folder holds it.
func (r *Round) forDataFolder() save.Game {
	saved := r.forFile()
	saved.ID = r.ranking.id
	saved.WhyUnranked = r.ranking.whyUnranked
	saved.Elapsed = r.clock.read()
	if r.seating.IsShared() {
		saved.Seating = r.seating
	}
	if r.game.Over() {
		saved.Result = r.game.Outcome().Result
	}
	return saved
}
