package bot

// On vast ice, most of an estimate's time goes on dead ends. So near its leaves, a search that
// skims ranks the moves by the race for land alone, and tries only the best few.
const (
	skimDepth = 2 // how near the leaves
	skimMoves = 4 // for each move of that depth
)

// skim ranks the moves of a node that follow the first, and returns those to try.
func (s *search) skim(n node, moves []rankedMove) []rankedMove {
	s.guesses++ // a move that is left out might be better
	for i := 1; i < len(moves); i++ {
		moves[i].rank = s.landLead(n, moves[i].move)
	}
	kept := min(len(moves), skimMoves*n.depth)
	for i := 1; i < kept; i++ {
		top := i + highest(moves[i:])
		moves[i], moves[top] = moves[top], moves[i]
	}
	return moves[:kept]
}

// landLead returns how many more fish are nearest to the mover than to the other side, after a move.
func (s *search) landLead(n node, m move) int32 {
	s.meter.charge(3 * s.layout.height)
	p := s.line[n.ply]
	p.play(s.layout, n.mover, m)
	s.race.setUp(s.layout, &p)
	s.race.bySteps(&s.stepWon)
	s.giveTies(1 - n.mover)
	lead := int32(s.layout.fish[m.to])
	for row := 1; row <= s.layout.height; row++ {
		won := s.stepWon[row] & s.race.floes[row]
		lead += s.layout.fishIn(row, half(won, n.mover)) - s.layout.fishIn(row, half(won, 1-n.mover))
	}
	return lead
}
