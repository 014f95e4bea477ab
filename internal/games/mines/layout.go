package mines

import (
	"errors"
	"fmt"
	"strings"

	"parlor/internal/games/mines/bot"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/mines"
)

// noLayout refuses the first uncovering if --no-guess can find no board for it.
const noLayout rules.Code = "no-layout"

// Play lays the mines itself, so that the history holds them and no later
// generator can change a saved game.
func (g *minesGame) Play(line string) error {
	p := g.Position()
	move, err := p.ParseMove(line)
	if err != nil {
		return err
	}
	if g.lays(move) && !g.Over() && p.Check(move) == nil {
		move.Layout, err = g.layout(move.Cells[0])
		if err != nil {
			return err
		}
	}
	return g.Push(move)
}

// layout returns where the mines lie, given the first cell to be uncovered.
func (g *minesGame) layout(first rules.Cell) ([]rules.Cell, error) {
	p := g.Position()
	dealt := p.Deal(first)
	if !g.noGuess {
		return dealt, nil
	}
	solvable, err := bot.NoGuess(p.Size(), len(dealt), first, g.seed)
	if err != nil {
		return nil, noLayout.Refuse("%v.", err)
	}
	return solvable, nil
}

func (g *minesGame) lays(move mines.Move) bool {
	return move.Action == mines.Uncover && !g.Position().Laid()
}

// layoutMark stands between a stored move and the mines that it laid.
const layoutMark = " mines "

func (g *minesGame) Stored(n int) string {
	move, _ := g.Typed(n)
	if move.Layout == nil {
		return g.Move(n)
	}
	return move.String() + layoutMark + text.Join(move.Layout, " ")
}

// mostStored is twenty moves for each cell of the largest field. A move here takes
// more memory than in other games.
const mostStored = 200_000

func (g *minesGame) Replay(stored string) error {
	if g.At() >= mostStored {
		return errors.New("a saved game of Minesweeper holds at most 200,000 moves")
	}
	tidied := strings.Join(rules.Words(stored), " ")
	line, layout, hasLayout := strings.Cut(tidied, layoutMark)
	move, err := g.Position().ParseMove(line)
	if err != nil {
		return err
	}
	if hasLayout != g.lays(move) {
		return errors.New("the first uncovering, and no other move, must list the mines")
	}
	for word := range strings.FieldsSeq(layout) {
		cell, ok := rules.ParseCell(word)
		if !ok {
			return fmt.Errorf("%s is not a cell", rules.Quote(word))
		}
		move.Layout = append(move.Layout, cell)
	}
	return g.Push(move)
}
