package bot

import "math/bits"

// The weights, set by hand. They matter only where the search cannot see the end.
const (
	pawnWorth    = 100
	runnerWorth  = 150 // a pawn that nothing can stop
	stepWorth    = 6   // each free step, since a side with none left must give way
	safeWorth    = 10  // more, if the pawn cannot be taken after it
	advanceWorth = 4   // each row that the foremost pawn has come
)

// evaluate guesses how good a position is for the mover.
func evaluate(b board) int { return sideWorth(b) - sideWorth(b.turned()) }

func sideWorth(b board) int {
	steps := b.steps()
	return pawnWorth*bits.OnesCount64(b.mine) +
		runnerWorth*bits.OnesCount64(b.runners()) +
		stepWorth*bits.OnesCount64(steps) +
		safeWorth*bits.OnesCount64(steps&^beside(b.theirs>>row)) -
		advanceWorth*distance(b.mine)
}
