package contest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"parlor/internal/course/child"
	"parlor/internal/course/class"
	"parlor/internal/course/diagnose"
	"parlor/internal/game"
	"parlor/internal/text"
)

// A player is built in, or else a command.
type player struct {
	index   int    // among those who play
	name    string // as it was given
	label   string // safe to show, and unlike any other
	builtIn bool
	command child.Command
	own     []string    // the folders that the command may use
	files   child.Files // a student's own

	// For a student of a class:
	studentID string
	work      *class.Program

	absence error // why it is left out; nil if it plays
}

// enter returns the players who can play, and the others.
func (m match) enter(ctx context.Context) (players, leftOut []*player, err error) {
	entered, err := m.students(ctx)
	if err != nil {
		return nil, nil, err
	}
	for _, name := range m.Players {
		entered = append(entered, m.newPlayer(name))
	}
	if m.Alone() {
		entered = append(entered, m.newPlayer("easy"))
	}
	namesakes := map[string]int{}
	for _, p := range entered {
		m.tellChoices(p)
		p.absence = p.prepare()
		if p.absence != nil && m.Alone() {
			return nil, nil, fmt.Errorf("%s: %w", cmp.Or(p.label, `""`), p.absence)
		}
		if p.absence != nil {
			leftOut = append(leftOut, p)
			m.warnLeftOut(p)
			continue
		}
		namesakes[p.name]++
		if namesakes[p.name] > 1 {
			p.label += fmt.Sprintf(" (%d)", namesakes[p.name])
		}
		if p.work == nil {
			m.sandbox.KeepApart(p.command)
		}
		p.index = len(players)
		players = append(players, p)
	}
	switch {
	case len(players) < 2:
		return nil, nil, errors.New("a match needs at least two players that can be started")
	case m.Table && len(players) > m.Game().mostSeats:
		return nil, nil, fmt.Errorf("--table seats up to %d players, not %d", m.Game().mostSeats, len(players))
	}
	return players, leftOut, nil
}

func (s Settings) newPlayer(name string) *player {
	builtIn := s.Game().newBot(name, 0) != nil
	return &player{name: name, label: text.Escape(name), builtIn: builtIn}
}

// seatName makes one word of the label, for a saved game, from its more telling end.
func (p *player) seatName() string {
	name := strings.Map(func(r rune) rune {
		if r == ',' || r == ' ' || !unicode.IsPrint(r) {
			return '_'
		}
		return r
	}, p.label)
	return strings.ToValidUTF8(name[max(len(name)-game.LongestName, 0):], "")
}

// prepare returns why the player cannot play, or nil if it can.
func (p *player) prepare() error {
	switch {
	case p.builtIn:
		return nil
	case p.work == nil:
		command, err := child.Parse(p.name)
		if err != nil {
			return err
		}
		p.command = command
		p.own = command.Folders()
	case p.work.Unclear != "":
		return errors.New("look at this one: " + p.work.Unclear)
	case p.work.Failure != nil:
		return errors.New(cmp.Or(p.work.Failure.Limit, "build-failed") + ": " + p.work.Failure.Message)
	}
	err := p.command.Startable()
	if err == nil {
		return nil
	}
	advice := diagnose.StartAdvice(p.command[0])
	if advice == "" {
		return err
	}
	if p.work == nil && strings.Contains(advice, "--program") {
		advice += " (with no --class, build it yourself, and give the command as the player)"
	}
	return fmt.Errorf("%w; %s", err, advice)
}

// tellChoices says how a student's work was found and built, if parlor chose that.
func (m match) tellChoices(p *player) {
	if p.work == nil {
		return
	}
	choices := p.work.Notes
	if p.work.Chosen != "" {
		choices = append([]string{p.work.Chosen}, choices...)
	}
	if len(choices) > 0 {
		m.warn(p.label + ": " + strings.Join(choices, "; "))
	}
}

func (m match) warnLeftOut(p *player) {
	m.warn(fmt.Sprintf("%s is left out: %v", cmp.Or(p.label, `""`), p.absence))
	if p.work != nil && p.work.Failure != nil {
		for _, line := range p.work.Failure.Lines {
			m.warn("  " + line)
		}
	}
}
