package bot

// maxDepth also keeps the fish along a line, 3 a move, below one unit.
const maxDepth = 80

// A search is a principal-variation search of a window. Its values are what the
// mover will yet gain over the other side, in units. Our own fish count one more
// than a unit, so that an exact value also tells how many of them there are.
type search struct {
	*evaluator
	table     *table
	fishWorth [2]int
	line      [maxDepth + 1]position
	lists     [maxDepth + 1][]rankedMove
	scratch   []move
	history   [2][maxSpots][4]int32 // how well moves to each spot have done
	killers   [maxDepth + 1]move    // the last refutation at each ply
	guesses   int                   // counts the values that were not proven
	result    result
	skims     bool
}

// A result is our best move and the lead that it gains, in units.
type result struct {
	move  move
	lead  int
	exact bool
}

// fish returns how many fish we will eat, if the result is exact.
func (v result) fish() int { return v.lead & (unit - 1) }

// A node is a position on the line, and what is wanted of it.
type node struct {
	ply, depth  int
	mover       side
	alpha, beta int
}

func newSearch(c *layout, m *meter) *search {
	return &search{evaluator: newEvaluator(c, &duelWeights, m), table: new(table), fishWorth: [2]int{unit + 1, unit}}
}

// run searches ever deeper for our move, until the budget is spent or the value
// is proven.
func (s *search) run(p *position) result {
	s.line[0] = *p
	s.result = result{move: p.appendMoves(nil, s.layout, us)[0]}
	for depth := 1; depth <= maxDepth && !s.meter.spent && !s.result.exact; depth++ {
		if p.placesUnevenly(depth) {
			continue
		}
		s.guesses = 0
		s.value(node{depth: depth, mover: us, alpha: -infinity, beta: infinity})
		s.result.exact = s.guesses == 0 && !s.meter.spent
	}
	return s.result
}

// placesUnevenly reports a depth to skip, since the evaluator is only fair when the
// sides have placed alike.
func (p *position) placesUnevenly(depth int) bool {
	left := p.toPlace[us] + p.toPlace[them] - depth
	return depth > 1 && left > 0 && left%2 == 1
}

// value returns the value of a node, or a bound on it outside alpha and beta. It
// means nothing once the budget is spent.
func (s *search) value(n node) int {
	s.meter.charge(8)
	hash := s.line[n.ply].hash ^ key(n.mover, 0)
	e := s.table.find(hash)
	switch {
	case n.ply > 0 && e.settles(n.depth, n.alpha, n.beta):
	case n.depth == 0:
		e = entry{value: int32(s.lead(&s.line[n.ply], n.mover)), bound: exactly}
		s.table.store(hash, e)
	default:
		if n.ply == 0 && n.depth > 1 {
			e.best = s.result.move
		}
		e = s.expand(n, e.best)
		s.table.store(hash, e)
	}
	if e.depth != proven {
		s.guesses++
	}
	return int(e.value)
}

// expand tries the moves of a node, beginning with the one that was best before.
func (s *search) expand(n node, favourite move) entry {
	found := entry{value: -infinity, best: favourite, depth: uint8(n.depth), bound: atMost}
	guesses := s.guesses
	moves := s.list(n, favourite)
	for i := 0; i < len(moves) && n.alpha < n.beta; i++ {
		if s.skims && n.depth <= skimDepth && i == 1 { // the first move often settles the node
			moves = s.skim(n, moves)
		}
		m := s.pick(n, moves, i)
		value := s.scout(n, m, i)
		if s.meter.spent {
			return entry{}
		}
		found.value = max(found.value, int32(value))
		if value > n.alpha {
			n.alpha, found.best, found.bound = value, m, exactly
			if n.ply == 0 {
				s.result = result{move: m, lead: value}
			}
		}
	}
	if n.alpha >= n.beta {
		found.bound = atLeast
		s.reward(n, found.best)
	}
	if s.guesses == guesses {
		found.depth = proven
	}
	return found
}

// scout returns the value of a node's ith move. Later moves are seldom best, so it
// tries to show that cheaply, and searches in full only if that fails.
func (s *search) scout(n node, m move, i int) int {
	n.depth--
	if i == 0 || n.depth == 0 {
		return s.try(n, m)
	}
	probe := n
	probe.beta = n.alpha + 1
	if less := s.reduction(n, i); less > 0 {
		shallow := probe
		shallow.depth -= less
		if value := s.try(shallow, m); value <= n.alpha {
			return value
		}
	}
	if value := s.try(probe, m); value <= n.alpha || value >= n.beta {
		return value
	}
	return s.try(n, m)
}

// reduction returns by how many plies the search below a node's ith move is cut.
func (s *search) reduction(n node, i int) int {
	less := 0
	switch {
	case n.depth < 2:
	case i >= 12 && n.depth >= 4:
		less = 3
	case i >= 6:
		less = 2
	case i >= 2:
		less = 1
	}
	if s.line[n.ply].placing() {
		less += less % 2 // so that both sides still place alike
	}
	return min(less, n.depth)
}

// try makes a move from a node, and searches to the node's depth below it.
func (s *search) try(n node, m move) int {
	p := &s.line[n.ply+1]
	*p = s.line[n.ply]
	wasPlacing := p.placing()
	p.play(s.layout, n.mover, m)
	gain := int(s.layout.fish[m.to]) * s.fishWorth[n.mover]
	next, goesOn := p.turnAfter(s.layout, n.mover, wasPlacing)
	switch {
	case !goesOn:
		return gain
	case next == n.mover:
		return gain + s.value(node{n.ply + 1, n.depth, next, n.alpha - gain, n.beta - gain})
	}
	return gain - s.value(node{n.ply + 1, n.depth, next, gain - n.beta, gain - n.alpha})
}
