package repl

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"parlor/internal/play/session"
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
	Window     session.Window
	// Begin opens what was chosen, which ends the menu. Its error is told to the player.
	Begin func(Choice) error

	// Refused is the refusal that ended a strict run.
	Refused error

	interview *interview // nil unless a game has been chosen, and its questions are being asked
}

// hasUnfinished reports whether the player has a game of this name, or of store.AnyGame, to resume.
func (m *Menu) hasUnfinished(name string) bool {
	if m.Config.Store == nil {
		return false
	}
	_, found := m.Config.Store.Latest(name)
	return found
}

// tellSettings answers a line such as "mines ?", and reports whether this is one.
func (m *Menu) tellSettings(typed string, out *prompt.Output) (told bool) {
	name, rest, _ := strings.Cut(typed, " ")
	kind, err := m.findGame(name)
	if err != nil || !m.Config.Terminal || !session.AsksForSettings(rest) {
		return false
	}
	PrintParagraphs(out, m.Config.SettingsText(kind, kind.Name)...)
	return true
}

// Prompt implements prompt.Dialogue.
func (m *Menu) Prompt() string {
	if m.interview != nil {
		return m.interview.prompt()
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

	command, rest := m.findCommand(typed)
	switch {
	case m.interview != nil:
		err = m.interview.answer(typed)
	case words == "":
		return false, nil
	case m.tellSettings(typed, out):
		return false, nil
	case command == nil:
		m.interview, err = m.choose(typed)
	case command.tell != nil:
		command.tell(m, rest, out)
		return false, nil
	default:
		choice, err := command.choose(m, rest)
		if err != nil {
			return false, err
		}
		return m.begin(choice)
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
	return m.begin(choice)
}

// begin opens a choice. The menu is done unless that fails.
func (m *Menu) begin(choice Choice) (done bool, err error) {
	choice.Request = m.Config.AtOwnLevel(choice.Request)
	err = m.Begin(choice)
	return err == nil, err
}

// plainWords returns a line in lower case, with one space between its words.
func plainWords(typed string) string { return strings.Join(rules.Words(typed), " ") }

// Leave implements prompt.Dialogue.
func (m *Menu) Leave(*prompt.Output) {}

// Complete implements prompt.Dialogue.
func (m *Menu) Complete(prefix string) []string {
	words := append(m.Config.Games.Names(), "quit")
	for _, command := range menuCommands() {
		words = append(words, command.name)
	}
	words = slices.Compact(words) // a command may have two entries
	if m.interview != nil {
		words = m.interview.answers()
	}
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, prefix) })
}
