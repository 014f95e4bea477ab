package repl

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/session"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
)

// A Menu is the dialogue that asks which game to play.
type Menu struct {
	Account    account.Account
	Seed       rules.Seed
	SeedChosen bool
	Strict     bool // as in Options
	Codes      bool // as in Options
	Window     session.Window
	// Begin opens what was chosen, which ends the menu. Its error is told to the player.
	Begin func(commands.Choice) error
	// GoHome asks for the home screen, which ends the menu in the same way.
	GoHome func() error

	// Refused is the refusal that ended a strict run.
	Refused error
}

// Prompt implements prompt.Dialogue.
func (m *Menu) Prompt() string { return "[game] or [quit]" }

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
	args := commands.Args{Account: m.Account, Seed: m.Seed, SeedChosen: m.SeedChosen}
	choice, err := commands.ChooseInMenu(args, line.Text)
	switch {
	case err != nil:
		return false, err
	case choice.Request != nil:
		return true, m.Begin(choice)
	case choice.Report != nil:
		PrintParagraphs(out, choice.Report.Text(m.Account)...)
	case choice.Exit == session.ToScreen:
		return true, m.GoHome()
	case choice.Exit == session.ToMenu:
		m.Open(out)
	default:
		PrintParagraphs(out, choice.Text...)
	}
	return choice.Exit == session.Quit, nil
}

// Leave implements prompt.Dialogue.
func (m *Menu) Leave(*prompt.Output) {}

// Complete implements prompt.Dialogue.
func (m *Menu) Complete(prefix string) []string {
	words := commands.MenuWords(m.Account.Games)
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, prefix) })
}
