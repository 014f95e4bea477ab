package repl

// This file prints the menu. menu.go answers what is typed at it.

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/play/lobby"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
)

const menuHeading = "parlor: choose a game by its number or name"

// Open implements prompt.Dialogue.
func (m *Menu) Open(out *prompt.Output) (done bool) {
	var reminders []string
	if m.Config.Store != nil {
		reminders = lobby.Reminders(m.Config.Store, m.Config.Terminal)
	}
	printLines(out, render.Bold, menuHeading)
	if m.Config.Terminal {
		PrintParagraphs(out, m.fullestPage(text.Lines(reminders...))...)
	} else {
		PrintParagraphs(out, m.pipedPage()...)
	}
	printLines(out, render.Bold, reminders...)
	return false
}

// pipedPage is promised text, which never changes.
func (m *Menu) pipedPage() []text.Paragraph {
	page := m.gameRows(true)
	if m.hasUnfinished(store.AnyGame) {
		name, _ := m.Config.Store.Latest(store.AnyGame)
		page = append(page, text.Line("* has an unfinished game. Type resume to go on with "+name+"."))
	}
	return page
}

// fullestPage returns as much of the menu as the window can show, above the reminders.
func (m *Menu) fullestPage(reminders []text.Paragraph) []text.Paragraph {
	described := text.Lines("", "A game starts with your last settings. You can also type:")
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
	var rows []text.Paragraph
	for i, kind := range m.Config.Games {
		description := kind.Title
		if withTaglines {
			description += ": " + kind.Tagline
		}
		if m.hasUnfinished(kind.Name) {
			description += " *"
		}
		rows = append(rows, text.Row(fmt.Sprintf("  %d  %-9s ", i+1, kind.Name), description))
	}
	return rows
}

// A commandRow is something that a person at a terminal can type, beside a game's name.
type commandRow struct{ typed, does string }

func (m *Menu) commandRows() []commandRow {
	rows := []commandRow{
		{m.example(), "a game with other settings; GAME ? lists them"},
		{"GAME screen", "a game in full screen, with keys and a mouse"},
	}
	for _, command := range menuCommands() {
		if command.row == nil {
			continue
		}
		if typed, does := command.row(m); typed != "" {
			rows = append(rows, commandRow{typed, does})
		}
	}
	return rows
}

// example returns a game and a setting that could follow it.
func (m *Menu) example() string {
	for _, kind := range m.Config.Games {
		for _, option := range kind.Options() {
			if len(option.Choices) > 0 {
				return kind.Name + " " + option.Choices[len(option.Choices)-1]
			}
		}
	}
	return "GAME --seed 1"
}
