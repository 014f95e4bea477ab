package bot

import (
	"fmt"
	"math"
)

// explainGuess gives a guess's risk, and says why it is the one to make.
func (s *solver) explainGuess(o *odds, g guess) string {
	risk := percent(o.risk[g.at])
	var why string
	switch lowest := percent(o.risk[s.leastRisky(o)]); {
	case g.reason == lowestRisk:
		risk, why = "about "+risk, "no cell looks safer"
	case g.reason == unavoidable:
		why = "waiting cannot make this guess any better"
	case g.reason == bestEnding:
		why = fmt.Sprintf("it can win %d of the %d arrangements left, and no cell wins more", g.ending.wins, g.ending.layouts)
	case risk == lowest:
		why = "nothing is sure to be safe, and it is among the safest"
	default:
		why = "the lowest risk is " + lowest + ", but this cell is likely to leave better moves"
	}
	return fmt.Sprintf("%s is a guess with a risk of %s: %s", s.cell(g.at), risk, why)
}

// percent writes a chance that is not certain.
func percent(chance float64) string { return fmt.Sprintf("%d%%", points(chance)) }

// points rounds a chance that is not certain to a percentage, so never to 0 or 100.
func points(chance float64) int { return min(max(int(math.Round(100*chance)), 1), 99) }
