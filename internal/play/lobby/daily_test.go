package lobby

import (
	"testing"
	"time"
)

func TestTheNextGamesComeAtMidnightInUTC(t *testing.T) {
	now := time.Date(2026, 12, 24, 22, 15, 40, 0, time.UTC)
	for zone, want := range map[*time.Location]string{
		time.UTC:                           "The next games come at 00:00 UTC, in 1 h 45 min.",
		time.FixedZone("PST", -8*3600):     "The next games come at 16:00 PST, in 1 h 45 min.",
		time.FixedZone("IST", 5*3600+1800): "The next games come at 05:30 IST, in 1 h 45 min.",
	} {
		if got := NextGames(now.In(zone)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
