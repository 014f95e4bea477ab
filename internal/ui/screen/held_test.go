package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/testkit/longtest"
	"parlor/rules"
)

// holdKey sends a key as a keyboard does while it is held down: once, again after a delay, and then at a steady rate.
func (p *player) holdKey(key string, delay, interval, total time.Duration) {
	end := time.Now().Add(total)
	p.keys(key)
	p.wait(delay)
	for time.Now().Before(end) {
		p.keys(key)
		p.wait(interval)
	}
}

func TestAHeldDownDropsAtMostTwoPieces(t *testing.T) {
	intervals := []time.Duration{83, 120, 33, 92, 10}
	for _, interval := range intervals[:longtest.Size(2, len(intervals))] {
		for _, delay := range []time.Duration{250, 660} {
			synctest.Test(t, func(t *testing.T) {
				p := play(t, "tetris")
				p.keys("\r")
				p.holdKey("s", delay*time.Millisecond, interval*time.Millisecond, 1500*time.Millisecond)
				if dropped := p.console().Spent(); dropped != 2 {
					t.Errorf("repeats every %d ms, after %d ms, dropped %d pieces", interval, delay, dropped)
				}
			})
		}
	}
}

func TestRepeatsThatALinkHeldUpDropNoStack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.keys("\r")
		p.holdKey("s", 500*time.Millisecond, 83*time.Millisecond, time.Second)
		p.wait(time.Second)
		p.keys(strings.Repeat("s", 12))
		if dropped := p.console().Spent(); dropped != 3 {
			t.Errorf("%d pieces were dropped; want the held key's two, and one for the burst", dropped)
		}
	})
}

func TestDeliberateTapsAllCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "tetris")
		p.keys("\r")
		for _, key := range "   " { // a quick turn is faster than the slowest repeat
			p.keys(string(key))
			p.wait(70 * time.Millisecond)
		}
		for range 3 {
			p.keys("s")
			p.wait(150 * time.Millisecond)
		}
		p.wantHistory("start, action, action, action, down, down, down")
	})
}

// hopUntilLost hops forward until a frog is lost.
func (p *player) hopUntilLost() {
	p.t.Helper()
	for range 19 {
		p.keys("w")
		if p.console().Spent() > 0 {
			return
		}
	}
	p.t.Fatal("the frog crossed the river")
}

func TestANewFrogIgnoresTheKeysForAMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := play(t, "frogger")
		p.keys("\r")
		p.hopUntilLost()
		hops := strings.Count(p.history(), "up")
		for range 5 {
			p.wait(150 * time.Millisecond)
			p.keys("w")
		}
		p.wait(150 * time.Millisecond)
		p.keys("a")
		if history := p.history(); strings.Count(history, "up") != hops || !strings.HasSuffix(history, "left") {
			t.Errorf("the game is %s", history)
		}
	})
}

func TestAHeldKeyDrownsOneFrog(t *testing.T) {
	for _, interval := range []time.Duration{33, 83} {
		synctest.Test(t, func(t *testing.T) {
			p := play(t, "frogger")
			p.keys("\r")
			p.holdKey("w", 500*time.Millisecond, interval*time.Millisecond, 2500*time.Millisecond)
			if lost := p.console().Spent(); lost != 1 {
				t.Errorf("repeats every %d ms drowned %d frogs", interval, lost)
			}
		})
	}
}

func TestAHeldSoftDropLandsOnePieceWhichCanStillSlide(t *testing.T) {
	for _, level := range []string{"level=1", "level=5"} {
		synctest.Test(t, func(t *testing.T) {
			p := play(t, "tetris", "keys=modern", level)
			p.keys("\r")
			tick := p.console().Display().Speed
			for p.console().Repeats(rules.Tick) {
				p.keys("s")
				p.wait(33 * time.Millisecond)
			}
			p.wait(tick - 50*time.Millisecond)
			p.keys("sa")
			if p.console().Spent() != 0 || !strings.HasSuffix(p.history(), "left") {
				t.Errorf("the piece did not slide: %s", p.history())
			}

			p.keys("n")
			p.keys("y\r")
			p.holdKey("s", 250*time.Millisecond, 33*time.Millisecond, 4*time.Second)
			if locked := p.console().Spent(); locked != 1 {
				t.Errorf("a held key locked %d pieces", locked)
			}
		})
	}
}
