package lobby

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/play/store"
)

// climbRows says how far each name in a table has climbed, the highest first. A name that
// has met only the full bot has no row.
func climbRows(table store.Table) []string {
	beaten := map[string]game.Level{}
	for _, duel := range table.Duels {
		if isWeakenedBot(duel.Opponent) {
			beaten[duel.Name] = table.HighestBeaten(duel.Name)
		}
	}
	names := slices.SortedFunc(maps.Keys(beaten), func(a, b string) int {
		return cmp.Or(cmp.Compare(beaten[b], beaten[a]), cmp.Compare(a, b))
	})
	var rows []string
	for _, name := range names {
		level := beaten[name]
		bar := strings.Repeat("#", int(level)) + strings.Repeat("-", int(game.TopLevel-level))
		rows = append(rows, fmt.Sprintf("  levels beaten:   [%s] %d of %d  %s", bar, level, game.TopLevel, name))
	}
	return rows
}

func isWeakenedBot(opponent string) bool {
	for level := game.Level(1); level.IsWeakened(); level++ {
		if opponent == level.Opponent() {
			return true
		}
	}
	return false
}
