package session

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/rules"
)

// A Mode is all that one sort of game has and another lacks. Each has a package of its
// own, and embeds Plain for whatever it leaves as it is.
type Mode interface {
	Narrator
	Keeper

	// Role says what the person at this keyboard does.
	Role() Role
	// Adapt returns a command as it is in this mode.
	Adapt(Command) Command
	// Again opens the round that follows this one.
	Again(Deal) (Opening, error)
	// Company is nil unless other processes make moves.
	Company() Company
}

// A Narrator has a mode's own words.
type Narrator interface {
	// Heading names the game.
	Heading() string
	// Title does so in words, with no flags.
	Title() string
	// Seed is nil while the player may not know it.
	Seed() *rules.Seed
	// Greet is called as the player comes to the round, and returns what there is to say.
	Greet() []string
	// Tip, unless it is empty, stands in for all that a newcomer is told.
	Tip() string
	// Summarize adds to what is said of a game that is over.
	Summarize(*Ending)
	// Next says what the player is offered after this game.
	Next() Next
	// AddKeys adds to a JSON object.
	AddKeys(*game.CommonKeys)
}

// A Keeper is where the moves and the result of a round go.
type Keeper interface {
	// Add is given each move, undo and redo. If it returns an error, that step does not stand.
	Add(save.Entry) error
	// Flush stores all that has changed. It is called before any reply is shown.
	Flush()
	// End stores the result of a game that is over. It follows a Flush.
	End()
	// Close leaves the game. It returns the command that goes on with it, or "" if it is not kept.
	Close() (goOnWith string)
	// TakenOver reports whether another process has resumed the game.
	TakenOver() bool
}

// A Company is the other processes that make moves in a round.
type Company interface {
	// Pending is nil unless the next move has been made elsewhere. It then makes that move here.
	Pending() game.Player
	// WhyGone says why the game cannot go on, or returns "" if it can.
	WhyGone() string
	// Wait words the wait for the person in turn.
	Wait() Wait
	// AwaitNews waits until TellNews has something to tell. It reports false if ctx is
	// cancelled first. Another goroutine may look at the round meanwhile.
	AwaitNews(ctx context.Context) bool
	// TellNews takes in what the others have done, and adds that to a reply.
	TellNews(*Reply)
}

// A Wait is what a player is told while a person at another terminal is to move.
type Wait struct {
	Notice  string
	Advice  string // on what can be typed meanwhile
	Refusal string // of a move
}

// A Role is what the person at the keyboard does in a round.
type Role uint8

// The roles.
const (
	Playing  Role = iota
	Looking       // no person has a seat, and each position is shown
	Watching      // the game is another's, and takes no lines
)

// A Next is a game that can follow.
type Next struct {
	Line string // that starts it
	Name string // as "a rematch"
	// InSeries says that the word next starts it too, and so does Enter once this game is over.
	InSeries bool
}

// AnotherGame is the Next of most games.
var AnotherGame = Next{Line: "new", Name: "a new game"}

// A Deal says how a new game begins.
type Deal struct {
	Kind       *game.Kind
	Setup      save.Setup
	SeedChosen bool // by the player, who may so know the game
}

// An Opening is a round that has yet to be shown, and what the player is told of it.
type Opening struct {
	Round *Round
	Notes []string
	// Errand, if set, is a line to carry out at once, after which the player leaves.
	Errand string
}
