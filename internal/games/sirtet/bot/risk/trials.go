package risk

// trials remembers what boards did in rounds, since the plans for a hand's second and third
// pieces race the same boards again. It saves time, and changes no result.
type trials [1 << 10]trial

type trial struct {
	board Board
	round int
	risk  chance
}

func (t *trials) slot(b Board, round int) *trial {
	return &t[(uint64(b)*golden>>32+uint64(round))%uint64(len(t))]
}

func (t *trials) find(b Board, round int) (risk chance, found bool) {
	slot := t.slot(b, round)
	return slot.risk, slot.board == b && slot.round == round
}

func (t *trials) store(b Board, round int, risk chance) {
	*t.slot(b, round) = trial{board: b, round: round, risk: risk}
}
