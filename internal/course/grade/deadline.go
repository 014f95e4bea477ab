package grade

import (
	"context"
	"fmt"
	"time"
)

// A deadlined test fails if it has not ended when --total-time is over. So a slow
// program keeps the points that it has earned, where a service would stop the whole check.
type deadlined struct {
	test
	total    time.Duration
	deadline time.Time
}

// withDeadline starts the clock of --total-time, if that is given.
func (c *checker) withDeadline(tests []test) []test {
	if c.TotalTime == 0 {
		return tests
	}
	deadline := time.Now().Add(c.TotalTime)
	var limited []test
	for _, t := range tests {
		limited = append(limited, deadlined{test: t, total: c.TotalTime, deadline: deadline})
	}
	return limited
}

func (d deadlined) grade(ctx context.Context, p program) (result, error) {
	limited, cancel := context.WithDeadline(ctx, d.deadline)
	defer cancel()
	if limited.Err() == nil {
		r, err := d.test.grade(limited, p)
		if limited.Err() == nil {
			return r, err
		}
	}
	if ctx.Err() != nil {
		return result{}, ctx.Err()
	}
	if p.unfit == nil {
		message := fmt.Sprintf("the %v for all the tests ran out before this one ended", d.total)
		p.unfit = &failure{reason: tooSlow, message: message, cause: message}
	}
	return d.test.grade(ctx, p)
}
