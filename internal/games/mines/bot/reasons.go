package bot

import (
	"fmt"
	"slices"

	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/mines"
)

// explainSafeMove says why a move could not lose.
func (j *judge) explainSafeMove() string {
	cells := j.uncovered()
	switch {
	case !j.view.Laid:
		return "the first cell is always safe, and opens an area"
	case j.move.Action == mines.Chord:
		return "the chord is safe: the numbers prove every mark that it trusts"
	case len(cells) > 1:
		return nameCells(cells) + " are sure to be safe"
	}
	return j.explainSure(cells[0], 0)
}

// explainSure gives the proof of a cell that is sure to hold so many mines.
func (j *judge) explainSure(cell rules.Cell, mines int) string {
	if !j.view.Laid {
		return cell.String() + " must be a mine: the mines fill all but the opening"
	}
	p := newProver(j.ctx, j.view)
	proof := p.prove(p.spot(cell), mines)
	j.Proofs = slices.Insert(j.Proofs, 0, proof) // it is told before that of any better move
	j.Work += p.work
	return proof.Tell(j.view)
}

// explainRisk says what a move that may lose puts at stake.
func (j *judge) explainRisk() string {
	if cell := j.riskiest(); j.risks.At(cell) == 1 {
		return j.explainSure(cell, 1)
	}
	risk := percent(j.Risk)
	if j.Estimate {
		risk = "about " + risk
	}
	mark, isChord := j.weakestMark()
	switch {
	case j.Risk == 1:
		return nameCells(j.risky) + " cannot all be safe"
	case isChord:
		return fmt.Sprintf("the chord trusts an unproven mark at %s, for a risk of %s", mark, risk)
	case len(j.risky) > 1:
		return fmt.Sprintf("%s together have a risk of %s", nameCells(j.risky), risk)
	}
	return fmt.Sprintf("%s has a risk of %s", j.risky[0], risk)
}

// nameCells lists a few cells, and counts the rest.
func nameCells(cells []rules.Cell) string {
	const most = 4
	if len(cells) > most {
		return fmt.Sprintf("%s and %d more", text.Join(cells[:most-1], ", "), len(cells)-most+1)
	}
	return text.List(cells, "and")
}
