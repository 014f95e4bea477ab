package bot

import (
	"fmt"
	"slices"

	"parlor/rules"
	"parlor/rules/mines"
)

// The bounds of making one board, in numbers and cells looked at.
const (
	mostRollWork  = 500_000
	mostBuildWork = 30_000_000
)

// CheckNoGuess refuses more mines than NoGuess can make a game of. Past half of the
// cells, it could only pack them round one opening; and on a large board, where
// each repair is apt to spoil another, it runs out of work sooner.
func CheckNoGuess(size rules.Size, mineCount int) error {
	if most := min(size.Area()/2, size.Area()*3/10+300); mineCount > most {
		return fmt.Errorf("a %s board for logic alone takes at most %d mines, not %d", size, most, mineCount)
	}
	return nil
}

// NoGuess returns a layout that logic alone clears from the first cell. No step
// needs more than two numbers, or that every mine has been found.
func NoGuess(size rules.Size, mineCount int, first rules.Cell, seed rules.Seed) (mines.Layout, error) {
	if _, err := mines.New(mines.Config{Size: size, Mines: mineCount}); err != nil {
		return nil, err
	}
	if err := size.Check(first); err != nil {
		return nil, err
	}
	if err := CheckNoGuess(size, mineCount); err != nil {
		return nil, err
	}
	// Logic needs an opening, for which a tiny field may have no room.
	if b := newBuilder(size, mineCount, first, seed); mineCount <= len(b.movable) && (b.tryRandom() || b.tryRepairs()) {
		return b.layout(), nil
	}
	const foundNone = "found no %s board with %d mines that logic alone clears from %s; try fewer mines"
	return nil, fmt.Errorf(foundNone, size, mineCount, first)
}

// A builder plays a layout that it can see, and moves mines wherever logic sticks.
type builder struct {
	*field
	mineCount int
	first     spot
	movable   []spot // all but the first and its neighbours
	hasMine   []bool // by spot
	random    rules.Rand
	work      int
}

func newBuilder(size rules.Size, mineCount int, first rules.Cell, seed rules.Seed) *builder {
	f := newField(size, mineCount)
	b := &builder{
		field:     f,
		mineCount: mineCount,
		first:     f.spot(first),
		hasMine:   make([]bool, len(f.status)),
		random:    rules.NewRand(seed),
	}
	opening := append(f.neighbours(b.first, unknown), b.first)
	b.movable = slices.DeleteFunc(f.all(unknown), func(at spot) bool { return slices.Contains(opening, at) })
	return b
}

func (b *builder) layout() mines.Layout {
	return b.cells(slices.DeleteFunc(slices.Clone(b.movable), func(at spot) bool { return !b.hasMine[at] }))
}

func (b *builder) scatter() {
	clear(b.hasMine)
	for _, cell := range mines.Scatter(b.size, b.mineCount, b.cell(b.first), &b.random) {
		b.hasMine[b.spot(cell)] = true
	}
	b.work += b.size.Area()
}

// tryRandom looks for a random layout that needs no repair, which favours no pattern.
func (b *builder) tryRandom() bool {
	for b.work < mostRollWork {
		if b.scatter(); b.clears() {
			return true
		}
	}
	return false
}

// tryRepairs repairs layouts as it plays them. A repair can spoil an earlier step, so it
// plays each again until it needs none, or seems to go round in circles.
func (b *builder) tryRepairs() bool {
	const playsPerLayout = 300
	for plays := 1; !b.clears(); plays++ {
		for b.work < mostBuildWork && !b.advance() {
			b.repair()
		}
		if b.work >= mostBuildWork {
			return false
		}
		if plays%playsPerLayout == 0 {
			b.scatter()
		}
	}
	return true
}

// clears plays from the start, and reports whether logic gets to the end.
func (b *builder) clears() bool {
	b.field = newField(b.size, b.mineCount)
	b.work += b.size.Area() + 100
	b.uncover(b.first)
	return b.advance()
}

// advance plays on, and reports whether logic gets to the end.
func (b *builder) advance() bool {
	var findings []finding
	for b.unknowns > b.minesLeft {
		b.work += len(b.active) + 10
		if findings = b.deduce(findings[:0]); len(findings) == 0 {
			return false
		}
		for _, p := range findings {
			if b.status[p.safe] == unknown {
				b.uncover(p.safe)
			}
		}
	}
	return true
}

// uncover opens a safe spot.
func (b *builder) uncover(at spot) {
	if b.status[at] == unknown {
		b.settle(at, open)
	}
	b.status[at], b.need[at] = open, 0
	for _, step := range &b.around {
		if b.status[at+step] == unknown && b.hasMine[at+step] {
			b.need[at]++
		}
	}
	b.activate(at)
}

// repair gets logic going again. It takes away the mines that a stuck number has
// yet to find, and favours a number that has few.
func (b *builder) repair() {
	const draws = 4
	if len(b.active) == 0 {
		b.breakWall()
		return
	}
	b.work += 4 * len(b.active)
	number := rules.Pick(&b.random, b.active)
	for range draws - 1 {
		if other := rules.Pick(&b.random, b.active); b.need[other] < b.need[number] {
			number = other
		}
	}
	doubtful := b.neighbours(number, unknown)
	for _, at := range doubtful {
		if b.hasMine[at] {
			b.moveMine(at, doubtful)
		}
	}
}

// breakWall takes a mine from those that hide the unknown spots from every number.
func (b *builder) breakWall() {
	b.work += b.size.Area()
	wall := slices.DeleteFunc(b.all(mined), func(at spot) bool { return b.unknownsAround(at) == 0 })
	b.moveMine(rules.Pick(&b.random, wall), nil)
}

// moveMine moves a mine to a free spot, other than those to avoid. It prefers one
// that play has yet to reach.
func (b *builder) moveMine(from spot, avoid []spot) {
	const tries = 200
	to := from
	for range tries {
		b.work++
		if at := rules.Pick(&b.random, b.movable); !b.hasMine[at] && !slices.Contains(avoid, at) {
			if to = at; b.status[at] == unknown {
				break
			}
		}
	}
	b.setMine(from, false)
	b.setMine(to, true)
}

// setMine puts a mine on a spot or takes it off, and updates the field to match.
func (b *builder) setMine(at spot, mine bool) {
	b.hasMine[at] = mine
	switch {
	case b.status[at] == unknown:
		change := int8(-1)
		if mine {
			change = 1
		}
		b.minesLeft += int(change)
		for _, step := range &b.around {
			b.need[at+step] += change
		}
	case mine:
		b.status[at], b.unknownNear[at] = mined, 0
	default:
		b.uncover(at)
	}
}
