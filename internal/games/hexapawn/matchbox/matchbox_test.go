package matchbox

import (
	"slices"
	"testing"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

var opening = rulestest.Must(hexapawn.New(rules.Size{Width: 3, Height: 3}))

// findLoss returns the learner's turns in a game that it could still lose as Black.
func findLoss(brain Brain, p hexapawn.Position, turns []Turn) ([]Turn, bool) {
	if winner, _ := p.Winner(); p.Over() {
		return turns, winner == hexapawn.White
	}
	moves := p.Moves()
	if p.Turn() == hexapawn.Black {
		moves = brain.Choices(p)
	}
	for _, move := range moves {
		line := turns
		if p.Turn() == hexapawn.Black {
			line = append(slices.Clip(turns), Turn{p, move})
		}
		if lost, ok := findLoss(brain, rulestest.Must(p.Play(move)), line); ok {
			return lost, true
		}
	}
	return nil, false
}

func TestItBecomesUnbeatableAsBlack(t *testing.T) {
	brain := Brain{}
	for turns, ok := findLoss(brain, opening, nil); ok; turns, ok = findLoss(brain, opening, nil) {
		if _, struck := brain.Learn("3x3", turns, false); !struck {
			t.Fatalf("it learned nothing from %v", turns)
		}
	}
	if lost := brain["3x3"].Lost; lost < 5 || lost > 20 {
		t.Errorf("it took %d losses", lost)
	}
}

func TestMirrorPositionsShareABox(t *testing.T) {
	brain := Brain{}
	brain.Learn("3x3", []Turn{{rulestest.After(opening, "7 4"), hexapawn.Move{From: 3, To: 6}}}, false)
	if got := brain.Choices(rulestest.After(opening, "9 6")); len(got) != 2 || slices.Contains(got, hexapawn.Move{From: 1, To: 4}) {
		t.Errorf("the mirror image has %v left", got)
	}
}
