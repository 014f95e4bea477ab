package session

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
)

func showHelp(_ context.Context, s *Session, _ arguments) (Reply, error) {
	round := s.round
	commands := round.commandsToList()
	if !round.terminal {
		usage := round.kind.Usage
		if moves := round.game.Moves(); len(moves) > 0 {
			usage += " For example: " + moves[0]
		}
		return say(append([]text.Paragraph{text.Prose(usage)}, oneToARow(commands)...)...), nil
	}

	// The fullest list that fits is the one shown.
	width, _ := round.window.size()
	var help []text.Paragraph
	for _, list := range [][]text.Paragraph{oneToARow(commands), twoToARow(commands, width), namesOnly(commands)} {
		help = round.withHowToMove(list)
		if round.window.Fits(help) {
			break
		}
	}
	return say(help...), nil
}

// withHowToMove puts the way to move where the eye lands: at the top of a page, or just above the prompt.
func (r *Round) withHowToMove(commands []text.Paragraph) []text.Paragraph {
	how := []text.Paragraph{text.Prose(r.kind.Usage)}
	if guide := r.Guide(); guide.Example != "" && r.checkTurn() == nil {
		how = append(how, text.Prose("For example, "+guide.Example+" "+guide.Does+"."))
	}
	if r.game.Over() {
		next := "This game is over. Type new for another"
		if r.features.Review != nil {
			next += ", or review to learn from it"
		}
		how = []text.Paragraph{text.Prose(next + ".")}
	}
	blank := text.Lines("")
	if r.window.FullScreen {
		return slices.Concat(how, blank, commands)
	}
	return slices.Concat(commands, blank, how)
}

// commandsToList returns the commands that work here, as they may be used.
func (r *Round) commandsToList() []Command {
	commands := slices.DeleteFunc(Commands(r.features), func(c Command) bool { return !c.worksIn(r) })
	for i, command := range commands {
		isCutDown := func(own game.Command) bool { return own.Name == command.Name && own.NotForGuests != "" }
		if r.limits.NoSharedChanges && slices.ContainsFunc(r.features.Commands, isCutDown) {
			commands[i].Args = ""
			commands[i].Help = command.brief
		}
	}
	return commands
}

// Offers reports whether the command of this name works here, so that a front end may tell of it.
func (r *Round) Offers(name string) bool {
	command := r.commandNamed(name)
	return command != nil && command.worksIn(r)
}

func (c *Command) worksIn(round *Round) bool {
	switch {
	case c.checkAllowed(round) != nil:
		return false
	case c.need.has(finishable):
		return round.canFinish()
	case c.need.has(cancellable):
		return !round.seating.Answered()
	case c.need.has(claimable):
		return round.sharedKeeper().canClaim()
	case !round.terminal:
		return true // a transcript may hold the list
	case c.need.has(resignable):
		return round.Shared() || round.checkPlayable() == nil
	case c.need.has(inPlay):
		return round.checkPlayable() == nil
	case c.need.has(atPrompt):
		return round.window.Size != nil && !round.window.FullScreen
	case c.need.has(inFullScreen):
		return round.window.FullScreen
	}
	return true
}

func (c *Command) usage() string { return strings.TrimSpace(c.Name + " " + c.Args) }

func oneToARow(commands []Command) []text.Paragraph {
	var rows []text.Paragraph
	for _, command := range commands {
		rows = append(rows, text.Row(fmt.Sprintf("  %-14s ", command.usage()), command.Help))
	}
	return rows
}

// twoToARow lists the commands briefly, down one column and then another. If the
// window is too narrow for that, there is only one column.
func twoToARow(commands []Command, width int) []text.Paragraph {
	commands = slices.DeleteFunc(slices.Clone(commands), func(c Command) bool { return c.Name == "help" })
	half := (len(commands) + 1) / 2
	left, leftWidth := briefColumn(commands[:half])
	right, rightWidth := briefColumn(commands[half:])
	const gap = 2
	if leftWidth+gap+rightWidth > width {
		rows, _ := briefColumn(commands)
		return text.Lines(rows...)
	}
	for i := range right {
		left[i] = fmt.Sprintf("%-*s%s", leftWidth+gap, left[i], right[i])
	}
	return text.Fixed(left...)
}

// briefColumn returns a row for each command, and the width of the widest.
func briefColumn(commands []Command) (rows []string, width int) {
	usageWidth := 0
	for _, command := range commands {
		usageWidth = max(usageWidth, len(command.usage()))
	}
	for _, command := range commands {
		row := fmt.Sprintf("%-*s %s", usageWidth+1, command.usage(), command.brief)
		rows = append(rows, row)
		width = max(width, len(row))
	}
	return rows, width
}

func namesOnly(commands []Command) []text.Paragraph {
	var usages []string
	for _, command := range commands {
		usages = append(usages, command.usage())
	}
	return []text.Paragraph{text.CommaList("Commands: " + strings.Join(usages, ", "))}
}
