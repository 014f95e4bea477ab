package mines

import (
	"context"
	"errors"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/mines"
)

func puzzles() game.Puzzles {
	return game.Puzzles{Propose: proposePuzzle, BeforeMistake: beforeMistake, Open: openPuzzle}
}

// puzzleLevels gives each level its field, and the logic that its easiest safe cell needs.
var puzzleLevels = [game.PuzzleLevels]struct {
	size  rules.Size
	mines int
	logic bot.Logic
}{
	{rules.Size{Width: 7, Height: 6}, 8, bot.OneNumber},
	{rules.Size{Width: 8, Height: 7}, 12, bot.TwoNumbers},
	{rules.Size{Width: 8, Height: 7}, 13, bot.SeveralNumbers},
	{rules.Size{Width: 10, Height: 9}, 22, bot.SeveralNumbers},
}

// proposePuzzle clears a field by easier logic than the level's, for as long as that goes.
func proposePuzzle(level int, random *rules.Rand) string {
	wanted := puzzleLevels[level-1]
	p, _ := mines.New(mines.Config{Size: wanted.size, Mines: wanted.mines}) // each level's field is legal
	first := rules.Cell{Row: random.IntN(wanted.size.Height), Col: random.IntN(wanted.size.Width)}
	move := mines.Move{Cells: []rules.Cell{first}, Layout: mines.Scatter(wanted.size, wanted.mines, first, random)}
	for {
		p, _ = p.Play(move) // it uncovers a safe cell
		logic, safe, _ := bot.Simplest(context.Background(), p.View())
		if logic > wanted.logic {
			return ""
		}
		if logic == wanted.logic {
			break
		}
		move = mines.Move{Cells: []rules.Cell{safe}}
	}
	safe := countSafe(p)
	covered := p.SafeLeft() + wanted.mines
	if safe == 0 || 4*safe > covered {
		return ""
	}
	return writePuzzle(p)
}

// countSafe counts the covered cells that are sure to be safe. It returns 0 if it cannot count exactly.
func countSafe(p mines.Position) (safe int) {
	risk, exact, _ := bot.Odds(context.Background(), p.View())
	for cell := range risk.Cells() {
		if exact && !p.At(cell).Uncovered() && risk.At(cell) == 0 {
			safe++
		}
	}
	return safe
}

// beforeMistake looks for a guess that was made while a cell was sure to be safe.
func beforeMistake(played game.Game, n int) string {
	m := played.(*minesGame).After(n)
	if !bot.Uncovers(*m.Last) || !m.Before.Laid() {
		return ""
	}
	safe := countSafe(m.Before)
	covered := m.Before.SafeLeft() + m.Before.View().Mines
	if safe == 0 || !game.MostAreWrong(safe, covered) {
		return ""
	}
	judgement, _ := bot.JudgeBriefly(context.Background(), m.Before.View(), *m.Last)
	if judgement.Risk == 0 {
		return ""
	}
	return writePuzzle(m.Before)
}

// writePuzzle draws a mine as *, another covered cell as a dot, and an uncovered one as O.
// It leaves out the marks, which may be wrong.
func writePuzzle(p mines.Position) string {
	rows := p.Size().Rows(func(cell rules.Cell) byte {
		switch {
		case p.Mined(cell):
			return '*'
		case p.At(cell).Uncovered():
			return 'O'
		}
		return '.'
	})
	return strings.Join(rows, "\n")
}

func openPuzzle(position string) (game.Puzzle, error) {
	start, err := mines.Parse(strings.ReplaceAll(position, "O", "."), false)
	if err != nil {
		return nil, err
	}
	isUncovered, err := rules.ParseGrid(position, "*.O", []bool{false, false, true}, start.Size(), start.Size())
	if err != nil {
		return nil, err
	}
	start, err = start.Play(mines.Move{Cells: lists.Filter(isUncovered.Cells(), isUncovered.At)})
	if err != nil {
		return nil, err
	}
	if countSafe(start) == 0 {
		return nil, errors.New("no cell is sure to be safe")
	}
	return minesPuzzle{&minesGame{History: game.NewHistory(start), selection: game.Selection{DropOnSlip: true}}}, nil
}

// A minesPuzzle is decided by its first uncovering. Marks are the player's own notes.
type minesPuzzle struct{ *minesGame }

func (p minesPuzzle) Task() string {
	total := text.Count(p.Position().View().Mines, "mine")
	return "Uncover a cell that is sure to be safe. The field has " + total + "."
}

func (p minesPuzzle) Answer() game.Verdict {
	advice, _ := bot.Advise(context.Background(), p.Position().View())
	answer := game.Verdict{Better: advice.Move.String(), BetterCells: advice.Move.Cells, Reason: advice.Reason}
	answer.Proof = proofOf(advice.Proof)
	return answer
}

// Judge takes a guess for wrong, even a lucky one.
func (p minesPuzzle) Judge() (game.Ruling, game.Verdict) {
	if !bot.Uncovers(*p.Now().Last) {
		return game.Undecided, game.Verdict{}
	}
	judged, _ := p.judge(context.Background(), p.At(), bot.Judge)
	if judged.risk > 0 {
		return game.Missed, judged.Verdict
	}
	return game.Solved, judged.Verdict
}
