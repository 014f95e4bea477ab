package bot

import "parlor/rules"

// A Proof shows, a step at a time, that a cell is safe or is a mine. It trusts no mark.
type Proof struct {
	Cell rules.Cell
	Mine bool
	// Numbers are those that it rests on. None can be dropped, unless the field is
	// so large or so tangled that the work ran out.
	Numbers []rules.Cell
	Total   bool // it needs the count of mines too
	Steps   []Step
}

// A Claim is that some cells hold from Least to Most mines.
type Claim struct {
	Cells       []rules.Cell
	Least, Most int
}

// A Step makes one claim.
type Step struct {
	Claim
	Kind     StepKind
	Numbers  []rules.Cell
	Premises []Claim // each follows from one earlier step
}

// A StepKind is the ground of a step's claim.
type StepKind uint8

// The kinds. Clash and Count end the last supposition that is open, and claim its opposite.
const (
	Read    StepKind = iota // one number, less what its premises account for
	Suppose                 // none: it opens a case
	Clash                   // one number cannot be met, given its premises
	Group                   // the mines that some numbers touch, given the supposition
	Count                   // its premises leave the total of mines no way to be met
	Search                  // every arrangement was tried, as no short argument was found
)
