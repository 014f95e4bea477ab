package bot

import (
	"math/bits"
	"slices"

	"parlor/internal/lists"
)

// A clue says that some spots hold so many mines.
type clue struct {
	spots []spot
	mines int
}

// A box is a group of spots that are in the same clues, so that only the number
// of mines in it matters.
type box struct {
	spots  []spot
	limits []limit
}

// A limit is how one clue bounds the mines in one box.
type limit struct {
	clue  int16
	shift uint8 // where a state keeps the clue's need
	room  int8  // the clue's spots in later boxes
	first bool  // no earlier box has the clue
}

// A state keeps the needs of the clues that are begun but not finished, each in a
// slot of four bits.
const (
	slotBits = 4
	slots    = 64 / slotBits
)

// A plan puts the boxes of some clues in the order in which to count them.
type plan struct {
	clues   []clue
	boxes   []box
	tooWide bool // more clues are unfinished at once than there are slots
}

// area returns the number of spots that are in the clues.
func (p plan) area() int {
	area := 0
	for _, b := range p.boxes {
		area += len(b.spots)
	}
	return area
}

// spots lists them, box by box.
func (p plan) spots() []spot {
	var spots []spot
	for _, b := range p.boxes {
		spots = append(spots, b.spots...)
	}
	return spots
}

// A clueSet lists the clues of one spot: eight numbers, and what a search supposes.
type clueSet struct {
	ids   [11]int16
	count int16
}

// A planner makes plans. It keeps its memory from one to the next.
type planner struct {
	cluesOf []clueSet // by spot; emptied as the spot is put in a box
	room    []int8    // by clue: its spots that are in no box yet
	slot    []uint8   // by clue
	begun   []int16   // the clues that hold slots
	taken   uint64    // the slots that they hold

	spots  []spot // the boxes' slices are cut from these
	limits []limit
}

// start makes ready to plan some clues.
func (p *planner) start(clues []clue) {
	p.room, p.slot = p.room[:0], slices.Grow(p.slot[:0], len(clues))[:len(clues)]
	mentions := 0
	for id, c := range clues {
		p.room = append(p.room, int8(len(c.spots)))
		mentions += len(c.spots)
		for _, at := range c.spots {
			set := &p.cluesOf[at]
			set.ids[set.count] = int16(id)
			set.count++
		}
	}
	p.spots, p.limits = make([]spot, 0, mentions), make([]limit, 0, mentions)
}

// whole returns one plan for all the clues.
func (p *planner) whole(clues []clue) plan {
	p.start(clues)
	whole := plan{clues: clues, boxes: make([]box, 0, 2*len(clues))}
	for id := range clues {
		p.follow(&whole, int16(id))
	}
	return whole
}

// split returns a plan for each set of clues that shares no spot with the rest.
func (p *planner) split(clues []clue) []plan {
	var sets [][]clue
	p.start(clues)
	for id := range clues {
		linked := plan{clues: clues}
		if p.follow(&linked, int16(id)); len(linked.boxes) > 0 {
			sets = append(sets, linked.cluesMet())
		}
	}
	return lists.Map(sets, p.whole)
}

// cluesMet returns the clues of the boxes, in the order in which they begin.
func (p plan) cluesMet() []clue {
	var met []clue
	for _, b := range p.boxes {
		for _, l := range b.limits {
			if l.first {
				met = append(met, p.clues[l.clue])
			}
		}
	}
	return met
}

// follow adds the boxes of a clue and of all that are linked to it. It always goes
// on with the clue that is nearest its end, which keeps few unfinished.
func (p *planner) follow(into *plan, id int16) {
	for {
		spots := into.clues[id].spots
		for i, at := range spots {
			if p.cluesOf[at].count > 0 {
				p.addBox(into, spots[i:])
			}
		}
		if len(p.begun) == 0 {
			return
		}
		id = slices.MinFunc(p.begun, func(a, b int16) int { return int(p.room[a] - p.room[b]) })
	}
}

// addBox adds the box of the first spot, with those of the rest that are like it.
func (p *planner) addBox(into *plan, spots []spot) {
	set := p.cluesOf[spots[0]]
	firstSpot, firstLimit := len(p.spots), len(p.limits)
	for _, at := range spots {
		if p.cluesOf[at] == set {
			p.spots = append(p.spots, at)
			p.cluesOf[at] = clueSet{}
		}
	}
	for _, id := range set.ids[:set.count] {
		first := int(p.room[id]) == len(into.clues[id].spots)
		if first {
			p.slot[id] = uint8(bits.TrailingZeros64(^p.taken))
			p.taken |= 1 << p.slot[id]
			p.begun = append(p.begun, id)
			into.tooWide = into.tooWide || p.slot[id] >= slots
		}
		p.room[id] -= int8(len(p.spots) - firstSpot)
		p.limits = append(p.limits, limit{id, p.slot[id] * slotBits, p.room[id], first})
	}
	p.begun = slices.DeleteFunc(p.begun, func(id int16) bool {
		if p.room[id] == 0 {
			p.taken &^= 1 << p.slot[id]
		}
		return p.room[id] == 0
	})
	into.boxes = append(into.boxes, box{p.spots[firstSpot:], p.limits[firstLimit:]})
}
