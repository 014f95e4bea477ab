package progress

import (
	"slices"

	"parlor/internal/lists"
	"parlor/internal/play/store"
)

// A trend compares the later half of the last games with the earlier half.
const (
	leastCompared = 4
	mostCompared  = 10
)

// A Trend compares the mistakes per game of the latest games with those of as many before them.
type Trend struct {
	Games     int       `json:"games"` // in each half
	Before    float64   `json:"before"`
	Lately    float64   `json:"lately"`
	Direction Direction `json:"direction"`
}

// A Direction is the way that a trend goes.
type Direction string

// The directions.
const (
	Falling Direction = "falling"
	Steady  Direction = "steady"
	Rising  Direction = "rising"
)

// leastChange is the share by which one half must beat the other. Less is called steady.
const leastChange = 0.2

// trendOf takes reviews with the latest first, and returns nil if too few are done.
func trendOf(reviews []store.Review) *Trend {
	done := lists.Filter(slices.Values(reviews), func(review store.Review) bool { return review.Done })
	if len(done) < leastCompared {
		return nil
	}
	half := len(done) / 2
	trend := &Trend{Games: half, Lately: meanMistakes(done[:half]), Before: meanMistakes(done[half : 2*half])}
	switch {
	case trend.Lately < (1-leastChange)*trend.Before:
		trend.Direction = Falling
	case trend.Before < (1-leastChange)*trend.Lately:
		trend.Direction = Rising
	default:
		trend.Direction = Steady
	}
	return trend
}

func meanMistakes(reviews []store.Review) float64 {
	total := 0
	for _, review := range reviews {
		total += review.Mistakes
	}
	return float64(total) / float64(len(reviews))
}
