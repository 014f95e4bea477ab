package bot

import (
	"context"
	"math"
	"time"
)

// A Budget limits the search for one move. A zero field is no limit, but
// the zero Budget means DefaultPositions.
type Budget struct {
	// Positions counts positions of a 10x10 board. Those of a larger board
	// count for more, so a budget takes about the same time on any board.
	Positions int
	// Deadline is the only thing that makes a player read the clock.
	Deadline time.Time
}

// DefaultPositions is the budget at the prompt.
const DefaultPositions = 30_000

// Work is counted in floes looked at.
const (
	workPerPosition = 100
	workPerCheck    = 50 * workPerPosition // between checks of the clock and the context
)

// A meter tells a search when its budget is spent or its context is cancelled.
type meter struct {
	ctx         context.Context
	work, limit int64
	nextCheck   int64 // the work at which to check them again
	deadline    time.Time
	spent       bool
}

func newMeter(ctx context.Context, b Budget) *meter {
	m := &meter{ctx: ctx, limit: math.MaxInt64, deadline: b.Deadline}
	if b.Positions > 0 {
		m.limit = min(int64(b.Positions), math.MaxInt64/workPerPosition) * workPerPosition
	} else if b.Deadline.IsZero() {
		m.limit = DefaultPositions * workPerPosition
	}
	return m
}

func (m *meter) charge(work int) {
	m.work += int64(work)
	if m.work >= m.nextCheck {
		m.nextCheck = min(m.work+workPerCheck, m.limit)
		m.spent = m.work >= m.limit || m.ctx.Err() != nil || !m.deadline.IsZero() && !time.Now().Before(m.deadline)
	}
}

func (m *meter) left() int64 { return m.limit - m.work }

// shorten cuts the budget for a forced move, which only needs its fish estimated.
func (m *meter) shorten() { m.limit = min(m.limit, 200*workPerPosition) }
