package mines

import (
	"fmt"
	"slices"

	"parlor/rules"
	game "parlor/rules/mines"
)

// mostRepairWork bounds the making of one board, in numbers and cells looked at.
const mostRepairWork = 20_000_000

// densest returns the most mines for which a board can be relied on to be found.
func densest(size rules.Size) int { return size.Area() }

// CheckNoGuess refuses a number of mines for which NoGuess is hopeless.
func CheckNoGuess(size rules.Size, mines int) error {
	if most := densest(size); mines > most {
		return fmt.Errorf("a %s board that needs no guess takes at most %d mines, not %d", size, most, mines)
	}
	return nil
}

// NoGuess returns a layout that logic alone clears from the first cell. No step
// needs more than two numbers, or that every mine has been found.
func NoGuess(size rules.Size, mines int, first rules.Cell, seed rules.Seed) (game.Layout, error) {
	if _, err := game.New(game.Config{Size: size, Mines: mines}); err != nil {
		return nil, err
	}
	if err := size.Check(first); err != nil {
		return nil, err
	}
	if err := CheckNoGuess(size, mines); err != nil {
		return nil, err
	}
	b := newBuilder(size, mines, first, seed)
	for b.work < mostRepairWork {
		if b.sweep() {
			return b.layout(), nil
		}
	}
	return nil, fmt.Errorf("found no %s board with %d mines that needs no guess from %s; try fewer mines", size, mines, first)
}

// A builder plays a layout that it can see, and moves mines wherever logic sticks.
type builder struct {
	*field
	mines   int
	first   spot
	movable []spot // all but the first and its neighbours
	hasMine []bool // by spot
	random  rules.Rand
	work    int
}

func newBuilder(size rules.Size, mines int, first rules.Cell, seed rules.Seed) *builder {
	f := newField(size, mines)
	b := &builder{field: f, mines: mines, first: f.spot(first), hasMine: make([]bool, len(f.status)), random: rules.NewRand(seed)}
	for _, cell := range game.Scatter(size, mines, first, &b.random) {
		b.hasMine[f.spot(cell)] = true
	}
	opening := append(f.neighbours(b.first, unknown), b.first)
	b.movable = slices.DeleteFunc(f.all(unknown), func(at spot) bool { return slices.Contains(opening, at) })
	return b
}

func (b *builder) layout() game.Layout {
	return b.cells(slices.DeleteFunc(slices.Clone(b.movable), func(at spot) bool { return !b.hasMine[at] }))
}

// sweep plays from the start and reports whether it got through without a repair.
// A repair can spoil an earlier step, so only such a sweep proves the layout.
func (b *builder) sweep() bool {
	b.field = newField(b.size, b.mines)
	b.work += b.size.Area()
	b.uncover(b.first)
	untouched := true
	var proofs []proof
	for b.unknowns > b.minesLeft {
		if b.work += len(b.active) + 10; b.work > mostRepairWork {
			return false
		}
		proofs = b.deduce(proofs[:0])
		for _, p := range proofs {
			if b.status[p.safe] == unknown {
				b.uncover(p.safe)
			}
		}
		if len(proofs) == 0 {
			b.repair()
			untouched = false
		}
	}
	return untouched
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
	b.watch(at)
}

// repair gets logic going again. It takes away the mines that a stuck number has
// yet to find or, if there is no such number, one from the wall round the rest.
func (b *builder) repair() {
	b.work += 4 * len(b.active)
	if len(b.active) == 0 {
		b.work += len(b.movable)
		wall := slices.DeleteFunc(b.all(mined), func(at spot) bool {
			return len(b.neighbours(at, unknown)) == 0 || len(b.neighbours(at, open)) == 0
		})
		if len(wall) == 0 {
			b.work = mostRepairWork
			return
		}
		b.moveMine(rules.Pick(&b.random, wall), nil)
		return
	}
	number := rules.Pick(&b.random, b.active)
	for range 3 {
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

// setMine puts a mine on a spot or takes it off, and keeps the field true.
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
		b.status[at], b.doubt[at] = mined, 0
	default:
		b.uncover(at)
	}
}
