package bot

import (
	"context"

	"parlor/rules"
	"parlor/rules/mines"
)

// A Logic is a kind of reasoning that proves a cell safe.
type Logic uint8

// The kinds, the simplest first.
const (
	OneNumber      Logic = iota // each step reads one number
	TwoNumbers                  // some step compares two
	SeveralNumbers              // more must be read together
	CountOfMines                // the total of mines is needed too
	NoLogic                     // no cell is sure to be safe
)

// Simplest returns the simplest logic that proves some cell of a laid field safe, and
// that cell. It stops with ctx.Err() if ctx is cancelled.
func Simplest(ctx context.Context, v mines.View) (Logic, rules.Cell, error) {
	f := read(v)
	f.findMines()
	logic := OneNumber
	findings := f.findFull(nil)
	if len(findings) == 0 {
		findings, _, _ = f.prove(ctx)
		if len(findings) == 0 {
			return NoLogic, rules.Cell{}, ctx.Err()
		}
		logic = logicOf(findings[0].rule)
	}
	return logic, f.cell(findings[0].safe), ctx.Err()
}

// logicOf returns the logic of a proof in a field where one number at a time finds
// nothing. A proof by one number there rests on a mine that two have found.
func logicOf(r rule) Logic {
	switch r {
	case oneNumber, twoNumbers:
		return TwoNumbers
	case allNumbers:
		return SeveralNumbers
	}
	return CountOfMines
}
