package screen

import (
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
)

// help returns the page of the game's rules and keys.
func (a *app) help() *page {
	kind := a.round().Kind()
	blank := text.Line("")
	paragraphs := []text.Paragraph{
		text.Line(a.round().Heading()),
		blank,
		text.Prose(kind.Rules),
		text.Prose(kind.KeysHelp),
		blank,
	}
	return &page{paragraphs: append(paragraphs, text.Fixed(a.keyTable()...)...)}
}

// keyTable returns a line for each key that works in this game.
func (a *app) keyTable() []string {
	var lines []string
	add := func(keys, use string) { lines = append(lines, fmt.Sprintf("  %-20s %s", keys, use)) }

	for hint := range strings.SplitSeq(a.ownKeys(), hintGap) {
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
	if !a.round().Features().Solo() {
		add("p", "hold the computer players, or let them go on")
	}
	if a.round().Offers(game.FinishCommand) {
		add(string(game.Finish), a.round().Features().Finisher.Chore+"; the game stays ranked")
	}
	if a.round().Offers("undo") {
		add("i, v", "a hint; a review of your mistakes")
		add("u, r", "undo, redo")
	}
	add(", and .", "look at earlier moves, and later ones")
	add(":", "type any move or command, such as :help or :menu")
	add("n, q", "a new game, or leave; an unfinished game is kept")
	return lines
}
