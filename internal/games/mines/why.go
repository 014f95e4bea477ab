package mines

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/rules/mines"
)

// why takes a cell alone for its uncovering. It lays no mines and looks under no cover.
func (g *minesGame) why(ctx context.Context, line string) (game.Verdict, error) {
	p := g.Position()
	if isCell(line) {
		line = "u " + line
	}
	move, err := p.ParseMove(line)
	if err != nil {
		return game.Verdict{}, err
	}
	isMarked := len(move.Cells) == 1 && p.Size().Contains(move.Cells[0]) && p.At(move.Cells[0]) == mines.Flagged
	if isMarked && move.Action == mines.Uncover { // the mark is in the way, so it is what is in question
		move.Action = mines.Mark
		return g.whyMark(ctx, move)
	}
	if err := p.Check(move); err != nil {
		return game.Verdict{}, err
	}
	if !bot.Uncovers(move) {
		return g.whyMark(ctx, move)
	}
	j, err := bot.Judge(ctx, p.View(), move)
	return verdictOf(move, j), err
}

// whyMark judges a move that uncovers nothing. Only a mark that is not proven is a mistake.
func (g *minesGame) whyMark(ctx context.Context, move mines.Move) (game.Verdict, error) {
	view := g.Position().View()
	j, err := bot.JudgeMarks(ctx, view, move.Cells)
	if err != nil || move.Action != mines.Mark || j.Risk == 1 {
		return verdictOf(move, j), err
	}
	advice, err := bot.Advise(ctx, view)
	j.Better = &advice.Move
	return verdictOf(move, j), err
}

// proofOf returns the first of some proofs, or nil, with the numbers of them all to mark.
func proofOf(proofs ...*bot.Proof) *game.Proof {
	if len(proofs) == 0 || proofs[0] == nil {
		return nil
	}
	proof := &game.Proof{Cells: proofs[0].Numbers, Total: proofs[0].Total}
	for _, told := range proofs {
		proof.Marked = append(proof.Marked, told.Numbers...)
	}
	return proof
}
