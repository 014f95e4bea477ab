// Package repl puts a session, or the menu, at the prompt: as text for people, or
// as JSON for programs.
package repl

import (
	"context"
	"fmt"
	"time"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/prompt"
	"parlor/render"
)

// Options say how a game is held at the prompt.
type Options struct {
	Format Format
	Codes  bool // a refusal is told by its code, not its sentence
	Strict bool // the first refused line ends the run
	Live   bool // a person is waiting, so each computer move is shown as it is made
	Warn   func(message string)
	// Welcome, if set, returns the lines that go under the first board.
	Welcome func() []string
	// Interruptible, if set, returns a context that Ctrl-C cancels until done is called.
	Interruptible func() (ctx context.Context, done func())
}

// A Game is a session as a prompt.Dialogue.
type Game struct {
	// Exit is where the player left for.
	Exit session.Exit
	// Refused is the refusal that ended a strict run.
	Refused error

	ctx     context.Context
	session *session.Session
	options Options
	printer printer
	// reply is what has come of the last line, and has not been printed yet.
	reply session.Reply
	// othersPaused says that it is another's turn, and yet the prompt is shown. That happens
	// after Ctrl-C, and Enter lets them go on.
	othersPaused bool
	// promptAsked says that Ctrl-C has brought the prompt, while another person is to move.
	promptAsked bool
	advised     *session.Round // the last for which it was said what can be typed while waiting
}

// NewGame returns the dialogue of a session that began with the given reply. It
// ends when ctx is cancelled.
func NewGame(ctx context.Context, s *session.Session, opening session.Reply, options Options) *Game {
	printer := newPrinter(options.Format, options.Codes)
	return &Game{ctx: ctx, session: s, options: options, printer: printer, reply: opening}
}

// Open implements prompt.Dialogue.
func (g *Game) Open(out *prompt.Output) (done bool) {
	inWindow := out.Fit != nil
	g.session.Brief = g.options.Format == Text && inWindow && out.Record == nil
	g.session.NeverWaits = g.tellsNews()

	ctx, workDone := g.beginWork()
	g.letOthersMove(ctx, out)
	workDone()
	done = g.finishLine(prompt.Line{}, out)
	if !done && !g.othersPaused && g.options.Format == Text && g.options.Welcome != nil {
		printLines(out, render.Plain, g.options.Welcome()...)
	}
	return done
}

// Prompt implements prompt.Dialogue.
func (g *Game) Prompt() string {
	if g.options.Format != Text {
		return ""
	}
	round := g.session.Round()
	seat, waiting := round.Waiting()
	switch {
	case seat.Remote:
		return "[Enter] to wait for " + seat.Name + ", or [command]"
	case waiting:
		return "[Enter] to let " + seat.Name + " go on, or [command]"
	default:
		return round.Prompt()
	}
}

// Answer implements prompt.Dialogue.
func (g *Game) Answer(line prompt.Line, out *prompt.Output) (done bool) {
	if line.Skipped() && g.goesOnByEnter(out) {
		line.Text = g.session.Round().Mode.Next().Line
	}
	mayHaveNews := g.session.NeverWaits && g.session.HasNews()
	if line.Skipped() && !g.othersPaused && !mayHaveNews {
		return false
	}
	ctx, workDone := g.beginWork()
	g.reply = g.handle(ctx, line)
	// Players that were stopped stay so while the person only looks around.
	gameChanged := g.reply.Redraw
	onlyLooking := g.othersPaused && !line.Skipped() && !gameChanged
	if !onlyLooking {
		g.letOthersMove(ctx, out)
	}
	workDone()
	return g.finishLine(line, out)
}

// goesOnByEnter reports whether an empty line starts the next game. A script's blank
// lines mean nothing, and so a recording cannot hold one.
func (g *Game) goesOnByEnter(out *prompt.Output) bool {
	round := g.session.Round()
	return g.options.Live && out.Record == nil && round.Game().Over() && round.Mode.Next().InSeries
}

// beginWork returns the context for the work of one line.
func (g *Game) beginWork() (ctx context.Context, done func()) {
	if g.options.Interruptible == nil {
		return g.ctx, func() {}
	}
	return g.options.Interruptible()
}

func (g *Game) handle(ctx context.Context, line prompt.Line) session.Reply {
	if line.TooLong {
		return session.RefuseLong(prompt.MaxLine)
	}
	if line.Skipped() {
		return session.Reply{}
	}
	reply := g.session.Handle(ctx, line.Text)
	if reply.Exit.ChangesFrontEnd() && g.options.Format != Text {
		reply.Exit = session.Stay // only the prompt has the other formats
	}
	return reply
}

// letOthersMove adds the other players' moves to the reply, and prints what it can meanwhile.
func (g *Game) letOthersMove(ctx context.Context, out *prompt.Output) {
	round := g.session.Round()
	if g.reply.Stopped || g.reply.Exit != session.Stay || round.Evicted() {
		return
	}
	g.session.Continue(ctx, &g.reply, func(seat game.Seat) {
		g.printer.remarks(round, &g.reply, out)
		if seat.Remote && !g.session.NeverWaits {
			g.printer.waiting(round, &g.reply, round.Mode.Company().Wait().Notice, out)
		}
		if g.options.Live || seat.Remote {
			out.Flush()
		}
		if round.Mode.Role() == session.Looking && g.options.Format == Text && g.reply.Redraw {
			g.showPosition(ctx, out)
		}
	})
}

// showPosition draws the game between two moves, and gives a person time to see it.
func (g *Game) showPosition(ctx context.Context, out *prompt.Output) {
	const pace = 250 * time.Millisecond
	g.printer.answer(g.session.Round(), &g.reply, 0, out)
	g.reply = session.Reply{}
	if !g.options.Live || out.Fit == nil {
		return
	}
	out.Flush()
	select {
	case <-time.After(pace):
	case <-ctx.Done():
	}
}

// printReply prints what is left of the reply to a line, and any warnings.
func (g *Game) printReply(line prompt.Line, out *prompt.Output) {
	round := g.session.Round()
	g.printer.remarks(round, &g.reply, out)
	g.printer.answer(round, &g.reply, line.Number, out)
	for _, warning := range g.session.Warnings() {
		out.Flush()
		g.options.Warn(warning)
	}
}

// finishLine prints the reply and acts on it. It reports whether the dialogue is done.
func (g *Game) finishLine(line prompt.Line, out *prompt.Output) (done bool) {
	round := g.session.Round()
	if round.Evicted() {
		return true
	}
	g.printReply(line, out)
	g.afterReply(out)

	// A script has no Enter to press, so its next line lets the players go on.
	if g.options.Live {
		_, waiting := round.Waiting()
		g.othersPaused = waiting && !(g.session.NeverWaits && round.WaitsForPerson())
	}
	g.Exit = g.reply.Exit
	if g.reply.Refusal != nil && g.options.Strict {
		g.Refused = fmt.Errorf("line %d: %w", line.Number, g.reply.Refusal)
	}
	bareGameEnded := round.IsBare() && round.Game().Over()
	return g.Exit != session.Stay || g.Refused != nil || g.ctx.Err() != nil || bareGameEnded
}

// Leave implements prompt.Dialogue.
func (g *Game) Leave(out *prompt.Output) {
	g.session.Brief = false // the full screen shows each move
	round := g.session.Round()
	if !g.Exit.ChangesFrontEnd() && !round.Evicted() {
		g.printer.leave(round, out)
	}
}

// Complete implements prompt.Dialogue.
func (g *Game) Complete(prefix string) []string { return g.session.Complete(prefix) }
