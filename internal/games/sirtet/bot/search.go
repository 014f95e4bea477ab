package bot

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sort"

	"parlor/rules/sirtet"
)

const (
	// The budgets count placements, times the words of a position.
	budget      = 120_000
	retryBudget = 500_000 // for a second search, when the first cannot place the whole hand

	// A hand of up to smallHand pieces on a board of one word is searched in full.
	smallHand = 3
	// shortlist is how many of the best plans by quickWorth are given their fullWorth.
	// That takes far longer on a board of several words.
	shortlist, largeShortlist = 60, 20
	// blockCredit makes up for the room that a piece takes, when moves are ranked
	// midway through a hand. Without it, the big pieces would be left until last.
	blockCredit = 360

	mostPieces = 9
	unlimited  = math.MaxInt32
)

// A step is one placement, and the position after it.
type step[S cellSet] struct {
	piece, cell int
	lines       int
	free        S
	worth       int
}

// A path is a way to place some of the hand.
type path[S cellSet] struct {
	moves  [mostPieces]struct{ piece, cell uint16 }
	length int
	points int
	free   S
	worth  int
	proven bool // it is the longest, and no path places every piece
}

// A search tries the pieces of a hand in every order.
type search[S cellSet] struct {
	*board[S]
	ctx     context.Context
	hand    []shape[S]
	held    int // pieces to place
	breadth int // moves tried in each position
	work    int // left of retryBudget

	steps    [mostPieces][]step[S] // scratch space for each depth
	paths    [mostPieces]path[S]   // likewise
	complete []path[S]             // the best paths that place every piece, the best first
	longest  path[S]               // the best path that does not
}

// bestPath returns the best way to place the hand or, failing that, to place the most pieces.
//
// Once a plan places the whole hand, so does every plan after its first move. What a
// search tries below a position depends only on that position and the breadth, which
// grows as the hand shrinks; and the second search spends its budget depth first.
func (b *board[S]) bestPath(ctx context.Context, v sirtet.View) path[S] {
	s := search[S]{board: b, ctx: ctx, hand: make([]shape[S], len(v.Hand)), held: held(v), work: unlimited}
	var unplaced uint
	for number, piece := range v.Hand {
		if !piece.Used() {
			s.hand[number] = b.shapeOf(piece)
			unplaced |= 1 << number
		}
	}
	start := path[S]{free: b.freeCells(v.Board)}
	s.breadth = s.affordableBreadth()
	s.extend(&start, unplaced, 0)
	if len(s.complete) == 0 && s.breadth < unlimited {
		s.breadth, s.work = s.held*b.Area(), retryBudget // every move, but the likeliest first
		s.extend(&start, unplaced, 0)
	}
	if len(s.complete) == 0 {
		s.longest.proven = s.work >= 0
		return s.longest
	}
	for i := 0; i < len(s.complete) && ctx.Err() == nil; i++ {
		s.complete[i].worth = b.fullWorth(s.complete[i].free) + s.complete[i].points
	}
	return slices.MaxFunc(s.complete, func(a, b path[S]) int { return a.worth - b.worth })
}

// affordableBreadth returns the most moves that can be tried in each position
// without a risk of passing the budget.
func (s *search[S]) affordableBreadth() int {
	if s.held == 1 || s.held <= smallHand && len(s.all) == 1 {
		return unlimited
	}
	for breadth := 2; ; breadth++ {
		var work int64
		for pieces := 1; pieces <= s.held; pieces++ {
			work = work*int64(breadth) + int64(pieces*s.Area()*len(s.all))
		}
		if work > budget {
			return breadth - 1
		}
	}
}

// extend tries the ways to go on from a path. Pieces numbered below inOrder are
// placed only where they clear something.
func (s *search[S]) extend(p *path[S], unplaced uint, inOrder int) {
	steps := s.stepsFrom(p, unplaced, inOrder)
	if p.length+1 < s.held && s.breadth < unlimited {
		steps = s.likeliest(steps)
	}
	for i := range steps {
		step := &steps[i]
		if p.length+1 == s.held {
			s.finish(p, step)
			continue
		}
		if s.work < 0 || s.ctx.Err() != nil {
			return
		}
		next := &s.paths[p.length]
		*next = s.after(p, step)
		if cmp.Or(next.length-s.longest.length, next.points-s.longest.points) > 0 {
			s.longest = *next
		}
		// Placements that clear nothing give the same position in either order, so
		// a full search needs only one of the orders.
		inOrder = 0
		if s.breadth == unlimited && step.lines == 0 {
			inOrder = step.piece
		}
		s.extend(next, unplaced&^(1<<step.piece), inOrder)
	}
}

func (s *search[S]) stepsFrom(p *path[S], unplaced uint, inOrder int) []step[S] {
	steps := s.steps[p.length][:0]
	for piece := range s.hand {
		if unplaced>>piece&1 == 0 || s.hasEarlierCopy(piece, unplaced) || s.ctx.Err() != nil {
			continue
		}
		shape := &s.hand[piece]
		s.work -= len(shape.offsets) * len(s.all)
		each(shape.places(p.free), func(cell int) {
			if free, lines := s.place(p.free, shape, cell); lines > 0 || piece >= inOrder {
				steps = append(steps, step[S]{piece, cell, lines, free, s.quickWorth(free)})
			}
		})
	}
	s.work -= len(steps) * len(s.all)
	s.steps[p.length] = steps
	return steps
}

// likeliest returns as many of the steps as the breadth allows, the best first.
func (s *search[S]) likeliest(steps []step[S]) []step[S] {
	for i := range steps {
		steps[i].worth += blockCredit * len(s.hand[steps[i].piece].offsets)
	}
	slices.SortFunc(steps, func(a, b step[S]) int { return cmp.Or(b.worth-a.worth, a.piece-b.piece, a.cell-b.cell) })
	return steps[:min(len(steps), s.breadth)]
}

func (s *search[S]) hasEarlierCopy(piece int, unplaced uint) bool {
	for earlier := range piece {
		if unplaced>>earlier&1 != 0 && s.hand[earlier].cells == s.hand[piece].cells {
			return true
		}
	}
	return false
}

func (s *search[S]) after(p *path[S], step *step[S]) path[S] {
	next := *p
	next.moves[p.length].piece, next.moves[p.length].cell = uint16(step.piece), uint16(step.cell)
	next.length++
	next.points += len(s.hand[step.piece].offsets) + linePoints(step.lines)
	next.free, next.worth = step.free, step.worth
	return next
}

// finish keeps a path that places the last piece, if it makes the shortlist.
func (s *search[S]) finish(p *path[S], final *step[S]) {
	most := shortlist
	if len(s.all) > 1 {
		most = largeShortlist
	}
	if len(s.complete) == most && final.worth <= s.complete[most-1].worth {
		return
	}
	whole := s.after(p, final)
	i := sort.Search(len(s.complete), func(i int) bool { return s.complete[i].worth <= whole.worth })
	for ; i < len(s.complete) && s.complete[i].worth == whole.worth; i++ {
		if same := &s.complete[i]; same.free == whole.free {
			if whole.points > same.points {
				*same = whole
			}
			return
		}
	}
	s.complete = slices.Insert(s.complete[:min(len(s.complete), most-1)], i, whole)
}
