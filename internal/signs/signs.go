// Package signs works out what a position shows: the sign on each cell, and the figures
// beside the board. Package render and the games' scenes give those their colours and
// places, so the prompt and the full screen cannot disagree.
package signs

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"parlor/rules"
)

// HighScore returns the score to beat, which the points of a ranked game may be already.
func HighScore(stored, points int, unranked bool) int {
	if unranked {
		return stored
	}
	return max(stored, points)
}

// Clock gives the time that a game has taken, as 1:05.
func Clock(elapsed time.Duration) string {
	return fmt.Sprintf("%d:%02d", elapsed/time.Minute, elapsed/time.Second%60)
}

// Speed gives the ticks in a second, as 1.5/s.
func Speed(tick time.Duration) string {
	tenths := int((10*time.Second + tick/2) / tick)
	return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10) + "/s"
}

// InProof marks a number that a proof rests on.
const InProof = ">"

// WithProofKey adds to a status line what InProof means, if any numbers have it.
func WithProofKey(status string, numbers []rules.Cell) string {
	if len(numbers) == 0 {
		return status
	}
	return strings.TrimSpace(status + "   " + InProof + " marks the proof.")
}

// ComparisonKey explains the marks on the cells of a move, and on those of any better one.
func ComparisonKey(better []rules.Cell) string {
	if len(better) == 0 {
		return "x marks the move played."
	}
	return "x marks the move played, + the better one, and % both."
}
