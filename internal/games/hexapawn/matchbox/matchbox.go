// Package matchbox is Martin Gardner's Hexapawn learner. It has a box for each
// position, and learns only by striking out moves that lost.
package matchbox

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/rules/hexapawn"
)

// A Brain is what the learner knows. A box is labelled with whichever of a
// position and its mirror image comes first as text.
type Brain game.Brain

// mostBoxes, for each size of board, keeps a brain small enough to be read again.
const mostBoxes = 2000

// A box is a position, and how it relates to its label.
type box struct {
	position  hexapawn.Position
	label     string
	mirrored  bool // the label is the mirror image
	symmetric bool
}

func boxOf(p hexapawn.Position) box {
	rows := p.Rows()
	plain := strings.Join(rows, "/")
	slices.Reverse(rows)
	mirror := []byte(strings.Join(rows, "/"))
	slices.Reverse(mirror)
	return box{p, p.Turn().String() + " " + min(plain, string(mirror)), string(mirror) < plain, string(mirror) == plain}
}

// bead returns a move as its box knows it. Moves that mirror each other in a
// symmetric position are one bead.
func (b box) bead(m hexapawn.Move) string {
	flip := func(number int) int {
		cell := b.position.Cell(number)
		cell.Col = b.position.Size().Width - 1 - cell.Col
		return b.position.Number(cell)
	}
	mirror := hexapawn.Move{From: flip(m.From), To: flip(m.To)}
	if b.mirrored || b.symmetric && (mirror.From < m.From || mirror.From == m.From && mirror.To < m.To) {
		return mirror.String()
	}
	return m.String()
}

// Choices returns the legal moves that have not been struck out.
func (b Brain) Choices(p hexapawn.Position) []hexapawn.Move {
	box := boxOf(p)
	struck := b[p.Size().String()].Boxes[box.label]
	left := slices.DeleteFunc(p.Moves(), func(m hexapawn.Move) bool { return slices.Contains(struck, box.bead(m)) })
	if len(left) == 0 {
		return p.Moves() // only an edited file empties a box
	}
	return left
}

// A Turn is a move of the learner's, and the position that it was made in.
type Turn struct {
	Position hexapawn.Position
	Move     hexapawn.Move
}

// Learn counts a game into the record. After a loss it strikes out the last of
// the learner's turns that had an alternative, and returns it.
func (b Brain) Learn(size string, turns []Turn, won bool) (struck Turn, ok bool) {
	shelf := b[size]
	defer func() { b[size] = shelf }()
	if won {
		shelf.Won++
		return Turn{}, false
	}
	if shelf.Lost++; len(shelf.Boxes) >= mostBoxes {
		return Turn{}, false
	}
	for _, turn := range slices.Backward(turns) {
		box, choices := boxOf(turn.Position), b.Choices(turn.Position)
		if !slices.Contains(choices, turn.Move) {
			break // it knows this already, so the loss says nothing of earlier moves
		}
		bead := box.bead(turn.Move)
		if slices.ContainsFunc(choices, func(m hexapawn.Move) bool { return box.bead(m) != bead }) {
			if shelf.Boxes == nil {
				shelf.Boxes = map[string][]string{}
			}
			shelf.Boxes[box.label] = append(shelf.Boxes[box.label], bead)
			return turn, true
		}
	}
	return Turn{}, false
}

// Lines shows the record and the boxes for one size of board.
func (b Brain) Lines(size string) []string {
	shelf := b[size]
	lines := []string{fmt.Sprintf("On %s the learner has won %d and lost %d.", size, shelf.Won, shelf.Lost)}
	if len(shelf.Boxes) == 0 {
		return append(lines, "It has struck out no move, so every box is full.")
	}
	lines = append(lines, "Its boxes, by side to move and rows from the top, with the moves struck out:")
	for _, label := range slices.Sorted(maps.Keys(shelf.Boxes)) {
		lines = append(lines, "  "+label+"   "+strings.Join(shelf.Boxes[label], ", "))
	}
	return append(lines, "A position and its mirror image share a box, and so do mirrored moves.")
}
