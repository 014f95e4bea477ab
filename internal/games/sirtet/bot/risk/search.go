package risk

import (
	"cmp"
	"slices"
)

// A breadth says how many boards pass each of a search's sieves, which are ever finer and slower.
type breadth struct {
	beam    int // after each piece but the last, by their clutter
	glanced int // after the last, by their clutter
	judged  int // of those, at a glance
}

// A step is a board midway through a hand, or at its end.
type step struct {
	board  Board
	cells  [handSize]uint8 // where each piece is
	placed uint8           // a bit for each piece
	danger danger          // or its clutter, until it has passed that sieve
}

// blockCredit makes up for the room that a piece takes, when boards are compared midway
// through a hand. Without it, the big pieces would be left until last.
const blockCredit = 8

// A search finds the best ways to place a hand. It keeps its memory from one hand to the next.
type search struct {
	*model
	steps, next []step
	finalists   []step
	seen        [1 << 12]uint16 // finds steps by their hashes, as indexes in steps
	trials      trials
}

// endings returns the best boards that a hand can leave, the least dangerous first. A
// narrow search may find none where there is one. The result lasts until the next call.
func (s *search) endings(b Board, hand []*kind, most breadth) []step {
	s.steps = append(s.steps[:0], step{board: b})
	for range len(hand) - 1 {
		s.advance(hand, false)
		s.keepTidiest(most.beam)
	}
	s.advance(hand, true)
	s.keepTidiest(most.glanced)

	s.finalists = s.finalists[:0]
	for _, ending := range s.steps {
		ending.danger = s.glanceAt(ending.board)
		s.finalists = insert(s.finalists, ending, most.judged)
	}
	for i := range s.finalists {
		s.finalists[i].danger = s.dangerOf(s.finalists[i].board)
	}
	slices.SortStableFunc(s.finalists, safestFirst)
	return s.finalists
}

func safestFirst(a, b step) int { return cmp.Compare(a.danger, b.danger) }

// play returns the endings of a sample hand, which are none only if it does not fit.
func (s *search) play(b Board, hand *sampleHand, most breadth) []step {
	if !b.fits(hand.kinds) {
		return nil
	}
	for ; ; most.beam *= 4 {
		if endings := s.endings(b, hand.kinds[:], most); len(endings) > 0 {
			return endings
		}
	}
}

// advance fills next with all that one more piece makes of the steps.
func (s *search) advance(hand []*kind, isLast bool) {
	s.next = s.next[:0]
	for _, from := range s.steps {
		credit := 0
		for piece, k := range hand {
			credit += blockCredit * k.blocks * int(from.placed>>piece&1)
		}
		for piece, k := range hand {
			isHeld := from.placed>>piece&1 == 0
			hasHeldCopy := piece > 0 && hand[piece-1] == k && from.placed>>(piece-1)&1 == 0
			if isHeld && !hasHeldCopy {
				s.placeEverywhere(from, piece, k, credit+blockCredit*k.blocks, isLast)
			}
		}
	}
}

func (s *search) placeEverywhere(from step, piece int, k *kind, credit int, isLast bool) {
	places := k.places(from.board)
	start := len(s.next)
	s.next = slices.Grow(s.next, side*side)[:start+places.count()]
	from.placed |= 1 << piece
	added := s.next[start:]
	for i := range added {
		cell := places.first()
		places = places.withoutFirst()
		board := from.board.with(k, cell)
		clutter := board.clutter() - credit
		if isLast && board.squares() == 0 {
			clutter += noSquare
		}
		to := &added[i]
		*to = from
		to.board, to.cells[piece], to.danger = board, uint8(cell), danger(clutter)
	}
}

// keepTidiest makes the steps those of next with the least clutter: about so many, less their repeats.
func (s *search) keepTidiest(most int) {
	limit := clutterLimit(s.next, most)
	kept := 0
	for _, next := range s.next { // with no branch, as the processor would often mispredict it
		s.next[kept] = next
		kept += int(uint32(next.danger-limit) >> 31)
	}
	s.steps = s.steps[:0]
	for i := range s.next[:kept] {
		if next := &s.next[i]; !s.isRepeat(next) {
			s.steps = append(s.steps, *next)
		}
	}
}

// clutterLimit returns the least clutter that so many of the steps are below. Clutter has
// few values, so counting them is quicker than a sort.
func clutterLimit(steps []step, most int) danger {
	const values = 1 << 10
	if len(steps) <= most {
		return values
	}
	var counts [values]int32
	limit := danger(values)
	for i := range steps {
		counts[uint32(steps[i].danger)%values]++
		limit = min(limit, steps[i].danger)
	}
	for ; most > 0; limit++ {
		most -= int(counts[uint32(limit)%values])
	}
	return limit
}

// golden spreads the bits of a board over the top of a hash.
const golden = 0x9e3779b97f4a7c15

// isRepeat reports whether a step is the same as the last one kept with its hash, which finds most
// repeats. Otherwise it notes that the step will be kept next.
func (s *search) isRepeat(next *step) bool {
	hash := (uint64(next.board) + uint64(next.placed)) * golden
	index := &s.seen[hash>>52]
	if int(*index) < len(s.steps) && s.steps[*index].board == next.board && s.steps[*index].placed == next.placed {
		return true
	}
	*index = uint16(len(s.steps))
	return false
}

// insert adds a step to a sorted list of limited length.
func insert(best []step, s step, most int) []step {
	i := len(best)
	for i > 0 && best[i-1].danger > s.danger {
		i--
	}
	if i == most {
		return best
	}
	return slices.Insert(best[:min(len(best), most-1)], i, s)
}
