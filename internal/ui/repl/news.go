package repl

import (
	"context"
	"io"
	"sync"

	"parlor/internal/play/session"
	"parlor/prompt"
	"parlor/render"
)

// WithNews returns the source that the game must be run on. While a person at a
// terminal types, it looks out for what the others in a shared game do. It then
// breaks off the reading, and gives the game an empty line, to which that tells the news.
func (g *Game) WithNews(source prompt.Source) prompt.Source {
	if !g.tellsNews() {
		return source
	}
	return newsSource{Source: source, game: g}
}

// tellsNews reports whether a person is reading. A program expects one answer to each line.
func (g *Game) tellsNews() bool { return g.options.Live && g.options.Format == Text }

type newsSource struct {
	prompt.Source
	game *Game
}

// Read implements prompt.Source. While another person is to move, the notice of that
// stands in place of the prompt, until Ctrl-C asks for the prompt.
func (n newsSource) Read(ctx context.Context, question string, complete func(string) []string) (prompt.Line, error) {
	g := n.game
	round := g.session.Round()
	if !g.session.HasNews() {
		return n.Source.Read(ctx, question, complete)
	}
	showsNotice := round.WaitsForPerson() && !g.promptAsked
	outer := ctx
	if showsNotice {
		question = round.Mode.Company().Wait().Notice + " "
		var workDone func()
		ctx, workDone = g.beginWork() // without an editor, Ctrl-C comes as a signal
		defer workDone()
	}

	line, hasNews, err := n.readOrNews(ctx, question, complete)
	switch {
	case err != io.EOF || outer.Err() != nil:
		g.promptAsked = g.promptAsked && !line.Skipped()
		return line, err
	case showsNotice && (ctx.Err() != nil || n.endedByCtrlC()):
		g.promptAsked = true
	case !hasNews:
		return line, err
	}
	return prompt.Line{}, nil
}

// readOrNews reads a line, or returns io.EOF as soon as there is news.
func (n newsSource) readOrNews(
	ctx context.Context, question string, complete func(string) []string,
) (line prompt.Line, hasNews bool, err error) {
	ctx, stop := context.WithCancel(ctx)
	var looking sync.WaitGroup
	looking.Go(func() {
		hasNews = n.game.session.AwaitNews(ctx)
		stop()
	})
	line, err = n.Source.Read(ctx, question, complete)
	stop()
	looking.Wait()
	return line, hasNews, err
}

func (n newsSource) endedByCtrlC() bool {
	terminal, edits := n.Source.(*prompt.Terminal)
	return edits && terminal.Interrupted()
}

// afterReply rings the bell if the reply asks for that, and gives advice at the first wait of a game.
func (g *Game) afterReply(out *prompt.Output) {
	round := g.session.Round()
	if g.reply.Bell {
		out.Print(bell{})
	}
	waits := g.session.NeverWaits && round.WaitsForPerson() && g.reply.Exit == session.Stay
	g.promptAsked = g.promptAsked && waits
	if waits && g.advised != round && !round.IsBare() {
		g.advised = round
		printLines(out, render.Faint, round.Mode.Company().Wait().Advice)
	}
}

// A bell makes the terminal ring.
type bell struct{}

func (bell) Append(out []byte, _ *render.Palette) []byte { return append(out, '\a') }
