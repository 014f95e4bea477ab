package frogger

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

func TestTheTimersForetellEachDrift(t *testing.T) {
	g := rulestest.Must(Kind.Begin(Kind.NewSetup(3)))
	g.Play("start")
	if got := g.View().Moves(); !slices.Equal(got, []string{"left", "right", "up", "down", "tick"}) {
		t.Errorf("the moves are %q", got)
	}
	for range 24 {
		before := g.View().Lines()
		g.Play("tick")
		after := g.View().Lines()
		under := before[rules.FieldHeight:]
		if !slices.Equal(under[:3], []string{"Score: 0", "Level: 1", "Lives: 3"}) || len(under) != 4 {
			t.Fatalf("under the field stands %q", under)
		}
		timers := strings.Fields(strings.TrimPrefix(under[3], "Timers:"))
		for row, was := range before[:rules.FieldHeight] {
			var next, pace int
			rulestest.Must(fmt.Sscanf(timers[row], "%d/%d", &next, &pace))
			want := was
			if next == 1 {
				want = was[len(was)-1:] + was[:len(was)-1]
			}
			if isBank := strings.Contains(was, "."); after[row] != want || isBank != (pace == 0) {
				t.Fatalf("with the timer %s, %s became %s", timers[row], was, after[row])
			}
		}
	}
}
