package session

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTheClockCountsOnlyWhileItRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := Clock{elapsed: time.Minute}
		for i, step := range []struct {
			on   bool
			want time.Duration
		}{{false, 60}, {true, 61}, {true, 62}, {false, 62}, {true, 63}} {
			c.run(step.on)
			if time.Sleep(time.Second); c.Read() != step.want*time.Second || c.Running() != step.on {
				t.Errorf("step %d: it reads %v", i, c.Read())
			}
		}
	})
}
