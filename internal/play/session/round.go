package session

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/game/scene"
	"parlor/render"
	"parlor/rules"
)

// A Round is one game of a session. A front end asks it what to show, but makes
// moves only through the session.
type Round struct {
	kind      *game.Kind
	beginning game.Beginning
	game      game.Game
	features  game.Features

	keeper   keeper
	ranking  ranking
	clock    clock
	limits   Limits
	terminal bool // as in Config
	window   Window

	// movers says who made each move. Undo stops at a person's.
	movers []mover
	// finishing lists the seats whose people have left their last moves to the game's Finisher.
	finishing []int
	// begun is false until the game is worth coming back to. Loading a game does not
	// begin it, nor does a computer's opening move. Only a game that has begun is stored.
	begun bool
	// endings counts how often the game has ended. Undo takes none back, because
	// only the first is its result.
	endings int
	size    int // of all its entries, in bytes

	secretSeed bool // the seed is shown only once the game has ended
	realTime   bool // the front end lets a console game's time pass by itself
	lookedBack bool // the last picture was of an earlier position

	// These are for a game that is or was shared.
	seating  save.Seating
	ownSeats []int    // the indexes of the player's seats; a copy of the game has them too
	company  *company // nil unless a person is at a terminal
	whyGone  string   // set once the game has been called off, or its file is gone

	// Each of these is for one other sort of round.
	puzzle      *puzzleRound   // in place of the beginning, if the game is a puzzle
	program     *seatedProgram // if somebody's program has a seat
	dailyEnding *dailyEnding   // while a daily game stands at its end
	watching    string         // the name of the player, if this is a Watcher's round
}

// Kind returns the description of the game.
func (r *Round) Kind() *game.Kind { return r.kind }

// Game returns the game itself.
func (r *Round) Game() game.Game { return r.game }

// Features says what the game can do.
func (r *Round) Features() *game.Features { return &r.features }

// Setup returns how the game began.
func (r *Round) Setup() save.Setup { return r.beginning.Setup }

// Heading names the game, its settings and, if it may, its seed.
func (r *Round) Heading() string {
	switch {
	case r.puzzle != nil:
		return r.puzzle.heading
	case r.watching != "":
		return render.Escape("Watching " + r.watching + ". " + r.kind.Title + ": " + r.ranking.settings)
	case r.ranking.isDaily():
		return r.kind.Title + ": the daily game of " + string(r.ranking.day)
	}
	return r.beginning.Heading(r.Seed() != nil)
}

// Overview returns the reply that shows the round from the top: its heading and its board.
func (r *Round) Overview() Reply {
	return Reply{Heading: r.Heading(), Output: game.Output{Redraw: true}}
}

// Seed returns the game's seed, or nil while the player may not know it.
func (r *Round) Seed() *rules.Seed {
	if r.puzzle != nil {
		return r.puzzle.seed
	}
	stillSecret := r.secretSeed && r.endings == 0
	if stillSecret || r.watching != "" || r.ranking.isDaily() {
		return nil
	}
	return &r.beginning.Setup.Seed
}

// SeedRevealed reports whether the game has ended, and so given up a secret seed.
func (r *Round) SeedRevealed() bool { return r.secretSeed && r.game.Over() }

// Evicted reports whether a game with a secret seed has been resumed elsewhere. A front
// end must then show no more of it, or this copy could be used to look ahead.
func (r *Round) Evicted() bool { return r.secretSeed && r.keeper.takenOver() }

// IsBare reports whether the game prints only its positions, prompts and errors, for --bare.
func (r *Round) IsBare() bool { return r.features.Bare != nil }

// Shared reports whether the game is shared with other terminals, and has not ended.
func (r *Round) Shared() bool { return r.sharedKeeper() != nil }

// HelpWouldUnrank reports whether help would take the game out of the high scores.
func (r *Round) HelpWouldUnrank() bool {
	return r.ranking.isRanked() && !r.Shared() && !r.game.Over()
}

// Clock returns how long a timed game has been played, and whether that is growing.
func (r *Round) Clock() (elapsed time.Duration, running bool) {
	return r.clock.read(), r.clock.running()
}

// Waiting returns the seat in turn, and whether its player is not at this keyboard.
func (r *Round) Waiting() (seat game.Seat, waiting bool) {
	if r.game.Over() {
		return game.Seat{}, false
	}
	seat = r.game.Seats()[r.game.Turn()]
	if slices.Contains(r.finishing, r.game.Turn()) {
		seat.Player = r.features.Finisher.Player
	}
	if player := r.keeper.pendingPlayer(); player != nil {
		seat.Player = player
	}
	return seat, !seat.AtKeyboard()
}

// Prompt says what to type next.
func (r *Round) Prompt() string {
	if r.game.Over() {
		return "[new] or [quit]"
	}
	return r.game.Prompt()
}

// Draw draws the position after move n, with a cursor if that is not nil.
func (r *Round) Draw(n int, cursor *rules.Cell) *render.Canvas {
	canvas := r.game.Draw(n, r.overlay(n, cursor))
	if n == r.game.At() {
		canvas.Status = r.withFinishOffer(canvas.Status)
	}
	return canvas
}

// Scene describes the same for the full screen.
func (r *Round) Scene(n int, cursor *rules.Cell) scene.Scene {
	s := r.features.Screen.Scene(n, r.overlay(n, cursor))
	if n == r.game.At() {
		s.Status = r.withFinishOffer(s.Status)
	}
	return s
}

func (r *Round) overlay(n int, cursor *rules.Cell) render.Overlay {
	overlay := render.Overlay{Cursor: cursor, HighScore: r.ranking.highScore, Unranked: r.ranking.isLeftOut()}
	if r.terminal && r.game.Scoring().IsTimed() && n == r.game.At() {
		elapsed := r.clock.read()
		overlay.Clock = &elapsed
	}
	return overlay
}

// PromptPicture draws the position after move n as the prompt shows it.
func (r *Round) PromptPicture(n int) *render.Canvas {
	if r.IsBare() {
		return r.features.Bare(n)
	}
	return r.Draw(n, nil)
}

// CurrentPicture is the PromptPicture of the present position.
func (r *Round) CurrentPicture() *render.Canvas { return r.PromptPicture(r.game.At()) }

// Outcome describes a game that is over, and how it was ranked.
func (r *Round) Outcome() game.Outcome {
	outcome := r.game.Outcome()
	if outcome.Cause != "" && r.terminal {
		outcome.Summary = slices.Insert(outcome.Summary, 0, outcome.Cause)
	}
	outcome.Summary = append(outcome.Summary, r.claimSummary()...)
	if r.secretSeed && r.Seed() != nil {
		outcome.Summary = append(outcome.Summary, fmt.Sprintf("The seed was %d.", r.beginning.Setup.Seed))
	}
	outcome.Summary = append(outcome.Summary, r.ranking.summary(r.terminal)...)
	if r.dailyEnding != nil {
		outcome.Summary = append(outcome.Summary, r.dailyEnding.summary()...)
	}
	return outcome
}

// Advice returns what a person at a terminal might do after a game that has ended.
func (r *Round) Advice() []string {
	if !r.terminal {
		return nil
	}
	if own := r.game.Outcome().Advice; own != "" {
		return []string{own}
	}
	var advice []string
	if r.features.Review != nil {
		advice = append(advice, "Type review to see what could have gone better.")
	}
	if r.HasCompany() {
		advice = append(advice, "Type new for a rematch.")
	}
	if next := cmp.Or(r.game.Outcome().NextLevel, r.NextBotLevel()); next != "" {
		advice = append(advice, "Type "+next+" for the next level.")
	}
	return advice
}
