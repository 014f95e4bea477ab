package cli

import (
	"cmp"
	"errors"

	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/lobby"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/ui/repl"
	"parlor/internal/ui/screen"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
)

// A playRun is one run of parlor that plays, from the menu to the last line.
type playRun struct {
	env             *env
	request         *request
	account         account.Account
	guard           *guard // of the terminal, against signals
	stdinIsTerminal bool
	out             *prompt.Output

	source   prompt.Source   // nil until it is needed
	recorder *recorder       // nil without --record
	program  *playingProgram // nil without --program
	home     *screen.Home    // nil unless it stands in for the typed menu

	// The seed of the next game that is chosen in the menu.
	seed       rules.Seed
	seedChosen bool // it came from --seed
}

// An openedGame is a choice that has been opened, and has yet to be shown.
type openedGame struct {
	session  *session.Session
	account  account.Account
	opening  session.Reply
	frontEnd commands.FrontEnd
	fromMenu bool // the typed one, or the home screen
	// newFromMenu says that the menu started the game, perhaps with settings that nobody named.
	// It is cleared once the player has been told how to change them.
	newFromMenu bool
}

func (g *openedGame) welcome() []string {
	lines := lobby.Welcome(g.account, g.session, g.newFromMenu)
	g.newFromMenu = false
	return lines
}

func (e *env) play(r *request) (err error) {
	p := e.newPlayRun(r)
	if p.recorder != nil {
		defer p.recorder.close()
	}
	defer p.closeProgram()
	defer func() { err = p.guard.finish(err) }()

	if p.account.Store != nil {
		p.account.Store.Tidy()
		defer p.account.Store.Close()
	}
	err = p.playGames()
	if _, hasStatus := errors.AsType[exitError](err); p.account.Store.Full() && !hasStatus {
		return exitError{status: statusInternal, cause: err} // a script must learn that the disk is full
	}
	return err
}

func (e *env) newPlayRun(r *request) *playRun {
	p := &playRun{
		env:             e,
		request:         r,
		stdinIsTerminal: isTerminal(e.stdin),
		out:             r.color.output(e),
		seed:            r.seed,
		seedChosen:      r.seedChosen,
	}
	withStore := r.record == "" && (p.stdinIsTerminal || r.needsStore())
	p.account = e.account(r.accountFlags, withStore)
	p.account.Terminal = p.stdinIsTerminal && r.record == ""
	if r.record != "" {
		p.recorder = &recorder{path: r.record, files: e.files, saved: map[string]bool{}}
		p.account.Files = p.recorder
	}
	p.fitToWindow()
	p.guard = newGuard(e.stdout, p.stdinIsTerminal)
	p.account.BeginWork = p.beginWork
	return p
}

// beginWork is for work outside a game. The home screen has no room for a bar.
func (p *playRun) beginWork() account.Work {
	ctx, end := p.guard.interruptible()
	if p.home != nil {
		return account.Work{Context: ctx, End: end}
	}
	return account.Work{Context: ctx, Progress: p.env.newBar().show, End: end}
}

// playGames goes from a game to the menu and on to another, for as long as the player does.
func (p *playRun) playGames() error {
	next, err := p.firstGame()
	for err == nil && next != nil {
		var exit session.Exit
		exit, err = p.playGame(next)
		if exit == session.Back && next.fromMenu {
			exit = session.ToMenu
		}
		if err != nil || !p.goesToMenu(exit) {
			break
		}
		p.seed = p.nextSeed()
		p.seedChosen = false
		next, err = p.askMenu()
	}
	return err
}

// nextSeed returns the seed of the menu's next game. A person gets a fresh one, since new
// may have dealt the one that follows already.
func (p *playRun) nextSeed() rules.Seed {
	if p.account.Terminal && !p.request.seedChosen {
		return p.env.newSeed()
	}
	return session.NextSeed(p.seed)
}

// goesToMenu reports whether the menu follows a game. Only plain text has one.
func (p *playRun) goesToMenu(exit session.Exit) bool {
	return exit == session.ToMenu && p.request.format() == repl.Text && p.guard.ctx.Err() == nil
}

// firstGame opens the game that the command line asks for, or else asks the menu.
func (p *playRun) firstGame() (*openedGame, error) {
	if p.request.needsMenu() {
		p.beginAtHome()
		return p.askMenu()
	}
	choice := p.request.choice
	if p.request.program.isGiven() {
		return p.openForProgram(choice)
	}
	first, err := p.open(opener.Opener{Account: p.account}, choice)
	if deal, isNew := choice.Request.(opener.New); isNew && err == nil {
		p.noteUnfinishedGame(deal.Kind.Name, &first.opening)
	}
	return first, err
}

// noteUnfinishedGame tells a player who starts a game that another of its kind is waiting.
func (p *playRun) noteUnfinishedGame(name string, opening *session.Reply) {
	if p.account.Store == nil {
		return
	}
	if _, unfinished := p.account.Store.LastPlayed()[name]; unfinished {
		note := "You have an unfinished game: parlor " + name + " --resume goes on with it."
		opening.Notes = append(opening.Notes, note)
	}
}

// askMenu opens the game that the player chooses. It returns nil if the player leaves.
func (p *playRun) askMenu() (*openedGame, error) {
	for {
		p.account.Store.GoTo(store.AtMenu)
		wasAtHome := p.home != nil
		ask := p.askTypedMenu
		if wasAtHome {
			ask = p.askHome
		}
		chosen, err := ask()
		if isAtHome := p.home != nil; isAtHome == wasAtHome || err != nil {
			return chosen, err
		}
	}
}

// askTypedMenu is askMenu at the prompt. It also returns nil if the player goes to the home screen.
func (p *playRun) askTypedMenu() (*openedGame, error) {
	var chosen *openedGame
	menu := &repl.Menu{
		Account:    p.account,
		Seed:       p.seed,
		SeedChosen: p.seedChosen,
		Strict:     p.request.strict,
		Codes:      p.request.codes,
		Window:     p.window(),
		GoHome:     p.goHome,
		Begin: func(choice commands.Choice) (err error) {
			chosen, err = p.openFromMenu(choice)
			return err
		},
	}
	if err := p.converse(menu); err != nil {
		return nil, err
	}
	if chosen == nil {
		return nil, strictFailure(menu.Refused) // nil, unless --strict met a refused line
	}
	return chosen, nil
}

// openFromMenu opens a choice, at the front end that the player last chose unless another is named.
func (p *playRun) openFromMenu(choice commands.Choice) (*openedGame, error) {
	game, err := p.open(opener.Opener{Account: p.account}, choice)
	if game == nil {
		return nil, err
	}
	game.fromMenu = true
	_, game.newFromMenu = choice.Request.(opener.New)
	if game.frontEnd == commands.UsualFrontEnd && p.home == nil {
		game.frontEnd = p.lastFrontEnd(game.session.Round())
	}
	return game, nil
}

// open returns nil if the player leaves when asked which game is meant.
func (p *playRun) open(o opener.Opener, choice commands.Choice) (*openedGame, error) {
	request, err := p.askWhichSeat(choice.Request)
	if request == nil {
		return nil, err
	}
	game := &openedGame{account: o.Account, frontEnd: cmp.Or(choice.FrontEnd, p.request.choice.FrontEnd)}
	game.session, game.opening, err = commands.Open(o, request)
	p.env.tellWarnings(p.account.Store)
	if err != nil {
		return nil, err
	}
	return game, nil
}

// askWhichSeat lets a person at a terminal choose, if a request to join fits several
// games. It returns nil if the person leaves.
func (p *playRun) askWhichSeat(request opener.Request) (opener.Request, error) {
	join, isJoin := request.(opener.Join)
	if !isJoin || !p.account.Terminal || p.request.format() != repl.Text {
		return request, nil
	}
	question := &repl.SeatQuestion{Seats: lobby.Joinables(p.account.Store, join.Words)}
	if len(question.Seats) < 2 {
		return request, nil
	}
	p.account.Store.GoTo(store.AtMenu)
	if err := p.converse(question); err != nil || question.Chosen == nil {
		return nil, err
	}
	return opener.JoinListed(question.Chosen.Listing), nil
}

// playGame holds a session at one front end or the other, until the player leaves it.
func (p *playRun) playGame(game *openedGame) (exit session.Exit, err error) {
	s := game.session
	defer func() {
		knowsMenu := game.fromMenu || exit == session.ToMenu
		goesHome := p.home != nil && exit != session.Quit && p.guard.ctx.Err() == nil // which lists the game
		p.closeGame(s, knowsMenu, goesHome)
	}()
	recording := p.out.Record != nil
	if p.recorder != nil && !recording {
		if err := p.recorder.start(p.request, s.Round()); err != nil {
			return session.Quit, err
		}
		p.out.Record = p.recorder.file
	}
	for {
		exit, err = p.playAtFrontEnd(game)
		if err != nil || !exit.ChangesFrontEnd() {
			return exit, err
		}
		game.frontEnd = commands.AtPrompt
		if exit == session.ToScreen {
			game.frontEnd = commands.InFullScreen
		}
		game.opening = s.Round().Overview()
	}
}

// closeGame leaves a game, and tells a person how to come back to it.
func (p *playRun) closeGame(s *session.Session, knowsMenu, goesHome bool) {
	goOnWith := s.Close()
	if goOnWith != "" && p.stdinIsTerminal && !p.request.json && !goesHome {
		p.out.Print(render.Line{Text: "The game is kept: " + howToGoOn(goOnWith, s.Round(), knowsMenu)})
		p.out.Flush() // the game is safe, whether or not this is seen
	}
	p.env.tellWarnings(p.account.Store)
}

func howToGoOn(command string, round *session.Round, knowsMenu bool) string {
	switch {
	case command != "resume":
		return "type " + command + " to go on with it."
	case knowsMenu:
		return "choose resume in the menu to go on with it."
	default:
		return "parlor " + round.Kind().Name + " --resume goes on with it."
	}
}
