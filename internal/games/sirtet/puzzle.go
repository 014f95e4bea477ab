package sirtet

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/sirtet/bot"
	"parlor/internal/signs"
	"parlor/rules"
	"parlor/rules/sirtet"
)

func puzzles() game.Puzzles {
	return game.Puzzles{Propose: proposePuzzle, BeforeMistake: beforeMistake, Open: openPuzzle}
}

// puzzleLevels gives each level its hand, and how rare its right first moves are: at
// most one in so many of the legal ones.
var puzzleLevels = [game.PuzzleLevels]struct{ hand, oneIn int }{{2, 3}, {3, 3}, {3, 10}, {4, 10}}

// crowded is the most legal moves of a generated puzzle.
const crowded = 30

// proposePuzzle places pieces at random, until a hand is dealt that has little room.
func proposePuzzle(level int, random *rules.Rand) string {
	wanted := puzzleLevels[level-1]
	board := rules.NewGrid[bool](rules.Size{Width: 8, Height: 8})
	seed := rules.Seed(random.IntN(1 << 30))
	p, _ := sirtet.New(sirtet.Config{Board: board, Hand: wanted.hand, Seed: seed}) // each level's hand is legal
	for !p.Over() {
		moves := p.Moves()
		isNewHand := p.Stats().Pieces%wanted.hand == 0
		if isNewHand && len(moves) <= crowded && hasFewAnswers(p, len(moves)/wanted.oneIn) {
			return writePuzzle(p)
		}
		p, _ = p.Play(rules.Pick(random, moves))
	}
	return ""
}

// hasFewAnswers reports whether from one to most of the legal moves are right.
func hasFewAnswers(p sirtet.Position, most int) bool {
	right := 0
	for _, move := range p.Moves() {
		if leadsToEmptyHand(p, move) {
			right++
		}
		if right > most {
			return false
		}
	}
	return right > 0
}

// leadsToEmptyHand reports whether the rest of the hand can follow a legal move. It tries
// every way, so it is only for a crowded board.
func leadsToEmptyHand(p sirtet.Position, move sirtet.Move) bool {
	if len(held(p.View())) == 1 {
		return true
	}
	p, _ = p.Play(move)
	return slices.ContainsFunc(p.Moves(), func(next sirtet.Move) bool { return leadsToEmptyHand(p, next) })
}

// held returns the pieces that are yet to be placed.
func held(view sirtet.View) []sirtet.Piece {
	return slices.DeleteFunc(slices.Clone(view.Hand), sirtet.Piece.Used)
}

func planHand(p sirtet.Position) bot.Plan {
	plan, _ := bot.PlanHand(context.Background(), p.View())
	return plan
}

// beforeMistake looks for a move that left no way to place a hand that had one. Such a
// hand is the game's last.
func beforeMistake(played game.Game, n int) string {
	g := played.(*sirtetGame)
	hand := len(g.Position().View().Hand)
	if n <= g.MovesMade()-g.MovesMade()%hand {
		return ""
	}
	m := g.After(n)
	if !planHand(m.Position).Hopeless || !planHand(m.Before).Complete || !mostMovesLoseHand(m.Before) {
		return ""
	}
	return writePuzzle(m.Before)
}

// mostMovesLoseHand reports whether most moves are proven to leave no way to place the rest.
func mostMovesLoseHand(p sirtet.Position) bool {
	const mostTried = 200 // a board with more room makes no puzzle
	moves := p.Moves()
	if len(moves) > mostTried {
		return false
	}
	right := 0
	for _, move := range moves {
		next, _ := p.Play(move)
		if !planHand(next).Hopeless {
			right++
		}
	}
	return game.MostAreWrong(right, len(moves))
}

// writePuzzle draws the board and then each piece, with blank lines between.
func writePuzzle(p sirtet.Position) string {
	drawings := []string{strings.Join(p.Rows(), "\n")}
	for _, piece := range held(p.View()) {
		drawings = append(drawings, strings.Join(piece.Rows(), "\n"))
	}
	return strings.Join(drawings, "\n\n")
}

func openPuzzle(position string) (game.Puzzle, error) {
	rows, pieces, _ := strings.Cut(position, "\n\n")
	board, err := sirtet.ParseBoard(rows)
	if err != nil {
		return nil, err
	}
	hand, err := sirtet.ParseDeal(pieces, board.Size)
	if err != nil {
		return nil, err
	}
	start, err := sirtet.New(sirtet.Config{Board: board, Hand: len(hand), Deal: hand})
	if err != nil {
		return nil, err
	}
	if !planHand(start).Complete {
		return nil, errors.New("no way is known to place the whole hand")
	}
	g := &sirtetGame{History: game.NewHistory(start), isPuzzle: true}
	return sirtetPuzzle{sirtetGame: g, pieces: len(hand)}, nil
}

// A sirtetPuzzle goes on until the hand is placed, or it is proven that the rest cannot be.
type sirtetPuzzle struct {
	*sirtetGame
	pieces int
}

func (p sirtetPuzzle) Task() string {
	return fmt.Sprintf("Place the whole hand of %d pieces, in any order.", p.pieces)
}

func (p sirtetPuzzle) Answer() game.Verdict { return answerIn(p.Position()) }

// answerIn is an estimate only in a hand of so many pieces that the bot cannot try every way.
func answerIn(p sirtet.Position) game.Verdict {
	plan := planHand(p)
	first := plan.Moves[0]
	verdict := game.Verdict{Better: first.String(), BetterCells: signs.Covered(p.View(), first)}
	verdict.Reason = "the whole hand fits with " + sequence(plan.Moves)
	if !plan.Complete {
		verdict.Reason = "by then no way was found to place the whole hand"
		verdict.Estimate = true
	}
	return verdict
}

func (p sirtetPuzzle) Judge() (game.Ruling, game.Verdict) {
	m := p.Now()
	played := lastPlaced(m)
	if p.At() == p.pieces {
		return game.Solved, game.Verdict{PlayedCells: played, Reason: "the whole hand is placed"}
	}
	rest := planHand(m.Position)
	if !rest.Hopeless && !m.Over() {
		return game.Undecided, game.Verdict{}
	}
	verdict := answerIn(m.Before)
	verdict.PlayedCells = played
	verdict.Reason = fmt.Sprintf("you played %s, and %s. Instead, %s", m.Last, stuck(m.Position, rest), verdict.Reason)
	return game.Missed, verdict
}
