package bot

import (
	"slices"
)

// A fact bounds the mines in some of the covered cells that one number touches.
type fact struct {
	at          spot  // the number or, for a given, the cell itself
	cells       patch // in the window round at
	least, most int
	given       bool      // it is supposed, or was proved apart
	premises    []premise // what the number's other cells hold
	support     []*fact   // all that it rests on, each after its own premises
}

// A premise is what another fact says of some of a number's cells.
type premise struct {
	cells       patch
	least, most int
}

// centre is the patch of the spot that a window is round.
const centre patch = 1 << 9

// suppose returns the given that a spot holds so many mines.
func suppose(at spot, mines int) *fact {
	return &fact{at: at, cells: centre, least: mines, most: mines, given: true}
}

func (f *fact) impossible() bool { return f.least > f.most }
func (f *fact) allSafe() bool    { return f.most == 0 && f.least == 0 && f.cells != 0 }
func (f *fact) allMines() bool {
	return f.least == f.cells.count() && f.most == f.least && f.cells != 0
}

// implies reports whether another fact of the same number adds nothing to this one.
func (f *fact) implies(other *fact) bool {
	return f.cells == other.cells && f.least >= other.least && f.most <= other.most
}

// without returns what is left of a fact once another, so many rows and columns away,
// has accounted for the cells that they share. It reports whether that says anything.
func (f *fact) without(other *fact, rows, cols int) (rest fact, shared premise, ok bool) {
	const middle = 2*8 + 2
	cells := other.cells << (middle + rows*8 + cols) >> middle & f.cells
	if cells == 0 || f.given {
		return rest, shared, false
	}
	elsewhere := other.cells.count() - cells.count()
	shared = premise{cells, max(other.least-elsewhere, 0), min(other.most, cells.count())}
	rest = fact{at: f.at, cells: f.cells &^ cells}
	rest.least = max(f.least-shared.most, 0)
	rest.most = min(f.most-shared.least, rest.cells.count())
	tells := shared.least > 0 || shared.most < cells.count()
	return rest, shared, tells && (rest.least > 0 || rest.most < rest.cells.count())
}

// mostDeriveWork bounds one derivation, in pairs of facts compared.
const mostDeriveWork = 400_000

// A derivation draws facts from some numbers, those that take the fewest steps first.
type derivation struct {
	*field
	waiting [][]*fact        // by the length of their support
	known   map[spot][]*fact // by their number
	work    int
}

// derive returns the wanted fact that takes the fewest steps, or nil if it finds none.
func (p *prover) derive(numbers []spot, givens []*fact, wanted func(*fact) bool) *fact {
	d := derivation{field: p.field, known: map[spot][]*fact{}}
	defer func() { p.work += d.work }()
	for _, given := range givens {
		d.known[given.at] = []*fact{given}
	}
	for _, number := range numbers {
		mines := int(p.need[number])
		d.queue(&fact{at: number, cells: p.unknownNear[number], least: mines, most: mines})
	}
	for steps := 0; steps < len(d.waiting); steps++ {
		for len(d.waiting[steps]) > 0 {
			batch := d.waiting[steps]
			d.waiting[steps] = nil
			if i := slices.IndexFunc(batch, wanted); i >= 0 {
				return batch[i]
			}
			for _, f := range batch {
				if d.work > mostDeriveWork || p.ctx.Err() != nil {
					return nil
				}
				d.learn(f)
			}
		}
	}
	return nil
}

func (d *derivation) queue(f *fact) {
	for len(d.waiting) <= len(f.support) {
		d.waiting = append(d.waiting, nil)
	}
	d.waiting[len(f.support)] = append(d.waiting[len(f.support)], f)
}

func (d *derivation) isNew(f *fact) bool {
	return !slices.ContainsFunc(d.known[f.at], func(known *fact) bool { return known.implies(f) })
}

// learn sets a fact beside each that is known of the numbers near it.
func (d *derivation) learn(f *fact) {
	if !d.isNew(f) {
		return
	}
	d.known[f.at] = append(d.known[f.at], f)
	for rows := -2; rows <= 2; rows++ {
		for cols := -2; cols <= 2; cols++ {
			for _, other := range d.known[f.at+spot(rows)*d.stride+spot(cols)] {
				if other.at != f.at {
					d.combine(f, other, rows, cols)
					d.combine(other, f, -rows, -cols)
				}
			}
		}
	}
}

func (d *derivation) combine(f, other *fact, rows, cols int) {
	d.work++
	rest, shared, ok := f.without(other, rows, cols)
	if !ok || !d.isNew(&rest) {
		return
	}
	next := rest
	next.premises = append(slices.Clip(f.premises), shared)
	next.support = other.addTo(slices.Clip(f.support))
	d.work += len(next.support)
	d.queue(&next)
}

// chain returns the steps that lead to a fact, and last the fact itself.
func (f *fact) chain() []*fact { return append(slices.Clip(f.support), f) }

// addTo appends the steps of a fact's chain that another chain lacks.
func (f *fact) addTo(chain []*fact) []*fact {
	for _, needed := range f.chain() {
		if !slices.Contains(chain, needed) {
			chain = append(chain, needed)
		}
	}
	return chain
}
