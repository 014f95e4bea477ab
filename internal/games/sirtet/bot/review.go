package bot

import (
	"context"

	"parlor/rules/sirtet"
)

// PlanHand plans a hand that holds a piece or more, even if none of them fits. A review has
// no time to look ahead at every move, so the plan may differ from that of Advise.
func PlanHand(ctx context.Context, v sirtet.View) (Plan, error) {
	return planHand(ctx, v, toReview), ctx.Err()
}
