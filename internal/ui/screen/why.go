package screen

import (
	"parlor/internal/game"
	"parlor/internal/play/session"
)

// whyKey judges the move that choosing the cell at the cursor would make.
const whyKey = 'y'

func (a *app) whyAtCursor() {
	if !a.session.Offers("why") {
		a.send("why") // which says why not
		return
	}
	features := a.round().Features()
	line, err := features.Cursor().Press(game.Choose, a.cursor)
	if err == nil && line != "" && features.Interpret != nil {
		line, err = features.Interpret(line) // it may only select a piece
	}
	switch {
	case err != nil:
		a.show(session.Refuse(err))
	case line == "":
		a.say("Now press y where it would go.")
	default:
		const question = "Asking why takes this game out of the high scores. Go on?"
		a.confirm(a.session.HelpWouldUnrank(), question, func() { a.send("why " + line) })
	}
}
