// Package game is what a game offers the rest of parlor: its kind and settings,
// its history, its features and its seats. It knows no game by name.
package game

import (
	"context"

	"parlor/internal/game/save"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// A Game is one game being played. Embedding a *History gives it its Timeline,
// and the compiler asks for the rest.
type Game interface {
	Timeline
	// Seats lists the players in turn order. It returns the same slice each time, so
	// that a caller can rename a seat or put a Player in it. A game for one embeds Solo.
	Seats() []Seat
	// Turn returns the index of the seat in turn.
	Turn() int
	// Scoring says what ranks the game's players.
	Scoring() Scoring
	// Prompt says what to type, such as "[from] [to]".
	Prompt() string
	// Draw draws the position after move n.
	Draw(n int, overlay render.Overlay) *render.Canvas
	// Remarks returns what there is to say about the move just made.
	Remarks() []string
	// Hint returns the computer's choice in a game that is not over.
	Hint(ctx context.Context) (Hint, error)
	// Outcome describes a game that is over.
	Outcome() Outcome
	// JSON marshals a struct of the game's own keys that also embeds common.
	JSON(common *CommonKeys) ([]byte, error)
	// View returns what the player in turn may see.
	View() View
	// Features says what the game can do beyond these methods.
	Features() Features
}

// Features lists what only some games can do. Any of it may be left out.
type Features struct {
	// Review judges the moves made so far, by what the player could see.
	Review func(ctx context.Context, scope Scope) (Review, error)
	// Why judges a line as the next move, by what the player can see, and changes nothing.
	// A game that has Review has this too. The verdict needs no Move.
	Why func(ctx context.Context, line string) (Verdict, error)
	// Bench says how parlor bench measures a player in this game.
	Bench func(terms Terms) Bench
	// CanWin reports whether a seat has a chance against the bot at its best. If it is nil, every seat has.
	CanWin func(seat int) bool
	// Screen plays the game in full screen.
	Screen *Screen
	// Carried returns the size of the piece at the cursor, in a game where one follows the pointer.
	Carried func() rules.Size

	// Selection is the game's chosen cell, which the session drops at each move.
	Selection *Selection
	// Interpret returns the move that a line makes, or "" if it only selects.
	Interpret func(line string) (move string, err error)
	// Shorthand is given a line that is a syntax error, but not under --bare. It
	// returns the lines that it can only mean, or a more exact refusal, or neither.
	Shorthand func(line string) ([]string, error)
	// Commands are the game's own, beside those of every game.
	Commands []Command
	// Finisher is the way out of a game that can end in a chore.
	Finisher *Finisher
	// QuickHint is for a long auto, in a game whose reasons take long to find. Its move is as good as a hint's.
	QuickHint func(context.Context) (Hint, error)
	// Guide returns what a newcomer is told of the present position.
	Guide func() Guide
	// Bare is set under --bare. It draws the position after move n for the prompt,
	// which then prints nothing but that, prompts and errors.
	Bare func(n int) *render.Canvas
	// Learn is called when the game first ends, and returns remarks. After a kill, or at
	// another terminal, it may be called again with the same ID, and must then do nothing.
	Learn func(id string) []string
}

// A Hint is a line that can be typed, and why.
type Hint struct {
	Move     string
	Reason   string
	Estimate bool
	Risk     *float64 // the chance that the move loses, in a game of chance
	Proof    *Proof
}

// An Outcome is how a game ended.
type Outcome struct {
	Result    string   // the text of the result line
	Summary   []string // the lines above it
	Won       bool     // in a game for one; if it is Timed, its time then counts
	Cause     string   // of a loss that may puzzle the player
	NextLevel string   // the line that starts a harder game, after a win
	Advice    string   // what to type next, in place of the usual
	Standings []int    // in a game for several, how each seat did; higher is better
}

// A Command is a line that is not a move.
type Command struct {
	Name    string
	Args    string // as help shows them; empty if it takes none
	Help    string
	Brief   string      // Help in at most 24 columns
	Unranks save.Reason // why a game that uses it is not ranked
	// NotForGuests is an argument that changes what everybody shares.
	NotForGuests string
	// Run is given the words after the name, in lower case.
	Run func(ctx context.Context, words []string) (Output, error)
}

// Output is what a command has to show. A front end shows it in this order.
type Output struct {
	Notes   []string // remarks
	Text    []text.Paragraph
	Picture *render.Canvas
	Proof   *Proof // of what the text says is sure
	Redraw  bool   // the game's drawing has changed
}

// CommonKeys are the JSON keys of every game. They follow the game's own.
type CommonKeys struct {
	Over     bool        `json:"over"`
	Result   string      `json:"result,omitempty"`
	Error    rules.Code  `json:"error,omitempty"`
	Message  string      `json:"message,omitempty"`
	Played   []string    `json:"played"`
	Moves    []string    `json:"moves,omitzero"`
	Hint     string      `json:"hint,omitempty"`
	Reason   string      `json:"reason,omitempty"`
	Estimate *bool       `json:"estimate,omitempty"`
	Risk     *float64    `json:"risk,omitempty"`
	Proof    *Proof      `json:"proof,omitempty"`
	Why      *Verdict    `json:"why,omitempty"`
	Review   []Verdict   `json:"review,omitzero"`
	Text     string      `json:"text,omitempty"`
	Notes    []string    `json:"notes,omitempty"`
	Seed     *rules.Seed `json:"seed,omitempty"`
	Daily    *DailyKeys  `json:"daily,omitempty"`
	*PuzzleKeys
}
