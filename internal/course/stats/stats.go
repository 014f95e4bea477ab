// Package stats gives 95 % confidence intervals for the results of games.
package stats

import "math"

// z is the number of standard deviations that hold 95 % of a normal distribution.
const z = 1.959963984540054

// An Interval holds a true value with 95 % confidence.
type Interval struct{ Low, High float64 }

// Share returns the Wilson interval of a share of points, at most one to a game.
// With no games it runs from 0 to 1.
func Share(points float64, games int) Interval {
	if games == 0 {
		return Interval{0, 1}
	}
	n := float64(games)
	share := points / n
	middle := (points + z*z/2) / (n + z*z)
	margin := z / (n + z*z) * math.Sqrt(points*(1-share)+z*z/4)
	// Rounding must not push an end past 0 or 1, nor past the share itself.
	return Interval{min(max(middle-margin, 0), share), max(min(middle+margin, 1), share)}
}

// Mean returns the mean of the samples and its Student's t interval. Fewer than
// two samples show no spread, so their interval has no width.
func Mean(samples []float64) (float64, Interval) {
	n := float64(len(samples))
	var sum, squares float64
	for _, sample := range samples {
		sum += sample
	}
	if len(samples) < 2 {
		return sum, Interval{sum, sum}
	}
	mean := sum / n
	for _, sample := range samples {
		squares += (sample - mean) * (sample - mean)
	}
	margin := student(len(samples)-1) * math.Sqrt(squares/(n-1)/n)
	return mean, Interval{mean - margin, mean + margin}
}

// student returns what takes the place of z for so many degrees of freedom.
func student(degrees int) float64 {
	few := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228}
	if degrees <= len(few) {
		return few[degrees-1]
	}
	// The Cornish-Fisher expansion is within 0.002 from here on.
	d := float64(degrees)
	return z + (z*z*z+z)/(4*d) + (5*z*z*z*z*z+16*z*z*z+3*z)/(96*d*d)
}
