package repl

import (
	"errors"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
)

// An interview completes a choice by asking questions, one at a time. Only a pipe or a
// recording is asked any: a person at a terminal goes straight to the board.
type interview struct {
	choice    Choice
	askResume bool          // the first question is whether to resume an unfinished game
	settings  []game.Option // those that are still to be asked
}

func (i *interview) finished() bool { return !i.askResume && len(i.settings) == 0 }

// ask introduces the next question.
func (i *interview) ask(out *prompt.Output) {
	if i.askResume {
		title := i.choice.Request.Kind.Title
		printLines(out, render.Plain, "You have an unfinished game of "+title+". A new game leaves it kept.")
		return
	}
	PrintParagraphs(out, text.Prose("Choose "+i.settings[0].Help+"."))
}

func (i *interview) prompt() string {
	const orDefault = ", or - for " // a pipe's empty lines are skipped
	if i.askResume {
		return "[resume] or [new]" + orDefault + "new"
	}
	return "[" + i.settings[0].Name + "]" + orDefault + i.settings[0].Default
}

// answers returns the words that the next question offers.
func (i *interview) answers() []string {
	if i.askResume {
		return []string{"resume", "new"}
	}
	return slices.Clone(i.settings[0].Choices)
}

func (i *interview) answer(typed string) error {
	words := plainWords(typed)
	switch {
	case words == "help" || words == "?":
		return nil // the question is asked again
	case i.askResume:
		return i.answerResume(words)
	default:
		return i.answerSetting(typed)
	}
}

func (i *interview) answerResume(word string) error {
	switch word {
	case "resume":
		i.choice.Request.Action = session.Resume
		i.settings = nil
	case "new", "":
	default:
		return errors.New("type resume to go on with the unfinished game, or new to start another")
	}
	i.askResume = false
	return nil
}

// answerSetting takes a value only if a game can begin with it.
func (i *interview) answerSetting(value string) error {
	request := &i.choice.Request
	setup := request.Setup
	setup.Settings = maps.Clone(setup.Settings)
	if value != "" && value != "-" {
		setup.Settings[i.settings[0].Name] = value
	}
	if _, err := request.Kind.Begin(setup); err != nil {
		return err
	}
	request.Setup = setup
	i.settings = i.settings[1:]
	return nil
}
