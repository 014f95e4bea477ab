package bot

import (
	"slices"

	"parlor/rules"
	"parlor/rules/hexapawn"
)

// Easy plays like a beginner: it takes a win that is one move away, notices only
// half the time that the other side has one, and otherwise moves at random.
func Easy(p hexapawn.Position, r *rules.Rand) hexapawn.Move {
	if m, ok := winAtOnce(p); ok {
		return m
	}
	safe := slices.DeleteFunc(p.Moves(), func(m hexapawn.Move) bool {
		next, _ := p.Play(m)
		_, loses := winAtOnce(next)
		return loses
	})
	if len(safe) > 0 && r.IntN(2) == 0 {
		return rules.Pick(r, safe)
	}
	return rules.Pick(r, p.Moves())
}

func winAtOnce(p hexapawn.Position) (hexapawn.Move, bool) {
	for _, m := range p.Moves() {
		if next, _ := p.Play(m); next.Over() {
			return m, true
		}
	}
	return hexapawn.Move{}, false
}
