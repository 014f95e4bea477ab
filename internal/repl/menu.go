package repl

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"parlor/internal/game"
	"parlor/internal/lobby"
	"parlor/internal/session"
	"parlor/internal/store"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
)

// A Menu is the dialogue that asks which game to play.
type Menu struct {
	Config     session.Config
	Seed       rules.Seed
	SeedChosen bool
	Strict     bool // as in Options
	Codes      bool // as in Options
	// Begin opens what was chosen, which ends the menu. Its error is told to the player.
	Begin func(Choice) error

	// Refused is the refusal that ended a strict run.
	Refused error

	interview *interview // nil unless a game has been chosen, and its questions are being asked
}

// Open implements prompt.Dialogue.
func (m *Menu) Open(out *prompt.Output) (done bool) {
	printLines(out, render.Bold, "parlor: choose a game by its number or name")
	for i, kind := range m.Config.Games {
		description := kind.Title + ": " + kind.Tagline
		if m.hasUnfinished(kind.Name) {
			description += " *"
		}
		PrintParagraphs(out, text.Row(fmt.Sprintf("  %d  %-9s ", i+1, kind.Name), description))
	}
	if m.Config.Terminal {
		printLines(out, render.Plain,
			"Add settings if you like, as in "+m.example()+"; add screen for the full screen.",
			"With others here: GAME shared, join [NAME], watch NAME, who.",
			"Also: games and open N for your earlier games, scores, rules GAME.")
	}
	data := m.Config.Store
	if data == nil {
		return false
	}
	if name, found := data.Latest(store.AnyGame); found {
		printLines(out, render.Plain, "* has an unfinished game. Type resume to go on with "+name+".")
	}
	printLines(out, render.Bold, lobby.Reminders(data)...)
	return false
}

// hasUnfinished reports whether the player has a game of this name, or of store.AnyGame, to resume.
func (m *Menu) hasUnfinished(name string) bool {
	if m.Config.Store == nil {
		return false
	}
	_, found := m.Config.Store.Latest(name)
	return found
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

// Prompt implements prompt.Dialogue.
func (m *Menu) Prompt() string {
	if m.interview != nil {
		return m.interview.prompt(m.Config.Terminal)
	}
	return "[game] or [quit]"
}

// Answer implements prompt.Dialogue.
func (m *Menu) Answer(line prompt.Line, out *prompt.Output) (done bool) {
	done, err := m.answer(line, out)
	if err == nil {
		return done
	}
	refusal := session.Refuse(err).Refusal
	printLines(out, render.Red, "Error: "+reason(refusal, m.Codes))
	if m.Strict {
		m.Refused = fmt.Errorf("line %d: %w", line.Number, refusal)
	}
	return m.Strict
}

func (m *Menu) answer(line prompt.Line, out *prompt.Output) (done bool, err error) {
	if line.TooLong {
		return false, session.RefuseLong(prompt.MaxLine).Refusal
	}
	typed := width.Fold.String(line.Text)
	words := plainWords(typed)
	if words == "quit" || words == "q" && m.interview == nil {
		return true, nil
	}

	if m.interview != nil {
		err = m.interview.answer(typed)
	} else {
		informed := m.inform(words, out)
		if informed {
			return false, nil
		}
		m.interview, err = m.choose(typed)
	}
	if err != nil {
		return false, err
	}
	if !m.interview.finished() {
		m.interview.ask(out)
		return false, nil
	}

	choice := m.interview.choice
	m.interview = nil
	err = m.Begin(choice)
	return err == nil, err
}

// plainWords returns a line in lower case, with one space between its words.
func plainWords(typed string) string { return strings.Join(rules.Words(typed), " ") }

// inform answers a line that only asks about the games, and reports whether this is one.
func (m *Menu) inform(words string, out *prompt.Output) (informed bool) {
	command, name, _ := strings.Cut(words, " ")
	kind, err := m.Config.Games.Find(name)
	namesGame := err == nil
	data := m.Config.Store
	switch {
	case words == "":
	case (command == "help" || command == "rules") && namesGame:
		PrintParagraphs(out, text.Prose(kind.Rules))
	case command == "help" || command == "rules" || command == "?":
		m.Open(out)
		printLines(out, render.Plain, "Type rules GAME to learn one, scores for the high scores, or quit.")
	case command == "scores" && data == nil:
		printLines(out, render.Plain, lobby.NoScoresKept)
	case command == "scores" && namesGame:
		PrintParagraphs(out, lobby.ScoresText(data, game.Catalog{kind})...)
	case command == "scores":
		PrintParagraphs(out, lobby.ScoresText(data, m.Config.Games)...)
	case words == "games" && data != nil:
		PrintParagraphs(out, lobby.ShelfText(data, m.Config.Games)...)
	case words == "who" && data != nil:
		PrintParagraphs(out, lobby.WhoText(data)...)
	default:
		return false
	}
	return true
}

// Leave implements prompt.Dialogue.
func (m *Menu) Leave(*prompt.Output) {}

// menuCommands are the words beside the games' names that Tab completes.
var menuCommands = []string{"resume", "games", "open", "join", "watch", "who", "scores", "help", "quit"}

// Complete implements prompt.Dialogue.
func (m *Menu) Complete(prefix string) []string {
	words := slices.Concat(m.Config.Games.Names(), menuCommands)
	if m.interview != nil {
		words = m.interview.answers()
	}
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, prefix) })
}
