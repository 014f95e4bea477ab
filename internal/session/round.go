package session

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/save"
	"parlor/render"
	"parlor/rules"
)

// A round is one game of a session, with its clock, its autosave and its ranking.
type round struct {
	kind     *game.Kind
	game     game.Game
	features game.Features
	setup    save.Setup

	byPerson   []bool // for each move, whether its seat is a person's
	begun      bool   // the game has been played here, so it is worth resuming
	endings    int    // how often it has ended; undo takes none back
	shelved    bool   // this ending is on the shelf
	lookedBack bool   // the last picture was of an earlier position
	secretSeed bool   // the seed is shown only once the game has ended
	realTime   bool   // the front end lets a console game's time pass by itself

	clock    clock
	autosave autosave
	ranking  ranking

	shared  *store.Shared // nil unless it is a shared game that has not ended
	table   save.Table    // who sits where, if it is or was shared
	watched *watched      // nil unless it is another's game
}

// Kind returns the description of the game.
func (r *round) Kind() *game.Kind { return r.kind }

// Heading names the game in progress, its settings and, if it may, its seed.
func (r *round) Heading() string {
	if r.Watching() {
		return render.Escape("Watching " + r.watched.name + ". " + r.kind.Title + ": " + r.ranking.settings)
	}
	return r.kind.Heading(r.setup, r.Seed() != nil)
}

// Seed returns the game's seed, or nil while the player may not know it.
func (r *round) Seed() *rules.Seed {
	if r.Watching() || r.secretSeed && r.endings == 0 {
		return nil
	}
	return &r.setup.Seed
}

// SeedRevealed reports whether the game has ended, and so given up a secret seed.
func (r *round) SeedRevealed() bool { return r.secretSeed && r.game.Over() }

// SetRealTime says whether the lines to come are played against the clock. A
// console game with any move that is not is ranked apart.
func (r *round) SetRealTime(on bool) {
	if r.realTime = on; r.features.Console != nil && !r.begun && !r.Watching() {
		r.ranking.setClockStopped(!on)
	}
}

// Game returns the game in progress. Moves must be made through the session.
func (r *round) Game() game.Game { return r.game }

// Features says what the game in progress can do.
func (r *round) Features() game.Features { return r.features }

// Setup returns how the game in progress began.
func (r *round) Setup() save.Setup { return r.setup }

// Clock returns how long a timed game has been played, and whether that is growing.
func (r *round) Clock() (elapsed time.Duration, running bool) {
	return r.clock.read(), r.clock.running()
}

// Waiting returns the seat in turn, and whether its player is not at this keyboard.
func (r *round) Waiting() (seat game.Seat, waiting bool) {
	if !r.game.Over() {
		seat = r.features.Seats[r.features.Turn()]
	}
	if r.behind() && !r.game.Over() {
		seat.Player = remotePlayer{r} // this player, or a bot, has moved in another process
	}
	return seat, seat.Player != nil
}

// Ranked reports whether help would take the game out of the high scores.
func (r *round) Ranked() bool {
	return r.ranking.store != nil && r.ranking.unranked == "" && r.shared == nil && !r.game.Over()
}

// Shared reports whether the game is shared with other terminals, and has not ended.
func (r *round) Shared() bool { return r.shared != nil }
