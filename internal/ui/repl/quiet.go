package repl

import (
	"fmt"

	"parlor/internal/play/session"
	"parlor/prompt"
	"parlor/render"
)

// A quietPrinter shows only errors, the last position and the result.
type quietPrinter struct {
	codes bool // as in Options
}

func (quietPrinter) remarks(_ *session.Round, reply *session.Reply, _ *prompt.Output) {
	reply.Notes = nil
}

func (quietPrinter) waiting(*session.Round, *session.Reply, string, *prompt.Output) {}

func (p quietPrinter) answer(_ *session.Round, reply *session.Reply, lineNumber int, out *prompt.Output) {
	if reply.Refusal != nil {
		printLines(out, render.Red, fmt.Sprintf("Error: line %d: %s", lineNumber, reason(reply.Refusal, p.codes)))
	}
}

func (quietPrinter) leave(round *session.Round, out *prompt.Output) {
	out.Print(round.CurrentPicture())
	printResult(round, out)
}

// Conclude prints what should stay in view of a game that was shown in full screen.
func Conclude(round *session.Round, out *prompt.Output) {
	if round.Evicted() {
		return
	}
	printLines(out, render.Bold, round.Mode.Heading())
	quietPrinter{}.leave(round, out)
	if round.Game().Over() && round.Ending().Keepsake != "" {
		printLines(out, render.Plain, round.Ending().Keepsake)
	}
}
