package reference_test

import (
	"slices"
	"strings"
)

// A pawnBoard is seen by the side to move, whose pawns are 1 and go up. The other side's are -1.
type pawnBoard struct {
	cells []int
	width int
}

const won = 1000

// after makes a move, and turns the board round for the other side.
func (b pawnBoard) after(from, to int) pawnBoard {
	last := len(b.cells) - 1
	cells := make([]int, len(b.cells))
	for i, pawn := range b.cells {
		cells[last-i] = -pawn
	}
	cells[last-from], cells[last-to] = 0, -1
	return pawnBoard{cells, b.width}
}

func (b pawnBoard) moves() (moves [][2]int) {
	for from, pawn := range b.cells {
		if pawn != 1 {
			continue
		}
		ahead := from - b.width
		if from%b.width > 0 && b.cells[ahead-1] == -1 {
			moves = append(moves, [2]int{from, ahead - 1})
		}
		if from%b.width < b.width-1 && b.cells[ahead+1] == -1 {
			moves = append(moves, [2]int{from, ahead + 1})
		}
		if b.cells[ahead] == 0 {
			moves = append(moves, [2]int{from, ahead})
		}
	}
	return moves
}

// isOverrun reports whether a pawn of the other side has reached its far row.
func (b pawnBoard) isOverrun() bool { return slices.Contains(b.cells[len(b.cells)-b.width:], -1) }

// search returns what the board is worth to the side to move, by negamax with alpha-beta pruning.
func (b pawnBoard) search(depth, alpha, beta int) int {
	moves := b.moves()
	if len(moves) == 0 || b.isOverrun() {
		return -won - depth // a later loss is better
	}
	if depth == 0 {
		lead := 0
		for _, pawn := range b.cells {
			lead += pawn
		}
		return lead
	}
	for _, move := range moves {
		alpha = max(alpha, -b.after(move[0], move[1]).search(depth-1, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// wins reports whether the side to move can force a win.
func (b pawnBoard) wins(known map[int]bool) bool {
	if b.isOverrun() {
		return false
	}
	key := b.key()
	wins, seen := known[key]
	if !seen {
		wins = slices.ContainsFunc(b.moves(), func(move [2]int) bool { return !b.after(move[0], move[1]).wins(known) })
		known[key] = wins
	}
	return wins
}

// afterLine returns the board that a listed move leaves to the other side.
func afterLine(position []string, move string) pawnBoard {
	rows, status := position[:len(position)-1], position[len(position)-1]
	b := pawnBoard{width: len(rows[0])}
	for _, shown := range strings.Join(rows, "") {
		b.cells = append(b.cells, strings.IndexRune("B.W", shown)-1)
	}
	n := numbers(move)
	if status[0] == 'W' {
		return b.after(n[0]-1, n[1]-1)
	}
	slices.Reverse(b.cells)
	for i := range b.cells {
		b.cells[i] *= -1
	}
	return b.after(len(b.cells)-n[0], len(b.cells)-n[1])
}

// hexapawnSearch returns a player that looks so many moves ahead, counting both sides'.
func hexapawnSearch(depth int) chooser {
	return func(position, moves []string) string {
		return best(moves, func(move string) float64 {
			return -float64(afterLine(position, move).search(depth-1, -2*won, 2*won))
		})
	}
}

func hexapawnSolve(position, moves []string) string {
	known := map[int]bool{}
	for _, move := range moves {
		if !afterLine(position, move).wins(known) {
			return move
		}
	}
	return hexapawnSearch(4)(position, moves)
}

// key tells apart the boards of up to 39 cells.
func (b pawnBoard) key() (key int) {
	for _, pawn := range b.cells {
		key = 3*key + pawn
	}
	return key
}
