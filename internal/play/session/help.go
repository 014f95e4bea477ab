package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
)

// Help is the command that lists the others, as fully as the window allows.
func Help(_ context.Context, s *Session, _ Args) (Reply, error) {
	commands := s.Offered()
	width, _ := s.Window.size()
	var help []text.Paragraph
	for _, list := range [][]text.Paragraph{oneToARow(commands), twoToARow(commands, width), namesOnly(commands)} {
		help = s.withHowToMove(list)
		if s.Window.Fits(help) {
			break
		}
	}
	return Say(help...), nil
}

// withHowToMove puts the way to move where the eye lands: at the top of a page, or just above the prompt.
func (s *Session) withHowToMove(commands []text.Paragraph) []text.Paragraph {
	round := s.round
	how := []text.Paragraph{text.Prose(round.kind.Usage)}
	if guide := round.Guide(); guide.Example != "" && InPlay(s) {
		how = append(how, text.Prose("For example, "+guide.Example+" "+guide.Does+"."))
	}
	if round.game.Over() {
		over := "This game is over. Type new for another."
		if s.Offers("review") {
			over = "This game is over. Type new for another, or review to learn from it."
		}
		how = []text.Paragraph{text.Prose(over)}
	}
	blank := text.Lines("")
	if s.Window.FullScreen {
		return slices.Concat(how, blank, commands)
	}
	return slices.Concat(commands, blank, how)
}

// Offered returns the commands that work here.
func (s *Session) Offered() []Command {
	var offered []Command
	for known := range s.commands() {
		if command := s.adapt(*known); command.worksIn(s) {
			offered = append(offered, command)
		}
	}
	return offered
}

// Usage returns the name and what may follow it.
func (c *Command) Usage() string {
	if c.hidesArgs {
		return c.Name
	}
	return strings.TrimSpace(c.Name + " " + c.Args)
}

func oneToARow(commands []Command) []text.Paragraph {
	var rows []text.Paragraph
	for _, command := range commands {
		rows = append(rows, text.Row(fmt.Sprintf("  %-14s ", command.Usage()), command.Help))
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
		usageWidth = max(usageWidth, len(command.Usage()))
	}
	for _, command := range commands {
		row := fmt.Sprintf("%-*s %s", usageWidth+1, command.Usage(), cmp.Or(command.Brief, command.Help))
		rows = append(rows, row)
		width = max(width, len(row))
	}
	return rows, width
}

func namesOnly(commands []Command) []text.Paragraph {
	var usages []string
	for _, command := range commands {
		usages = append(usages, command.Usage())
	}
	return []text.Paragraph{text.CommaList("Commands: " + strings.Join(usages, ", "))}
}
