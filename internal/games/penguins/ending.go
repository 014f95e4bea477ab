package penguins

// This file works out endings exactly, for puzzles. In each, the player is the first.

import (
	"context"
	"slices"

	"parlor/internal/games/penguins/bot"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/penguins"
)

// puzzler is the player who solves a puzzle.
const puzzler penguins.ID = 1

// proofBudget is in positions. It is what a proof may take, and most take far fewer.
const proofBudget = 60_000

// An ice is the floes that the puzzler's penguins could ever come to.
type ice struct {
	floes     rules.Grid[bool]
	contested bool // a rival can come to them too
}

func findIce(board penguins.Board) ice {
	found := ice{floes: rules.NewGrid[bool](board.Size)}
	shore := lists.Filter(board.Cells(), func(cell rules.Cell) bool { return board.At(cell).Owner() == puzzler })
	s := sea{board.Size, board.At}
	for floe := range s.joinedTo(shore...) {
		found.floes.Set(floe, true)
		found.contested = found.contested || s.hasRivalBeside(floe, puzzler)
	}
	return found
}

// sinkRest sinks every floe but those of the ice, so that no rival has a move.
func (i ice) sinkRest(board penguins.Board) {
	for cell := range board.Cells() {
		if board.At(cell).Fish() > 0 && !i.floes.At(cell) {
			board.Set(cell, 0)
		}
	}
}

// beginEnding returns the position in which the puzzler is to move on a board, with no fish eaten yet.
func beginEnding(board penguins.Board) (penguins.Position, error) {
	players := puzzler
	for cell := range board.Cells() {
		players = max(players, board.At(cell).Owner())
	}
	return penguins.New(penguins.Config{Board: board, Players: int(players)})
}

// mostFish returns the best move of a puzzler who has no rival, and the score that it leads to.
func mostFish(p penguins.Position) bot.Choice {
	moves := p.Moves()
	switch len(moves) {
	case 0:
		return bot.Choice{Fish: p.Score(puzzler), Exact: true}
	case 1: // the bot spends too little on an only move to prove anything
		next, _ := p.Play(moves[0])
		choice := mostFish(next)
		choice.Move = moves[0]
		return choice
	}
	choice, _ := bot.Best(context.Background(), p, bot.Budget{Positions: proofBudget})
	return choice
}

// bestRoute returns the moves that take the most fish.
func bestRoute(p penguins.Position) []penguins.Move {
	var route []penguins.Move
	for !p.Over() {
		move := mostFish(p).Move
		route = append(route, move)
		p, _ = p.Play(move)
	}
	return route
}

// losses returns the fish that each legal move gives up, in the order of Moves: of the
// puzzler's own or, against a rival, of the lead. It returns nil unless all are proven.
func losses(p penguins.Position) []int {
	var lost []int
	contested := findIce(p.Board()).contested
	for _, move := range p.Moves() {
		loss, exact := lossOf(p, move, contested)
		if !exact {
			return nil
		}
		lost = append(lost, loss)
	}
	if !slices.Contains(lost, 0) {
		return nil
	}
	return lost
}

func lossOf(p penguins.Position, move penguins.Move, contested bool) (loss int, exact bool) {
	if contested {
		comparison, _ := bot.Compare(context.Background(), p, move)
		return comparison.Loss, comparison.Exact
	}
	before := mostFish(p)
	if !before.Exact || before.Move == move {
		return 0, before.Exact
	}
	next, _ := p.Play(move)
	after := mostFish(next)
	return before.Fish - after.Fish, after.Exact
}
