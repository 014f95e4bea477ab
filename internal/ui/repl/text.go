package repl

import (
	"parlor/internal/play/session"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
)

// A textPrinter shows everything, for a person.
type textPrinter struct {
	codes bool // as in Options
}

func (textPrinter) remarks(round *session.Round, reply *session.Reply, out *prompt.Output) {
	if round.IsBare() {
		// With no remarks, only the position tells of each move.
		if _, waiting := round.Waiting(); waiting && reply.Redraw {
			out.Print(round.CurrentPicture())
			reply.Redraw = false
		}
	} else {
		if reply.Heading != "" {
			printLines(out, render.Bold, reply.Heading)
		}
		printLines(out, render.Plain, reply.Notes...)
	}
	reply.Heading = ""
	reply.Notes = nil
}

func (p textPrinter) waiting(round *session.Round, reply *session.Reply, notice string, out *prompt.Output) {
	p.answer(round, reply, 0, out)
	*reply = session.Reply{}
	if !round.IsBare() {
		printLines(out, render.Plain, notice)
	}
}

func (p textPrinter) answer(round *session.Round, reply *session.Reply, _ int, out *prompt.Output) {
	if reply.Refusal != nil {
		printLines(out, render.Red, "Error: "+reason(reply.Refusal, p.codes))
	}
	PrintParagraphs(out, reply.Paragraphs()...)
	if reply.Picture != nil {
		out.Print(reply.Picture)
	}
	if !reply.Redraw {
		return
	}
	out.Print(round.CurrentPicture())
	if round.Game().Over() {
		printEnding(round, out)
	}
	if round.Game().Over() && !round.IsBare() && reply.Exit != session.Back {
		printLines(out, render.Faint, round.Advice()...)
	}
}

// reason returns what follows "Error: ".
func reason(refusal *rules.Refusal, asCode bool) string {
	if asCode {
		return string(refusal.Code)
	}
	return refusal.Message
}

const bareEnding = "Game over"

func printEnding(round *session.Round, out *prompt.Output) {
	if round.IsBare() {
		printLines(out, render.Plain, bareEnding)
		return
	}
	ending := round.Ending()
	printLines(out, render.Plain, ending.Summary...)
	printLines(out, render.Bold, "Result: "+ending.Result)
}

func (textPrinter) leave(round *session.Round, out *prompt.Output) {
	if !round.Game().Over() {
		printResult(round, out)
	}
}

// printResult prints the one line that says how a game stands.
func printResult(round *session.Round, out *prompt.Output) {
	if why := round.WhyGone(); why != "" {
		printLines(out, render.Plain, why)
		printLines(out, render.Bold, "Result: none")
		return
	}
	over := round.Game().Over()
	switch {
	case round.IsBare() && over:
		printLines(out, render.Plain, bareEnding)
	case round.IsBare():
		// The bare form has no line for a game that is left unfinished.
	case over:
		printLines(out, render.Bold, "Result: "+round.Game().Outcome().Result)
	default:
		printLines(out, render.Bold, "Result: unfinished")
	}
}
