package session

import (
	"maps"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/rules"
)

// A Round is one game's moves, clock and ranking. A front end asks it what to show, but
// makes moves only through the session. Whoever opens it sets the exported fields.
type Round struct {
	Mode    Mode
	Ranking Ranking
	Clock   Clock
	// Begun is false until the game is worth coming back to. Loading a game does not
	// begin it, nor does a computer's opening move. Only a game that has begun is stored.
	Begun bool
	// OwnSeats, if set, are the indexes of the seats that a review is about.
	OwnSeats []int

	session   *Session // nil until the round is entered
	kind      *game.Kind
	beginning game.Beginning
	game      game.Game
	features  game.Features

	// movers says who made each move. Undo stops at a person's.
	movers []mover
	// given is how many of the first moves were made for the player.
	given int
	// finishing lists the seats whose people have left their last moves to the game's Finisher.
	finishing []int
	// endings counts how often the game has ended. Undo takes none back, because
	// only the first is its result.
	endings    int
	size       int          // of all its entries, in bytes
	lookedBack bool         // the last picture was of an earlier position
	pointed    game.Verdict // the last hint or why on the present position
	whyGone    string       // set once the game cannot go on
}

// NewRound returns the round of a game that has just begun, in the Plain mode.
func NewRound(kind *game.Kind, beginning game.Beginning) *Round {
	round := &Round{kind: kind, beginning: beginning, game: beginning.Game, features: beginning.Game.Features()}
	round.Mode = Plain{Round: round}
	round.Ranking.WhyUnranked = beginning.WhyUnranked
	return round
}

// Kind returns the description of the game.
func (r *Round) Kind() *game.Kind { return r.kind }

// Game returns the game itself.
func (r *Round) Game() game.Game { return r.game }

// Features says what the game can do.
func (r *Round) Features() *game.Features { return &r.features }

// Beginning returns the game as it started.
func (r *Round) Beginning() game.Beginning { return r.beginning }

// Setup returns how the game began.
func (r *Round) Setup() save.Setup { return r.beginning.Setup }

// IsBare reports whether the game prints only its positions, prompts and errors, for --bare.
func (r *Round) IsBare() bool { return r.features.Bare != nil }

// Evicted reports whether a game with a secret seed has been resumed elsewhere. A front
// end must then show no more of it, or this copy could be used to look ahead.
func (r *Round) Evicted() bool { return r.Ranking.SecretSeed && r.Mode.TakenOver() }

// Endings counts how often the game has ended.
func (r *Round) Endings() int { return r.endings }

// IsFirstResult reports whether the present ending is the one that counts. An ending
// after an undo does not, nor does that of a second try.
func (r *Round) IsFirstResult() bool {
	return r.endings == 1 && r.Ranking.WhyUnranked != save.SecondTry
}

// IsOpening reports whether some player has yet to make a first move.
func (r *Round) IsOpening() bool {
	return !r.game.Over() && r.game.At()-r.given < len(r.game.Seats())
}

// Redeal returns the deal of the round's game, with a setup that may be changed.
func (r *Round) Redeal() Deal {
	old := r.beginning.Setup
	setup := r.kind.NewSetup(old.Seed)
	setup.Start = old.Start
	maps.Copy(setup.Settings, old.Settings)
	maps.Copy(setup.Files, old.Files)
	return Deal{Kind: r.kind, Setup: setup}
}

// ShortSeeds bounds the seeds that parlor picks, so that they are easy to type.
const ShortSeeds = 1_000_000_000

// NextSeed returns the seed of the game that follows one.
func NextSeed(seed rules.Seed) rules.Seed { return seed.Derive(-1) % ShortSeeds }

// IsOnTheClock reports whether time counts now. It stops once only a chore is left.
func (r *Round) IsOnTheClock() bool {
	if !r.game.Scoring().IsTimed() || r.game.Over() {
		return false
	}
	return r.features.Finisher == nil || r.features.Finisher.Check() != nil
}

// Flush brings the clock and the mode up to date.
func (r *Round) Flush() {
	if r.game.Scoring().IsTimed() {
		r.Clock.run(r.Begun && r.IsOnTheClock())
	}
	r.Mode.Flush()
}

// end does all that follows from the end of the game, and returns remarks on it.
//
// The order matters: store the last move, learn, record the result, release the game.
// After a kill between two steps, the game is resumed and ends again. Each step knows
// the game by its ID, and does nothing the second time.
func (r *Round) end() (notes []string) {
	r.Flush()
	if r.Mode.TakenOver() {
		return nil
	}
	if r.features.Learn != nil && r.IsFirstResult() {
		notes = r.features.Learn(r.Ranking.ID)
	}
	r.Mode.End()
	return notes
}

// endAgain is end for an ending that redo has come back to, and that Features.Learn has seen.
func (r *Round) endAgain() {
	r.Flush()
	if !r.Mode.TakenOver() {
		r.Mode.End()
	}
}

// ForFile returns the game as save FILE writes it, with the moves that redo could play.
func (r *Round) ForFile() save.Game {
	saved := save.Game{Setup: r.beginning.Setup}
	for n := 1; n <= r.game.Len(); n++ {
		saved.Entries = append(saved.Entries, save.Entry{Move: r.game.Stored(n)})
	}
	if r.game.At() < r.game.Len() {
		saved.Entries = append(saved.Entries, save.Entry{At: r.game.At()})
	}
	return saved
}

// ForDataFolder returns the game with its clock, its ranking and any result.
func (r *Round) ForDataFolder() save.Game {
	saved := r.ForFile()
	saved.ID = r.Ranking.ID
	saved.WhyUnranked = r.Ranking.WhyUnranked
	saved.ClockStopped = r.Ranking.ClockStopped
	saved.Elapsed = r.Clock.Read()
	if r.game.Over() {
		saved.Result = r.game.Outcome().Result
	}
	return saved
}
