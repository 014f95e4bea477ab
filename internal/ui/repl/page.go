package repl

// This file prints the menu. menu.go answers what is typed at it.

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/play/commands"
	"parlor/internal/play/lobby"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
)

const menuHeading = "parlor: choose a game by its number or name"

// Open implements prompt.Dialogue.
func (m *Menu) Open(out *prompt.Output) (done bool) {
	var reminders []string
	if m.Account.Store != nil {
		reminders = lobby.Reminders(m.Account.Store)
	}
	printLines(out, render.Bold, menuHeading)
	PrintParagraphs(out, m.fullestPage(text.Lines(reminders...))...)
	printLines(out, render.Bold, reminders...)
	return false
}

// fullestPage returns as much of the menu as the window can show, above the reminders.
func (m *Menu) fullestPage(reminders []text.Paragraph) []text.Paragraph {
	described := text.Lines("", "You can also type:")
	if m.Account.Remembers() {
		described = text.Lines("", "A game starts with your last settings. You can also type:")
	}
	var names []string
	for _, row := range m.commandRows() {
		described = append(described, text.Row(fmt.Sprintf("  %-14s ", row.typed), row.does))
		names = append(names, row.typed)
	}
	named := text.CommaList("Also: " + strings.Join(names, ", "))

	games := m.gameRows(true)
	for _, page := range [][]text.Paragraph{slices.Concat(games, described), append(games, named)} {
		if m.Window.Fits(slices.Concat(page, reminders)) { // the heading takes the place of an earlier prompt
			return page
		}
	}
	return append(m.gameRows(false), named)
}

func (m *Menu) gameRows(withTaglines bool) []text.Paragraph {
	var unfinished map[string]time.Time
	if m.Account.Store != nil {
		unfinished = m.Account.Store.LastPlayed()
	}
	var rows []text.Paragraph
	for i, kind := range m.Account.Games {
		description := kind.Title
		if withTaglines {
			description += ": " + kind.Tagline
		}
		if _, found := unfinished[kind.Name]; found {
			description += " *"
		}
		rows = append(rows, text.Row(fmt.Sprintf("  %d  %-9s ", i+1, kind.Name), description))
	}
	return rows
}

// A commandRow is something to type, beside a game's name.
type commandRow struct{ typed, does string }

func (m *Menu) commandRows() []commandRow {
	screen := commandRow{"GAME screen", "a game in full screen, with keys and a mouse"}
	if m.Window.Size != nil { // only a window has a home screen
		screen = commandRow{"[GAME] screen", "this menu or a game in full screen, with keys and a mouse"}
	}
	rows := []commandRow{{m.example(), "a game with other settings; GAME ? lists them"}, screen}
	for _, command := range commands.All() {
		if command.Outside == nil || command.Outside.Row == nil {
			continue
		}
		if typed, does := command.Outside.Row(m.Account); typed != "" {
			rows = append(rows, commandRow{typed, does})
		}
	}
	return rows
}

// example returns a game and a setting that could follow it.
func (m *Menu) example() string {
	for _, kind := range m.Account.Games {
		for _, option := range kind.Options() {
			if len(option.Choices) > 0 {
				return kind.Name + " " + option.Choices[len(option.Choices)-1]
			}
		}
	}
	return "GAME --seed 1"
}
