package bot

import (
	"math"
	"math/bits"
	"slices"
)

// A fishCounter works out how much of some land a team could eat if left alone.
//
// A floe sinks once it has been stood on, so a penguin gets back out of a pocket
// with one entrance only if it can slide straight over that entrance. Any other
// pocket is a dead end, and a penguin can finish in only one. Likewise a penguin
// between separate fields must choose one.
type fishCounter struct {
	layout *layout
	prices priceList
	// bounding makes sure that the result is never too low.
	bounding bool
	land     tileSet // the floes and the team's own tiles
	exposed  tileSet // the floes that a rival can move to
	cutOff   int32   // the worth of the best pocket behind one of them

	// order numbers the tiles as a depth-first search finds them, from start.
	// Each search starts lower than the last, so what that left need not be
	// cleared: it is too high to matter.
	order        [maxSpots]int32
	start, clock int32
	ends         []int32 // the worth of each dead end
	fields       []field
	choices      [maxTeam]uint64 // a bit for each field that a penguin touches
}

// A field is a connected part of the land.
type field struct {
	last     int32   // the highest number in order
	gains    []int32 // what the first penguin to come would eat, the second...
	claimed  int     // how many penguins have come
	worth    int32   // what the team gets from it
	frontier int32   // floes beside the other side's land, which the evaluator counts
	invaded  bool    // the other side can move into it
}

// countFish returns what the team could eat, and leaves its parts in h.fields.
func (h *fishCounter) countFish(team []spot) int32 {
	if h.start < math.MinInt32/2 {
		h.order, h.start = [maxSpots]int32{}, 0
	}
	h.start -= maxSpots
	h.clock, h.ends, h.fields, h.cutOff = h.start, h.ends[:0], h.fields[:0], 0
	for _, s := range team {
		h.order[s] = h.start
	}
	choices := h.choices[:len(team)]
	for i, s := range team {
		choices[i] = 0
		for exits := h.land.around(s); exits != 0; exits &= exits - 1 {
			next := s.next(bits.TrailingZeros32(exits))
			if h.order[next] > h.clock {
				h.addField(next)
			}
			if h.order[next] > h.start {
				choices[i] |= 1 << h.fieldAt(next)
			}
		}
	}
	return h.share(choices)
}

// size returns the number of floes that the last count reached.
func (h *fishCounter) size() int { return int(h.clock - h.start) }

// fieldAt returns the index of the field that holds a floe.
func (h *fishCounter) fieldAt(s spot) int {
	i := 0
	for h.fields[i].last < h.order[s] {
		i++
	}
	return i
}

func (h *fishCounter) addField(entry spot) {
	mark := len(h.ends)
	_, open := h.visit(entry)
	if len(h.ends) == mark {
		h.ends = append(h.ends, 0)
	}
	gains := h.ends[mark:]
	for i := 1; i < len(gains); i++ { // so few that nothing sorts them faster
		for j := i; j > 0 && gains[j] > gains[j-1]; j-- {
			gains[j], gains[j-1] = gains[j-1], gains[j]
		}
	}
	gains[0] += open
	h.fields = append(h.fields, field{last: h.clock, gains: gains})
}

// visit searches on from a floe. It returns the lowest number that the floes it
// found touch, and the worth of those that are in no dead end.
func (h *fishCounter) visit(s spot) (low, open int32) {
	s %= maxSpots
	h.clock++
	own := h.clock
	h.order[s] = own
	exits := h.land.around(s)
	open = h.prices[h.layout.fish[s]%4][exits%16]
	low = min(own, h.order[(s-1)%maxSpots], h.order[(s+1)%maxSpots])
	low = min(low, h.order[(s-stride)%maxSpots], h.order[(s+stride)%maxSpots])
	var last pocket
	for left := exits & h.unfound(s); left != 0; {
		mark, entrances := len(h.ends), left
		touches, worth := h.visit(s.next(bits.TrailingZeros32(left)))
		left &= h.unfound(s)
		if touches < own {
			low, open = min(low, touches), open+worth
			continue
		}
		found := pocket{worth, mark, entrances &^ left}
		if h.exposed.has(s) {
			h.cutOff = max(h.cutOff, worth+h.bestEnd(mark))
		}
		// Where a slide out of the pocket and over this floe could come down.
		across := (found.entrances&0b0101<<1 | found.entrances&0b1010>>1) & exits &^ found.entrances
		switch {
		case across == 0:
			h.closeOff(found)
		case across == last.entrances && found.entrances&(found.entrances-1) == 0:
			// A slide would only lead from one pocket to the other.
			open -= last.worth
			h.closeOff(found)
			other := h.ends[mark]
			h.ends = h.ends[:mark]
			h.closeOff(last)
			h.ends[last.mark] = max(h.ends[last.mark], other)
		default:
			open, last = open+worth, found
		}
	}
	return low, open
}

// A pocket is some land that is joined to the rest by one floe.
type pocket struct {
	worth     int32
	mark      int    // where its dead ends begin in fishCounter.ends
	entrances uint32 // the directions that lead into it from that floe
}

// unfound returns a bit for each direction in which the next tile has no number yet.
// It uses sign bits, since the processor would often mispredict a branch here.
func (h *fishCounter) unfound(s spot) uint32 {
	return uint32(h.clock-h.order[(s-1)%maxSpots])>>31<<west |
		uint32(h.clock-h.order[(s+1)%maxSpots])>>31<<east |
		uint32(h.clock-h.order[(s-stride)%maxSpots])>>31<<north |
		uint32(h.clock-h.order[(s+stride)%maxSpots])>>31<<south
}

// closeOff makes one dead end of a pocket and the best dead end within it.
func (h *fishCounter) closeOff(p pocket) {
	h.ends = append(h.ends[:p.mark], p.worth+h.bestEnd(p.mark))
}

// bestEnd returns the worth of the best dead end from a mark on.
func (h *fishCounter) bestEnd(mark int) int32 {
	if len(h.ends) == mark {
		return 0
	}
	return slices.Max(h.ends[mark:])
}

// share sends each penguin to one of its choice of fields, and returns the total.
func (h *fishCounter) share(choices []uint64) (total int32) {
	for _, choice := range choices {
		if choice != 0 && choice&(choice-1) == 0 {
			f := &h.fields[bits.TrailingZeros64(choice)]
			total += f.take(f.gain())
			f.claimed++
		}
	}
	for _, choice := range choices {
		if choice&(choice-1) == 0 {
			continue
		}
		best := &h.fields[bits.TrailingZeros64(choice)]
		for choice &= choice - 1; choice != 0; choice &= choice - 1 {
			if f := &h.fields[bits.TrailingZeros64(choice)]; f.gain() > best.gain() {
				best = f
			}
		}
		total += best.take(best.gain())
		// Choosing in turn may miss the best way to share, so for a bound the
		// penguins that have a choice ignore each other.
		if !h.bounding {
			best.claimed++
		}
	}
	return total
}

func (f *field) gain() int32 {
	if f.claimed < len(f.gains) {
		return f.gains[f.claimed]
	}
	return 0
}

func (f *field) take(gain int32) int32 {
	f.worth += gain
	return gain
}
