package cli

import (
	"errors"

	"parlor/internal/play/commands"
	"parlor/internal/play/session"
	"parlor/internal/ui/screen"
)

// beginAtHome has the home screen stand in for the menu, if the command line asks for that.
func (p *playRun) beginAtHome() {
	if p.request.choice.FrontEnd == commands.InFullScreen && p.hasWindow() {
		p.home = &screen.Home{Color: p.request.color.wanted(p.env)}
		// The flag is spent. No game is to remember it as the player's choice.
		p.request.choice.FrontEnd = commands.UsualFrontEnd
	}
}

// goHome leaves the typed menu for the home screen.
func (p *playRun) goHome() error {
	if !p.hasWindow() || p.recorder != nil {
		return errors.New("the full screen needs a terminal, and cannot be recorded")
	}
	p.home = &screen.Home{Color: p.request.color.wanted(p.env), FromMenu: true}
	return nil
}

// askHome is askMenu in full screen. It also returns nil if the typed menu takes over.
func (p *playRun) askHome() (*openedGame, error) {
	for {
		terminal, err := p.takeTerminal()
		if err != nil {
			p.env.warn(err.Error() + ", so this is the prompt")
			p.home = nil
			return nil, nil
		}
		choice := p.home.Ask(p.guard.ctx, terminal, commands.Args{Account: p.account, Seed: p.seed, SeedChosen: p.seedChosen})
		p.guard.restore() // opening a game may warn, or ask a question
		if choice.Exit == session.Back && p.home.FromMenu {
			p.home = nil
		}
		if choice.Request == nil {
			return nil, nil
		}
		game, err := p.openFromMenu(choice)
		if game != nil {
			return game, nil
		}
		p.home.Failure = err
	}
}
