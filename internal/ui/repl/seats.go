package repl

import (
	"fmt"
	"strconv"
	"strings"

	"parlor/internal/play/lobby"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
)

// A SeatQuestion is the dialogue that asks which of several shared games to join.
type SeatQuestion struct {
	Seats []lobby.Joinable
	// Chosen stays nil if the player leaves.
	Chosen *lobby.Joinable
}

// Open implements prompt.Dialogue.
func (q *SeatQuestion) Open(out *prompt.Output) (done bool) {
	printLines(out, render.Bold, "Several games fit. Which one?")
	for i, seat := range q.Seats {
		description := render.Escape(seat.Describe()) + " (" + seat.Details() + ")"
		PrintParagraphs(out, text.Row(fmt.Sprintf("%3d  ", i+1), description))
	}
	return false
}

// Prompt implements prompt.Dialogue.
func (q *SeatQuestion) Prompt() string { return "[number], [Enter] for 1, or [quit]" }

// Answer implements prompt.Dialogue. Beside a number, it takes any words that name one game.
func (q *SeatQuestion) Answer(line prompt.Line, out *prompt.Output) (done bool) {
	words := strings.Join(rules.Words(line.Text), " ")
	number, isNumber := rules.ParseNumber(words)
	named := lobby.Named(q.Seats, line.Text)
	switch {
	case line.Skipped():
		q.Chosen = &q.Seats[0]
	case isNumber && number >= 1 && number <= len(q.Seats):
		q.Chosen = &q.Seats[number-1]
	case words == "quit" || words == "q":
	case len(named) == 1:
		q.Chosen = &named[0]
	default:
		printLines(out, render.Red, "Error: give a number from 1 to "+strconv.Itoa(len(q.Seats))+".")
		return false
	}
	return true
}

// Leave implements prompt.Dialogue.
func (q *SeatQuestion) Leave(*prompt.Output) {}

// Complete implements prompt.Dialogue.
func (q *SeatQuestion) Complete(string) []string { return nil }
