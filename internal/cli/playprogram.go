package cli

import (
	"errors"
	"slices"
	"strings"

	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/play/commands"
	"parlor/internal/play/exhibition"
	"parlor/internal/play/opener"
)

// A playingProgram is the program of a run that plays.
type playingProgram struct {
	*program.Program
	last *program.Player // in the latest game
}

// checkProgram refuses --program where it cannot play.
func (r *request) checkProgram() error {
	if r.program.isGiven() && r.needsMenu() {
		return errors.New("--program needs a game, as in parlor mines --program ./player")
	}
	if _, resumes := r.choice.Request.(opener.Resume); resumes && r.program.isGiven() {
		return errors.New("a program's game is not kept for --resume; save it as a FILE, and give --load FILE")
	}
	return r.program.check(r.flags)
}

// openForProgram opens the first game, with the program in it. That session has no store, so
// nothing that a program does can count as the player's. The games of the menu are as usual.
func (p *playRun) openForProgram(choice commands.Choice) (*openedGame, error) {
	r := p.request
	deal, isNew := choice.Request.(opener.New)
	if isNew {
		deal.Setup = deal.Kind.AgainstPerson(deal.Kind.ForProgram(deal.Setup))
		choice.Request = deal
	}
	confined, err := r.program.confined(p.env, append(fileNames(deal.Setup), r.loadedFile(), r.data)...)
	if err != nil {
		return nil, err
	}
	p.program = &playingProgram{Program: confined}
	o := opener.Opener{Account: p.account}
	o.Store = nil
	o.Program = func(gameName string, seat, seats int) exhibition.Program {
		place := program.Place{Game: gameName, Seat: seat, Seats: seats}
		p.program.last = confined.Player(place, r.program.timeout)
		return p.program.last
	}

	opened, err := p.open(o, choice)
	if err != nil {
		return nil, err
	}
	if p.program.last == nil {
		const example = ", as in --players " + game.ProgramName + "," + game.BotName
		return nil, errors.New("--program needs a seat named " + game.ProgramName + example)
	}
	return opened, nil
}

// closeProgram shows the end of what the program last printed on stderr, now that
// there is no board to spoil, and removes its sandbox.
func (p *playRun) closeProgram() {
	const mostLines = 10
	if p.program == nil {
		return
	}
	defer p.program.Sandbox.Close()
	if p.program.last == nil {
		return
	}
	lines := slices.Collect(strings.Lines(string(p.program.last.Stderr())))
	for _, line := range lines[max(len(lines)-mostLines, 0):] {
		p.env.warn("the program's stderr: " + strings.TrimRight(line, "\r\n"))
	}
}
