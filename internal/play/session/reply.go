package session

import (
	"errors"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// The refusals of the session, beside those of the rules.
const (
	TooLong       rules.Code = "too-long"
	NothingToUndo rules.Code = "nothing-to-undo"
	NothingToRedo rules.Code = "nothing-to-redo"
	BadFile       rules.Code = "bad-file"
	Restricted    rules.Code = "restricted"
	NotYourTurn   rules.Code = "not-your-turn"
)

// ErrPlayedElsewhere refuses a move that another process has forestalled.
var ErrPlayedElsewhere = &rules.Refusal{Code: NotYourTurn, Message: "this turn has been played at another terminal."}

// A Reply is what came of a line.
type Reply struct {
	game.Output
	Refusal  *rules.Refusal
	Heading  string   // set when a game begins
	Played   []string // the moves made
	Moves    []string // the legal moves, if they were asked for
	Hint     *game.Hint
	Why      *game.Verdict  // on a move that was not played
	Mistakes []game.Verdict // all that a review found; not nil if one was asked for
	Command  bool           // the line was a command, not a move or a selection
	Stopped  bool           // the work was stopped before its end
	Bell     bool           // a long wait for another person has ended
	Exit     Exit

	cause error // of the Refusal
}

// An Exit is where a player leaves a front end for.
type Exit int

// The exits.
const (
	Stay Exit = iota
	Quit
	ToMenu
	ToScreen
	ToPrompt
	Back // to the menu if the player came from there, and otherwise out
)

// ChangesFrontEnd reports whether the game goes on after this exit.
func (e Exit) ChangesFrontEnd() bool { return e == ToScreen || e == ToPrompt }

// Say returns the reply that prints some text.
func Say(paragraphs ...text.Paragraph) Reply { return Reply{Output: game.Output{Text: paragraphs}} }

// Note adds remarks.
func (r *Reply) Note(notes ...string) { r.Notes = append(r.Notes, notes...) }

// Refuse returns the reply to a line that err refuses.
func Refuse(err error) Reply {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return Reply{Refusal: refusal}
	}
	refusal := &rules.Refusal{Code: rules.Syntax, Message: render.Escape(err.Error())}
	if errors.As(err, &game.FileError{}) {
		refusal.Code = BadFile
	}
	if !strings.HasSuffix(refusal.Message, "?") {
		refusal.Message += "."
	}
	return Reply{Refusal: refusal, cause: err}
}

// RefuseLong returns the reply to a line of more bytes than the limit.
func RefuseLong(limit int) Reply {
	return Refuse(TooLong.Refuse("this line is longer than %d bytes; put one move on a line.", limit))
}

// Paragraphs returns what a command printed, but for its picture.
func (r *Reply) Paragraphs() []text.Paragraph {
	switch {
	case r.Hint != nil:
		return []text.Paragraph{text.Line("Hint: " + r.Hint.Move), because(r.Hint.Reason, r.Hint.Estimate)}
	case r.Moves == nil:
		return r.Text
	case len(r.Moves) == 0:
		return text.Lines("There are no legal moves.")
	}
	heading := text.Count(len(r.Moves), "legal move") + ":"
	return []text.Paragraph{text.Line(heading), text.CommaList(strings.Join(r.Moves, ", "))}
}
