package screen

import (
	"strings"
	"testing"
	"testing/synctest"
)

func TestAProofIsMarkedOnTheBoardUntilTheNextMove(t *testing.T) {
	for _, keys := range []string{"i", "\t\ty"} {
		synctest.Test(t, func(t *testing.T) {
			p := play(t, "mines", "board=*.*..\n.....\n.....\n.....\n")
			p.keys(" ")
			p.keys(keys)
			if shown := p.shown(); !strings.Contains(shown, "b1 is safe") || strings.Count(shown, ">") < 2 || p.round().Game().At() != 1 {
				t.Errorf("after %q:\n%s", keys, shown)
			}
			p.keys("\tm")
			if shown := p.shown(); strings.Contains(shown, ">") {
				t.Errorf("after %q and a move:\n%s", keys, shown)
			}
			p.keys("q")
		})
	}
}
