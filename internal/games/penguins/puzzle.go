package penguins

import (
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/penguins"
)

func puzzles() game.Puzzles {
	return game.Puzzles{Propose: proposePuzzle, BeforeMistake: beforeMistake, Open: openPuzzle}
}

// puzzleLevels gives each level its sea, its penguins, and the floes that they can come to.
var puzzleLevels = [game.PuzzleLevels]struct {
	size            rules.Size
	penguins, floes int
}{
	{rules.Size{Width: 4, Height: 3}, 1, 7},
	{rules.Size{Width: 4, Height: 4}, 1, 10},
	{rules.Size{Width: 5, Height: 4}, 1, 13},
	{rules.Size{Width: 5, Height: 5}, 2, 15},
}

// mostFloes is the most ice of an ending from a player's own game.
const mostFloes = 30

// proposePuzzle drops penguins on a random sea.
func proposePuzzle(level int, random *rules.Rand) string {
	wanted := puzzleLevels[level-1]
	board := rules.NewGrid[penguins.Tile](wanted.size)
	cells := slices.Collect(board.Cells())
	for _, cell := range cells {
		board.Set(cell, penguins.Floe(random.IntN(4)))
	}
	rules.Shuffle(random, cells)
	for _, cell := range cells[:wanted.penguins] {
		board.Set(cell, penguins.Penguin(puzzler))
	}
	ice := findIce(board)
	if ice.floes.Count(true) != wanted.floes {
		return ""
	}
	ice.sinkRest(board)
	start, _ := beginEnding(board) // a game may have one player
	lost := losses(start)
	right := countBest(lost)
	if right == 0 || 3*right > len(lost) {
		return ""
	}
	return penguins.File{Board: board}.String()
}

// beforeMistake looks for a move in an ending that gave up as many fish as make a mistake in a review.
func beforeMistake(played game.Game, n int) string {
	m := played.(*penguinsGame).After(n)
	if m.Last.Placing {
		return ""
	}
	board := swapPlayers(m.Before.Board(), m.Before.Turn(), puzzler)
	ice := findIce(board)
	if ice.floes.Count(true) > mostFloes {
		return ""
	}
	if !ice.contested {
		ice.sinkRest(board)
	}
	start, _ := beginEnding(board) // it has no more players than the game had
	loss, exact := lossOf(start, *m.Last, ice.contested)
	if !exact || loss < leastMistake {
		return ""
	}
	lost := losses(start)
	if !game.MostAreWrong(countBest(lost), len(lost)) {
		return ""
	}
	return penguins.File{Board: board}.String()
}

// countBest counts the moves that lose nothing.
func countBest(losses []int) int {
	return len(lists.Filter(slices.Values(losses), func(loss int) bool { return loss == 0 }))
}

func swapPlayers(board penguins.Board, a, b penguins.ID) penguins.Board {
	for cell := range board.Cells() {
		switch board.At(cell).Owner() {
		case a:
			board.Set(cell, penguins.Penguin(b))
		case b:
			board.Set(cell, penguins.Penguin(a))
		}
	}
	return board
}

var errNoProof = errors.New("the best play is not proven")

func openPuzzle(position string) (game.Puzzle, error) {
	file, err := penguins.ParseFile(position)
	if err != nil {
		return nil, err
	}
	ice := findIce(file.Board)
	if floes := ice.floes.Count(true); floes == 0 || floes > mostFloes {
		return nil, errNoProof
	}
	if !ice.contested {
		ice.sinkRest(file.Board)
	}
	start, err := beginEnding(file.Board)
	if err != nil {
		return nil, err
	}
	g := &penguinsGame{History: game.NewHistory(start), seats: []game.Seat{{Name: "you"}}}
	for len(g.seats) < start.Players() {
		g.seats = append(g.seats, game.Seat{Name: "rival"})
	}
	if ice.contested {
		lost := losses(start)
		if lost == nil {
			return nil, errNoProof
		}
		return contestPuzzle{penguinsGame: g, moves: start.Moves(), losses: lost}, nil
	}
	best := mostFish(start)
	if !best.Exact {
		return nil, errNoProof
	}
	return routePuzzle{penguinsGame: g, most: best.Fish}, nil
}

// A routePuzzle has no rival on its ice. It goes on until the last move, or until it is
// proven that the most fish can no longer be had.
type routePuzzle struct {
	*penguinsGame
	most int
}

func (p routePuzzle) Task() string {
	return fmt.Sprintf("Take the most fish from this ending: A can eat %d.", p.most)
}

func (p routePuzzle) Answer() game.Verdict { return routeFrom(p.Position()) }

func routeFrom(p penguins.Position) game.Verdict {
	best := mostFish(p)
	reason := fmt.Sprintf("you end with %d fish by %s", best.Fish, describeRoute(bestRoute(p)))
	first := best.Move
	return game.Verdict{Better: first.String(), BetterCells: cellsOf(first), Reason: reason, Estimate: !best.Exact}
}

// describeRoute lists the cells that each penguin stops at, as in "a1 a3 b3, then d4 d2".
func describeRoute(route []penguins.Move) string {
	words := route[0].String()
	for i, move := range route[1:] {
		if move.From == route[i].To {
			words += " " + move.To.String()
		} else {
			words += ", then " + move.String()
		}
	}
	return words
}

func (p routePuzzle) Judge() (game.Ruling, game.Verdict) {
	m := p.Now()
	rest := mostFish(m.Position)
	switch {
	case rest.Exact && rest.Fish < p.most:
		verdict := routeFrom(m.Before)
		verdict.PlayedCells = cellsOf(*m.Last)
		const short = "after %s you can end with only %d fish. Instead, %s"
		verdict.Reason = fmt.Sprintf(short, m.Last, rest.Fish, verdict.Reason)
		return game.Missed, verdict
	case m.Over():
		reason := fmt.Sprintf("no route eats more than %d fish", p.most)
		return game.Solved, game.Verdict{PlayedCells: cellsOf(*m.Last), Reason: reason}
	}
	return game.Undecided, game.Verdict{}
}

// A contestPuzzle has a rival on its ice, and is decided by one move. It comes only from a player's own game.
type contestPuzzle struct {
	*penguinsGame
	moves  []penguins.Move
	losses []int // for each of the moves
}

func (p contestPuzzle) Task() string {
	return "Find the move that leaves A furthest ahead in fish, against best play."
}

func (p contestPuzzle) Answer() game.Verdict {
	best := p.moves[slices.Index(p.losses, 0)]
	reason := "no move ends with a better lead than " + best.String()
	return game.Verdict{Better: best.String(), BetterCells: cellsOf(best), Reason: reason}
}

func (p contestPuzzle) Judge() (game.Ruling, game.Verdict) {
	played := *p.Now().Last
	loss := p.losses[slices.Index(p.moves, played)]
	if loss == 0 {
		return game.Solved, game.Verdict{PlayedCells: cellsOf(played), Reason: "no move ends with a better lead"}
	}
	verdict := p.Answer()
	verdict.PlayedCells = cellsOf(played)
	verdict.Reason = fmt.Sprintf("with best play, your lead ends %d fish lower after %s than after %s",
		loss, played, verdict.Better)
	return game.Missed, verdict
}
