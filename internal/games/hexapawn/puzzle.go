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
	// Random play mostly leaves a win by a capture. Only one such position in captureOdds
	// is kept, so that a capture is no likelier to be right than any other move.
	captureOdds int
}{
	{rules.Size{Width: 4, Height: 4}, 2, 10},
	{rules.Size{Width: 5, Height: 4}, 3, 6},
	{rules.Size{Width: 5, Height: 5}, 4, 20},
	{rules.Size{Width: 5, Height: 5}, 6, 32},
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
	winning := bot.Winning(context.Background(), p)
	if len(winning) == 0 || 3*len(winning) > len(p.Moves()) {
		return ""
	}
	if slices.ContainsFunc(winning, isCapture(p)) && random.IntN(wanted.captureOdds) > 0 {
		return ""
	}
	if quickest, _ := bot.ProveQuickest(context.Background(), p); quickest.Moves != wanted.moves {
		return ""
	}
	return writePuzzle(p)
}

func isCapture(p hexapawn.Position) func(hexapawn.Move) bool {
	return func(move hexapawn.Move) bool { return p.At(p.Cell(move.To)) != hexapawn.Nobody }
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
	if start.Over() || len(bot.Winning(context.Background(), start)) == 0 {
		return nil, errors.New("no move is proven to win")
	}
	defender := game.Seat{Name: game.BotName, Player: botAt(game.NoLevel).Player(0)} // it leaves nothing to chance
	g := &hexapawnGame{History: game.NewHistory(start), seats: []game.Seat{defender, defender}}
	g.seats[g.Turn()] = game.Seat{Name: "you"}
	return hexapawnPuzzle{hexapawnGame: g, solver: start.Turn()}, nil
}

// A hexapawnPuzzle is played to the win, against the bot. Any move that keeps the win
// is right, however slowly it does.
type hexapawnPuzzle struct {
	*hexapawnGame
	solver hexapawn.Side
}

func (p hexapawnPuzzle) Task() string {
	direction := "up"
	if p.solver == hexapawn.Black {
		direction = "down"
	}
	return fmt.Sprintf("You are %s, moving %s the board: win against the best defence.", p.solver, direction)
}

func (p hexapawnPuzzle) Answer() game.Verdict { return answerIn(p.Position()) }

func answerIn(p hexapawn.Position) game.Verdict {
	advice := advise(p)
	return game.Verdict{
		Better:      advice.Move.String(),
		BetterCells: cellsOf(p, advice.Move),
		Reason:      advice.Reason,
		Estimate:    advice.Estimate,
	}
}

func advise(p hexapawn.Position) bot.Advice {
	advice, _ := bot.Advise(context.Background(), p)
	return advice
}

// Judge rules on the solver's moves. The defender's decide nothing, since a move that
// lets it win at once is always seen through.
func (p hexapawnPuzzle) Judge() (game.Ruling, game.Verdict) {
	m := p.Now()
	played := *m.Last
	switch {
	case m.Before.Turn() != p.solver:
		return game.Undecided, game.Verdict{}
	case m.Over():
		reason := played.String() + " " + describeWin(m.Before, bot.Proof{Move: played})
		return game.Solved, game.Verdict{PlayedCells: cellsOf(m.Before, played), Reason: reason}
	case prove(m.Position).Winner != p.solver.Other():
		return game.Undecided, game.Verdict{}
	}
	verdict := answerIn(m.Before)
	verdict.PlayedCells = cellsOf(m.Before, played)
	verdict.Reason = fmt.Sprintf("%s loses to %s. Instead, %s", played, refutation(m.Position), verdict.Reason)
	return game.Missed, verdict
}

// longestRefutation is the most moves of the winner that are spelled out.
const longestRefutation = 8

// refutation plays a position out that the side to move wins, as in
// "2 5 (you 7 4), 5 8, which reaches the far row".
func refutation(p hexapawn.Position) string {
	var line []string
	for range longestRefutation {
		move := advise(p).Move
		after, _ := p.Play(move) // a bot's moves are legal
		if after.Over() {
			line = append(line, move.String()+", which "+describeWin(p, bot.Proof{Move: move}))
			return strings.Join(line, ", ")
		}
		defence := advise(after).Move
		line = append(line, fmt.Sprintf("%s (you %s)", move, defence))
		p, _ = after.Play(defence)
	}
	return strings.Join(line, ", ") + ", and so on"
}
