package repl

import (
	"parlor/internal/play/session"
	"parlor/prompt"
)

// A Format is a way of showing replies.
type Format uint8

// The formats.
const (
	Text  Format = iota
	Quiet        // only errors, the last position and the result
	JSON
)

// A printer shows a game in one format.
type printer interface {
	// remarks may show the reply so far. It takes out of the reply what it has shown.
	remarks(round *session.Round, reply *session.Reply, out *prompt.Output)
	// waiting does the same before a wait for another person, and gives the notice of it.
	waiting(round *session.Round, reply *session.Reply, notice string, out *prompt.Output)
	// answer shows the rest of the reply to a line.
	answer(round *session.Round, reply *session.Reply, lineNumber int, out *prompt.Output)
	// leave shows what comes last.
	leave(round *session.Round, out *prompt.Output)
}

func newPrinter(format Format, codes bool) printer {
	switch format {
	case Quiet:
		return quietPrinter{codes: codes}
	case JSON:
		return jsonPrinter{}
	default:
		return textPrinter{codes: codes}
	}
}

// Print prints one reply, outside any dialogue.
func Print(round *session.Round, reply session.Reply, format Format, out *prompt.Output) {
	newPrinter(format, false).answer(round, &reply, 0, out)
}
