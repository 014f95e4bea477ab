package bot

import (
	"iter"
	"math/bits"

	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/mines"
)

// A spot is a cell's index in a field.
type spot int32

// A status is what is known of a spot.
type status uint8

const (
	outside status = iota
	unknown
	mined
	open
)

// margin is the width of the border round a field, which lets a number look at
// the numbers two cells away without a check of bounds.
const margin = 2

// A patch is a set of spots in a small window: a byte to a row, a bit to a column.
type patch uint64

func (p patch) count() int { return bits.OnesCount64(uint64(p)) }

// ring returns the patch of the ith of a spot's eight neighbours, in the window
// that has the spot at row 1, column 1.
func ring(i int) patch { return 1 << [8]uint8{0, 1, 2, 8, 10, 16, 17, 18}[i] }

// A field is what has been seen and proved of a board. Marks are no part of it.
type field struct {
	size   rules.Size
	stride spot
	around [8]spot // the offsets of the neighbours; i and 7-i are opposite

	status      []status
	need        []int8  // the mines that a number has yet to find
	unknownNear []patch // a number's unknown neighbours
	active      []spot  // the numbers that may still have some

	unknowns  int
	minesLeft int // among the unknown spots
}

func newField(size rules.Size, mineCount int) *field {
	stride := spot(size.Width + margin)
	length := int(stride)*(size.Height+2*margin) + 2*margin
	f := &field{
		size:        size,
		stride:      stride,
		around:      [8]spot{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
		status:      make([]status, length),
		need:        make([]int8, length),
		unknownNear: make([]patch, length),
		unknowns:    size.Area(),
		minesLeft:   mineCount,
	}
	for cell := range size.Cells() {
		f.status[f.spot(cell)] = unknown
	}
	return f
}

// read returns the field that a view shows.
func read(v mines.View) *field {
	f := newField(v.Tiles.Size, v.Mines)
	for cell := range f.size.Cells() {
		if tile := v.Tiles.At(cell); tile.Uncovered() {
			at := f.spot(cell)
			f.status[at], f.need[at] = open, int8(tile)
			f.unknowns--
		}
	}
	for at, status := range f.status {
		if status == open { // even a 0, which in a copied position may touch a cover
			f.activate(spot(at))
		}
	}
	return f
}

// copyFrom makes a field the same as another, in its own memory.
func (f *field) copyFrom(other *field) {
	own := *f
	*f = *other
	f.status = append(own.status[:0], other.status...)
	f.need = append(own.need[:0], other.need...)
	f.unknownNear = append(own.unknownNear[:0], other.unknownNear...)
	f.active = append(own.active[:0], other.active...)
}

func (f *field) spot(c rules.Cell) spot { return spot(c.Row+margin)*f.stride + spot(c.Col+margin) }

func (f *field) cell(at spot) rules.Cell {
	return rules.Cell{Row: int((at-margin)/f.stride) - margin, Col: int((at - margin) % f.stride)}
}

func (f *field) cells(spots []spot) []rules.Cell { return lists.Map(spots, f.cell) }

// activate makes a number active, if it has unknown neighbours.
func (f *field) activate(at spot) {
	var unknownNear patch
	for i, step := range &f.around {
		if f.status[at+step] == unknown {
			unknownNear |= ring(i)
		}
	}
	if f.unknownNear[at] = unknownNear; unknownNear != 0 {
		f.active = append(f.active, at)
	}
}

// settle records that an unknown spot is mined or open.
func (f *field) settle(at spot, as status) {
	var mineCount int8
	if as == mined {
		mineCount = 1
	}
	f.status[at] = as
	f.unknowns--
	f.minesLeft -= int(mineCount)
	for i, step := range &f.around {
		f.unknownNear[at-step] &^= ring(i)
		f.need[at-step] -= mineCount
	}
}

// all lists the spots that have a status.
func (f *field) all(with status) []spot {
	var spots []spot
	for at, status := range f.status {
		if status == with {
			spots = append(spots, spot(at))
		}
	}
	return spots
}

// neighbours lists the spots round one that have a status.
func (f *field) neighbours(at spot, with status) []spot {
	spots := make([]spot, 0, len(f.around))
	for _, step := range &f.around {
		if f.status[at+step] == with {
			spots = append(spots, at+step)
		}
	}
	return spots
}

// unknownsAround counts a spot's unknown neighbours.
func (f *field) unknownsAround(at spot) int {
	count := 0
	for _, step := range &f.around {
		if f.status[at+step] == unknown {
			count++
		}
	}
	return count
}

// members yields the spots of a patch whose window has its top left at corner.
func (f *field) members(p patch, corner spot) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for rest := uint64(p); rest != 0; rest &= rest - 1 {
			bit := spot(bits.TrailingZeros64(rest))
			if !yield(corner + bit/8*f.stride + bit%8) {
				return
			}
		}
	}
}
