package cli

import (
	"errors"
	"os"
	"strings"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"parlor/internal/play/commands"
	"parlor/internal/play/session"
	"parlor/internal/textfile"
	"parlor/internal/ui/repl"
	"parlor/internal/ui/screen"
	"parlor/prompt"
	"parlor/render"
)

// playAtFrontEnd holds a session in full screen, or else at the prompt.
func (p *playRun) playAtFrontEnd(game *openedGame) (session.Exit, error) {
	s := game.session
	terminal := p.screenFor(game.frontEnd, s.Round())
	s.Window = p.window()
	s.Window.FullScreen = terminal != nil
	isWatching := s.Round().Mode.Role() == session.Watching
	if game.frontEnd != commands.UsualFrontEnd && p.isForAPerson() && !isWatching {
		p.account.RememberFrontEnd(s.Round().Kind(), game.frontEnd == commands.InFullScreen)
	}
	switch {
	case isWatching && terminal == nil:
		return session.Back, p.watchAtPrompt(game)
	case terminal == nil:
		return p.playAtPrompt(game)
	}
	if welcome := game.welcome(); len(welcome) > 0 {
		game.opening.Notes = append(game.opening.Notes, strings.Join(welcome, " "))
	}
	options := screen.Options{Color: p.request.color.wanted(p.env), FromHome: p.home != nil}
	exit := screen.Run(p.guard.ctx, terminal, s, game.opening, options)
	p.guard.restore()
	if exit.ChangesFrontEnd() {
		return exit, nil
	}
	repl.Conclude(s.Round(), p.out)
	if isWatching {
		exit = session.Back
	}
	return exit, ioFailure(p.out.Flush())
}

func (p *playRun) playAtPrompt(game *openedGame) (session.Exit, error) {
	game.session.Progress = p.env.newBar().show
	options := p.promptOptions()
	options.Welcome = game.welcome
	dialogue := repl.NewGame(p.guard.ctx, game.session, game.opening, options)
	if err := p.converse(dialogue); err != nil {
		return session.Quit, err
	}
	return dialogue.Exit, strictFailure(dialogue.Refused)
}

// watchAtPrompt follows another's game.
func (p *playRun) watchAtPrompt(game *openedGame) error {
	ctx, done := p.guard.interruptible()
	defer done()
	return ioFailure(repl.Watch(ctx, game.session, game.opening, p.promptOptions(), p.out))
}

func (p *playRun) promptOptions() repl.Options {
	options := repl.Options{
		Format: p.request.format(),
		Codes:  p.request.codes,
		Strict: p.request.strict,
		Live:   p.stdinIsTerminal,
		Warn:   p.env.warning,
	}
	if p.stdinIsTerminal { // in a pipe, Ctrl-C simply kills
		options.Interruptible = p.guard.interruptible
	}
	return options
}

// strictFailure returns the error for the refusal that ended a strict run, if one did.
func strictFailure(refused error) error {
	if refused == nil {
		return nil
	}
	return exitError{status: statusFailed, cause: refused}
}

// converse holds a dialogue at the prompt.
func (p *playRun) converse(dialogue prompt.Dialogue) error {
	if p.source == nil {
		source, err := p.openSource()
		if err != nil {
			return ioFailure(err)
		}
		p.source = source
		p.guard.protect(func() { source.Close() })
	}
	source := p.source
	if game, isGame := dialogue.(*repl.Game); isGame {
		source = game.WithNews(source)
	}
	return ioFailure(prompt.Run(p.guard.ctx, dialogue, source, p.out))
}

func (p *playRun) openSource() (prompt.Source, error) {
	echo := prompt.EchoLine
	if p.request.noEcho {
		echo = prompt.EchoNewline
	}
	switch {
	case !p.stdinIsTerminal:
		return prompt.NewPipe(textfile.NewReader(p.env.stdin), p.out, echo), nil
	case !isTerminal(p.env.stdout):
		// The echo is for whoever reads the output, as under tee.
		return prompt.NewTeletype(p.env.stdin, p.out, echo), nil
	case prompt.CanEdit():
		return prompt.NewTerminal(p.out)
	default:
		return prompt.NewTeletype(p.env.stdin, p.out, prompt.EchoNothing), nil
	}
}

// hasWindow reports whether a person both types and reads at a terminal.
func (p *playRun) hasWindow() bool { return p.stdinIsTerminal && isTerminal(p.env.stdout) }

// fitToWindow has sentences wrapped to the window's width, whatever that is when they are printed.
func (p *playRun) fitToWindow() {
	size := p.windowSize()
	if size == nil {
		return
	}
	p.out.Fit = func(output render.Printable) render.Printable {
		width, _ := size()
		return repl.Fit(output, width)
	}
}

// window returns where the game is seen. A recording must not depend on that.
func (p *playRun) window() session.Window {
	if p.recorder != nil {
		return session.Window{}
	}
	return session.Window{Size: p.windowSize()}
}

// windowSize returns the function that measures the window, or nil if there is none.
func (p *playRun) windowSize() func() (width, height int) {
	if !p.hasWindow() {
		return nil
	}
	window := p.env.stdout.(*os.File)
	return func() (width, height int) {
		width, height, _ = term.GetSize(int(window.Fd()))
		return width, height
	}
}

// screenFor opens the full screen if a round is to be shown there, and otherwise
// returns nil. The guard's restore closes it.
func (p *playRun) screenFor(frontEnd commands.FrontEnd, round *session.Round) tcell.Screen {
	if !p.wantsScreen(frontEnd, round) {
		return nil
	}
	terminal, err := p.openScreen(round)
	if err != nil {
		p.env.warn(err.Error() + ", so this is the prompt")
		return nil
	}
	return terminal
}

func (p *playRun) wantsScreen(frontEnd commands.FrontEnd, round *session.Round) bool {
	if p.recorder != nil {
		return false
	}
	if frontEnd != commands.UsualFrontEnd {
		return frontEnd == commands.InFullScreen
	}
	if p.home != nil {
		return true
	}
	return round.Features().Console() != nil && p.isForAPerson() // a game in real time opens there
}

// isForAPerson reports whether there is a window, and no flag that is for the prompt alone.
func (p *playRun) isForAPerson() bool {
	isForPrompt := p.request.strict || p.request.codes || p.request.format() != repl.Text
	return p.hasWindow() && !isForPrompt
}

// lastFrontEnd returns the front end that the player last chose for a round's game, if any.
func (p *playRun) lastFrontEnd(round *session.Round) commands.FrontEnd {
	fullScreen, chosen := p.account.LastFrontEnd(round.Kind())
	switch {
	case !chosen || !p.isForAPerson() || round.IsBare() || round.Features().Screen == nil:
		return commands.UsualFrontEnd
	case fullScreen:
		return commands.InFullScreen
	default:
		return commands.AtPrompt
	}
}

func (p *playRun) openScreen(round *session.Round) (tcell.Screen, error) {
	if round.Features().Screen == nil {
		return nil, errors.New(round.Kind().Title + " has no full screen")
	}
	if !p.hasWindow() {
		return nil, errors.New("the full screen needs a terminal")
	}
	return p.takeTerminal()
}

// takeTerminal opens the full screen in a window. The guard's restore closes it.
func (p *playRun) takeTerminal() (tcell.Screen, error) {
	p.guard.restore() // the prompt lets go of the terminal
	p.source = nil
	terminal, err := screen.Open(p.env.getenv("TERM"), p.request.color.wanted(p.env))
	if err != nil {
		return nil, err
	}
	p.guard.protect(terminal.Fini)
	return terminal, nil
}
