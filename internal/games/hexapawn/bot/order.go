package bot

// targets sorts the cells that a move can go to, the likeliest to be best first: captures,
// safe steps, steps that offer a trade, and those that give a pawn away.
func (b board) targets() [4]uint64 {
	attacked, guarded := beside(b.theirs>>row), beside(b.mine<<row)
	empty := ^b.theirs
	return [...]uint64{b.theirs, empty &^ attacked, empty & attacked & guarded, empty & attacked &^ guarded}
}

// choices lists the moves in the order in which the bot prefers equal ones. The hindmost pawn goes first.
func choices(b board) (list []move) {
	for _, onto := range b.targets() {
		list = b.moves(onto, list)
	}
	return list
}
