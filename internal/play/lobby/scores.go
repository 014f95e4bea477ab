package lobby

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

const moreScores = "      and more; scores --all lists them"

// ScoresText returns the score tables of some games, and the player's daily games and tallies.
func ScoresText(a account.Account, kinds game.Catalog, extent store.Extent) []text.Paragraph {
	var paragraphs []text.Paragraph
	for _, kind := range kinds {
		tables, hasMore := a.Store.Tables(kind.Name, extent)
		for _, table := range tables {
			paragraphs = append(paragraphs, text.Line(kind.Title+" "+table.Settings))
			paragraphs = append(paragraphs, tableRows(table)...)
		}
		if hasMore {
			paragraphs = append(paragraphs, text.Line(kind.Title+" has more tables; scores --all lists them."))
		}
		if result, date := a.Day(save.Today()).BestEver(kind.Name); result != "" {
			paragraphs = append(paragraphs, text.Line(fmt.Sprintf("Your best daily %s: %s, on %s.", kind.Title, result, date)))
		}
	}
	if today := Daily(a.Day(save.Today()), kinds, extent); today.isBegun() {
		paragraphs = append(paragraphs, today.tables()...)
	}
	if len(paragraphs) == 0 {
		paragraphs = text.Lines("No scores yet.")
	}
	return append(paragraphs, tallyText(a.Store, kinds...)...)
}

// TableText returns one score table, and the player's tally of its game.
func TableText(data *store.Store, kind *game.Kind, settings string, extent store.Extent) []text.Paragraph {
	title := kind.Title + " " + settings
	rows := tableRows(data.Table(kind.Name, settings, extent))
	if len(rows) == 0 {
		title = "No scores yet for " + title + "."
	}
	return slices.Concat(text.Lines(title), rows, tallyText(data, kind))
}

func tableRows(table store.Table) []text.Paragraph {
	var rows []string
	for _, score := range table.Scores {
		result := ScoreText(score.Points, score.Millis)
		rows = append(rows, fmt.Sprintf("%4d. %14s  %s  %s", score.Place, result, score.Date, score.Name))
	}
	for _, duel := range table.Duels {
		counts := fmt.Sprintf("%3d won %3d drawn %3d lost", duel.Won, duel.Drawn, duel.Lost)
		rows = append(rows, fmt.Sprintf("  against %-8s %s  %s  %s", opponentName(duel.Opponent)+":", counts, duel.Date, duel.Name))
	}
	for _, climb := range table.Climbs {
		bar := strings.Repeat("#", int(climb.Level)) + strings.Repeat("-", int(game.TopLevel-climb.Level))
		rows = append(rows, fmt.Sprintf("  levels beaten:   [%s] %d of %d  %s", bar, climb.Level, game.TopLevel, climb.Name))
	}
	if table.HasMore {
		rows = append(rows, moreScores)
	}
	return text.Fixed(rows...)
}

// ScoreText gives a score's time if it has one, and otherwise its points.
func ScoreText(points int, millis int64) string {
	if millis > 0 {
		return fmt.Sprintf("%.2f s", float64(millis)/1000)
	}
	return text.Count(points, "point")
}

// opponentName keeps a person from being taken for a level of the bot.
func opponentName(opponent store.Opponent) string {
	if opponent.IsPerson && game.LevelNamed(opponent.Name) != game.NoLevel {
		return opponent.Name + " (a person)"
	}
	return opponent.Name
}

// tallyText says how many games the player has finished.
func tallyText(data *store.Store, kinds ...*game.Kind) []text.Paragraph {
	var lines []string
	for _, kind := range kinds {
		tally := data.Tally(kind.Name)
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
