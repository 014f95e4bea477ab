package bot

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// A score is for the side to move. A win in n turns, counting both sides', scores
// won-n, and a loss the opposite. Guesses lie between -decided and decided.
const (
	won     = 30_000
	decided = won - 1000
)

// toTheEnd is the depth of a search that never guesses.
const toTheEnd = math.MaxInt8

const checkEvery = 256 // positions between checks for cancellation

// A search is alpha-beta search, within a budget of positions.
type search struct {
	ctx    context.Context
	table  table
	budget int
	// foremostFirst tries first the pawn that soonest blocks or forces something. That halves
	// a proof in mid-game on a large board, but doubles one from the opening of a small board.
	foremostFirst bool
}

func (s *search) spent() bool { return s.budget < 0 }

// solve returns the best move and its score, searching to the end of the game.
func (s *search) solve(b board, alpha, beta int) (move, int) {
	return s.choose(b, choices(b), toTheEnd, alpha, beta)
}

// score returns the score of a position that is ply turns into the search. One at
// or outside alpha or beta is only a bound, and none means anything once the
// budget is spent.
func (s *search) score(b board, depth, ply, alpha, beta int) int {
	if s.budget--; s.budget%checkEvery == 0 && s.ctx.Err() != nil {
		s.budget = -1
	}
	least, most := raceBounds(b)
	var known entry
	if least != most && depth > 0 && fromRoot(least, ply) < beta && fromRoot(most, ply) > alpha {
		if known = s.table.find(b); int(known.depth) >= depth {
			least, most = max(least, int(known.least)), min(most, int(known.most))
		}
	}
	switch low, high := fromRoot(least, ply), fromRoot(most, ply); {
	case low >= beta || low >= high || depth <= 0 && low > decided:
		return low
	case high <= alpha || depth <= 0 && high < -decided:
		return high
	case depth <= 0:
		return s.quiesce(b, ply, alpha, beta)
	}
	before := s.budget
	n := node{board: b, depth: depth, ply: ply, alpha: alpha, beta: beta, score: -won}
	s.expand(&n, known.best)
	best, score := n.best, n.score
	if s.spent() {
		return 0
	}
	if score > alpha {
		least = fromRoot(score, -ply)
	}
	if score < beta {
		most = fromRoot(score, -ply)
	}
	effort := uint8(bits.Len(uint(before - s.budget)))
	s.table.store(b, entry{least: int16(least), most: int16(most), best: best, depth: int8(depth), effort: effort})
	return score
}

// fromRoot recounts a win or a loss from ply turns earlier.
func fromRoot(score, ply int) int {
	switch {
	case score > decided:
		return score - ply
	case score < -decided:
		return score + ply
	}
	return score
}

// raceBounds returns the bounds on a score that can be seen without searching.
func raceBounds(b board) (least, most int) {
	other := b.turned()
	mine, theirs, targets := distance(b.mine), distance(other.mine), b.steps()|b.captures()
	switch {
	case theirs == 0 || targets == 0:
		return -won, -won
	case distance(targets) == 0:
		return won - 1, won - 1
	}
	least, most = -won+2, won-1
	if steps := distance(b.runners()); steps <= theirs && steps <= lastRow {
		least = won - (2*steps - 1)
	} else if steps := distance(other.runners()); steps < mine {
		most = -won + 2*steps
	}
	return least, most
}

// A node is a position whose moves are being tried, and the best of them so far.
type node struct {
	board
	depth, ply, alpha, beta int

	best  move
	score int
}

// try searches below a move, and reports whether the node needs no more.
func (s *search) try(n *node, m move) (done bool) {
	depth := n.depth
	if depth != toTheEnd {
		depth--
	}
	if value := -s.score(n.after(m), depth, n.ply+1, -n.beta, -max(n.alpha, n.score)); value > n.score {
		n.best, n.score = m, value
	}
	return n.score >= n.beta || s.spent()
}

// expand tries the hinted move, if any, and then the rest.
func (s *search) expand(n *node, hint move) {
	if hint != (move{}) && s.try(n, hint) {
		return
	}
	buffer := make([]move, 0, 16)
	for _, onto := range n.targets() {
		moves := n.moves(onto, buffer)
		if s.foremostFirst {
			slices.Reverse(moves)
		}
		for _, m := range moves {
			if m != hint && s.try(n, m) {
				return
			}
		}
	}
}

// choose searches from the root, and returns the first of the best moves.
func (s *search) choose(b board, moves []move, depth, alpha, beta int) (best move, score int) {
	root := node{board: b, depth: depth, alpha: alpha, beta: beta, score: -won}
	for _, m := range moves {
		if s.try(&root, m) {
			break
		}
	}
	return root.best, root.score
}

// quiesce plays out the captures before it guesses, or a guess would count a pawn
// that is about to be taken.
func (s *search) quiesce(b board, ply, alpha, beta int) int {
	score := evaluate(b)
	for _, m := range b.moves(b.theirs, make([]move, 0, 8)) {
		if score >= beta || s.spent() {
			break
		}
		score = max(score, -s.score(b.after(m), 0, ply+1, -beta, -max(alpha, score)))
	}
	return score
}

// A guess is the best move of a search that stopped at a depth.
type guess struct {
	move         move
	score, depth int
}

// deepen searches ever further ahead until the budget is spent, and returns the
// result of the last search that it finished.
func (s *search) deepen(b board) guess {
	g := guess{move: choices(b)[0]}
	for g.depth < toTheEnd-1 && max(g.score, -g.score) < decided {
		others := slices.DeleteFunc(choices(b), func(m move) bool { return m == g.move })
		best, score := s.choose(b, append([]move{g.move}, others...), g.depth+1, -won, won)
		if s.spent() {
			break
		}
		g = guess{move: best, score: score, depth: g.depth + 1}
	}
	return g
}

// countOthers counts the moves other than best that score least or more.
func (s *search) countOthers(b board, best move, least int) (count int) {
	for _, m := range choices(b) {
		if m != best && -s.score(b.after(m), toTheEnd, 1, -least, 1-least) >= least {
			count++
		}
	}
	return count
}
