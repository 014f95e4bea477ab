package lobby

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/play/store"
)

// ShareLine returns what a player can send to others, of a daily try that has ended.
func ShareLine(kind *game.Kind, try store.Try, isRanked bool) string {
	line := fmt.Sprintf("parlor daily %s, %s: %s", try.Day.Date(), kind.Title, try.Result)
	if try.Picture != "" {
		line += " [" + try.Picture + "]"
	}
	if !isRanked {
		line += " (unranked)"
	}
	return line
}
