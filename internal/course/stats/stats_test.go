package stats

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
)

var nearly = cmpopts.EquateApprox(0, 0.001)

func TestShare(t *testing.T) {
	for _, test := range []struct {
		points float64
		games  int
		want   Interval
	}{
		{0, 0, Interval{0, 1}},
		{0, 10, Interval{0, 0.2775}},
		{20, 20, Interval{0.8389, 1}},
		{50, 100, Interval{0.4038, 0.5962}},
		{81, 263, Interval{0.2553, 0.3662}},
	} {
		if got := Share(test.points, test.games); !cmp.Equal(got, test.want, nearly) {
			t.Errorf("Share(%v, %d) = %v, want %v", test.points, test.games, got, test.want)
		}
	}
}

func TestShareHoldsTheShare(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		games := rapid.IntRange(1, 100_000).Draw(t, "games")
		points := float64(rapid.IntRange(0, 2*games).Draw(t, "half points")) / 2
		got, share := Share(points, games), points/float64(games)
		if !(0 <= got.Low && got.Low <= share && share <= got.High && got.High <= 1) {
			t.Fatalf("the interval of %v is %v", share, got)
		}
	})
}

func TestMean(t *testing.T) {
	for _, test := range []struct {
		samples      []float64
		mean, margin float64
	}{
		{nil, 0, 0},
		{[]float64{7}, 7, 0},
		{[]float64{1, 3}, 2, 12.706},
		{[]float64{2, 4, 4, 4, 5, 5, 7, 9}, 5, 1.7875},
		{[]float64{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}, 8.5, 2.5369},
	} {
		want := Interval{test.mean - test.margin, test.mean + test.margin}
		if mean, got := Mean(test.samples); mean != test.mean || !cmp.Equal(got, want, nearly) {
			t.Errorf("Mean(%v) = %v, %v; want %v, %v", test.samples, mean, got, test.mean, want)
		}
	}
}
