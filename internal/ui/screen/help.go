package screen

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
)

// help returns the page of the game's keys and rules. The way to move comes first, so that
// the smallest window shows it.
func (a *app) help() *page {
	round := a.round()
	how := text.Prose(round.Guide().Keys + " " + round.Kind().KeysHelp)
	if !a.hasPerson() {
		how = text.Prose("The computer plays this game, and you watch.")
	}
	blank := []text.Paragraph{text.Line("")}
	about := []text.Paragraph{text.Prose(round.Kind().Rules), text.Line(round.Mode.Heading())}
	return &page{paragraphs: slices.Concat([]text.Paragraph{how}, a.keyTable(), blank, about)}
}

// keyTable returns a row for each key that works in this game.
func (a *app) keyTable() []text.Paragraph {
	var rows []text.Paragraph
	add := func(keys, use string) { rows = append(rows, keyRow(keys, use)) }

	if a.hasPerson() {
		a.addMoveKeys(add)
	}
	if slices.ContainsFunc(a.round().Game().Seats(), func(seat game.Seat) bool { return !seat.IsPerson() }) {
		add("p", "hold the computer players, or let them go on")
	}
	if a.session.Offers(game.FinishCommand) {
		add(string(game.Finish), a.round().Features().Finisher.Chore+"; the game stays ranked")
	}
	if a.offersHelp() {
		add("i, v", "a hint; a review of your mistakes")
		if a.console() == nil {
			add(string(whyKey), "judge the move at the cursor without playing it")
		}
		add("u, r", "undo, redo")
	}
	add(", and .", "look at earlier moves, and later ones")
	add(":", "type any move or command, such as :help or :menu")
	add("n, q", a.round().Mode.Next().Name+", or leave; an unfinished game is kept")
	return rows
}

func keyRow(keys, use string) text.Paragraph { return text.Row(fmt.Sprintf("  %-20s ", keys), use) }

// addMoveKeys adds the rows of the keys with which a person moves.
func (a *app) addMoveKeys(add func(keys, use string)) {
	for hint := range strings.SplitSeq(a.ownKeys(), hintGap) {
		if hint == "space choose" || hint == "tab next" { // the rows below say more of these
			continue
		}
		lastSpace := strings.LastIndexByte(hint, ' ')
		add(hint[:max(lastSpace, 0)], hint[lastSpace+1:])
	}
	if a.console() != nil {
		add("wasd, hjkl", "the same as the arrows")
		add("Enter, p, e", "start, pause, end the game")
	} else {
		add("arrows, wasd, hjkl", "move the cursor; Tab jumps to the next choice")
		add("space, Enter, click", "choose; Esc lets go")
	}
}
