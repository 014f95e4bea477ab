package hexapawn

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/bot"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

func puzzles() game.Puzzles {
	return game.Puzzles{Propose: proposePuzzle, BeforeMistake: beforeMistake, Open: openPuzzle}
}

// puzzleLevels gives each level its board, and the moves that its quickest win takes.
var puzzleLevels = [game.PuzzleLevels]struct {
	size  rules.Size
	moves int
}{
	{rules.Size{Width: 4, Height: 4}, 2},
	{rules.Size{Width: 5, Height: 4}, 3},
	{rules.Size{Width: 5, Height: 5}, 4},
	{rules.Size{Width: 5, Height: 5}, 6},
}

// proposePuzzle makes random moves from the opening.
func proposePuzzle(level int, random *rules.Rand) string {
	wanted := puzzleLevels[level-1]
	p, _ := hexapawn.New(wanted.size) // each level's size is legal
	for range wanted.size.Height + random.IntN(wanted.size.Area()/2) {
		p, _ = p.Play(rules.Pick(random, p.Moves()))
		if p.Over() {
			return ""
		}
	}
	winning := len(bot.Winning(context.Background(), p))
	if winning == 0 || 3*winning > len(p.Moves()) || prove(p).Moves != wanted.moves {
		return ""
	}
	return writePuzzle(p)
}

func prove(p hexapawn.Position) bot.Proof {
	proof, _ := bot.Prove(context.Background(), p)
	return proof
}

// beforeMistake looks for a move that turned a won game into a lost one.
func beforeMistake(played game.Game, n int) string {
	m := played.(*hexapawnGame).After(n)
	winning := bot.Winning(context.Background(), m.Before)
	if len(winning) == 0 || slices.Contains(winning, *m.Last) {
		return ""
	}
	if !game.MostAreWrong(len(winning), len(m.Before.Moves())) {
		return ""
	}
	return writePuzzle(m.Before)
}

// writePuzzle gives the side to move, and then the rows.
func writePuzzle(p hexapawn.Position) string {
	return p.Turn().String() + "\n" + strings.Join(p.Rows(), "\n")
}

func openPuzzle(position string) (game.Puzzle, error) {
	side, rows, _ := strings.Cut(position, "\n")
	start, err := hexapawn.Parse(rows)
	if err != nil {
		return nil, err
	}
	if side == hexapawn.Black.String() {
		start = start.WithTurn(hexapawn.Black)
	}
	var winning []hexapawn.Move
	if !start.Over() {
		winning = bot.Winning(context.Background(), start)
	}
	if len(winning) == 0 {
		return nil, errors.New("no move is proven to win")
	}
	g := &hexapawnGame{History: game.NewHistory(start), seats: make([]game.Seat, 2)}
	return hexapawnPuzzle{hexapawnGame: g, start: start, winning: winning}, nil
}

// A hexapawnPuzzle is decided by one move. Any that wins is right, however slowly it does.
type hexapawnPuzzle struct {
	*hexapawnGame
	start   hexapawn.Position
	winning []hexapawn.Move
}

func (p hexapawnPuzzle) Task() string {
	direction := "up"
	if p.start.Turn() == hexapawn.Black {
		direction = "down"
	}
	const task = "%s to move, %s the board: find a move that wins against any defence."
	return fmt.Sprintf(task, p.start.Turn(), direction)
}

func (p hexapawnPuzzle) Answer() game.Verdict {
	proof := prove(p.start)
	reason := proof.Move.String() + " " + describeWin(p.start, proof)
	return game.Verdict{Better: proof.Move.String(), BetterCells: cellsOf(p.start, proof.Move), Reason: reason}
}

func (p hexapawnPuzzle) Judge() (game.Ruling, game.Verdict) {
	played := *p.Now().Last
	if slices.Contains(p.winning, played) {
		proof := prove(p.start)
		if proof.Move != played {
			proof = bot.Proof{Move: played} // the length of another move's win says nothing of this one's
		}
		reason := played.String() + " " + describeWin(p.start, proof)
		return game.Solved, game.Verdict{PlayedCells: cellsOf(p.start, played), Reason: reason}
	}
	refutation := prove(p.Position())
	verdict := p.Answer()
	verdict.PlayedCells = cellsOf(p.start, played)
	verdict.Reason = fmt.Sprintf("%s lets %s play %s, which %s. Instead, %s",
		played, p.Position().Turn(), refutation.Move, describeWin(p.Position(), refutation), verdict.Reason)
	return game.Missed, verdict
}
