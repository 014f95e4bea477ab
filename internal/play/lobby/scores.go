package lobby

import (
	"fmt"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// ScoresText returns every score table of some games, and the player's tallies.
func ScoresText(data *store.Store, kinds game.Catalog) []text.Paragraph {
	var paragraphs []text.Paragraph
	for _, kind := range kinds {
		tables := data.Scores(kind.Name)
		for _, settings := range slices.Sorted(maps.Keys(tables)) {
			table := tables[settings]
			paragraphs = append(paragraphs, text.Line(kind.Title+" "+settings))
			paragraphs = append(paragraphs, tableRows(table, len(table.Best))...)
		}
	}
	if len(paragraphs) == 0 {
		paragraphs = text.Lines("No scores yet.")
	}
	return append(paragraphs, tallyText(data, kinds...)...)
}

// TableText returns the top of one score table, and the player's tally of its game.
func TableText(data *store.Store, kind *game.Kind, settings string) []text.Paragraph {
	const shown = 10
	title := kind.Title + " " + settings
	rows := tableRows(data.Scores(kind.Name)[settings], shown)
	if len(rows) == 0 {
		title = "No scores yet for " + title + "."
	}
	return slices.Concat(text.Lines(title), rows, tallyText(data, kind))
}

func tableRows(table store.Table, most int) []text.Paragraph {
	var rows []string
	for i, score := range table.Best[:min(len(table.Best), most)] {
		result := text.Count(score.Points, "point")
		if score.Millis > 0 {
			result = fmt.Sprintf("%.2f s", float64(score.Millis)/1000)
		}
		rows = append(rows, fmt.Sprintf("%4d. %14s  %s  %s", i+1, result, score.Date, score.Name))
	}
	if more := len(table.Best) - most; more > 0 {
		rows = append(rows, fmt.Sprintf("      and %d more; parlor scores lists them", more))
	}
	for _, duel := range table.Duels {
		counts := fmt.Sprintf("%3d won %3d drawn %3d lost", duel.Won, duel.Drawn, duel.Lost)
		rows = append(rows, fmt.Sprintf("  against %-8s %s  %s  %s", duel.Opponent+":", counts, duel.Date, duel.Name))
	}
	return text.Fixed(append(rows, climbRows(table)...)...)
}

// tallyText says how many games the player has finished.
func tallyText(data *store.Store, kinds ...*game.Kind) []text.Paragraph {
	var lines []string
	tallies := data.Tallies()
	for _, kind := range kinds {
		tally := tallies[kind.Name]
		if tally.Played == 0 {
			continue
		}
		line := fmt.Sprintf("Your games of %s: %d played", kind.Title, tally.Played)
		if !kind.Endless {
			line += fmt.Sprintf(", %d won", tally.Won)
		}
		lines = append(lines, line+".")
	}
	return text.Lines(lines...)
}
