package progress

import (
	"fmt"
	"slices"
	"strconv"

	"parlor/internal/game"
	"parlor/internal/lists"
	"parlor/internal/play/lobby"
	"parlor/internal/text"
)

// Facts returns what there is to tell of a game, as short phrases with the chief one first.
func (g Game) Facts() (facts []string) {
	if g.Beaten != nil {
		facts = append(facts, fmt.Sprintf("beat level %d of %d", g.Beaten.Level, game.TopLevel))
	}
	if g.Best != nil {
		facts = append(facts, "best "+lobby.ScoreText(g.Best.Points, g.Best.Millis))
	}
	if g.Played > 0 {
		facts = append(facts, text.Count(g.Played, "game"))
	}
	if g.Puzzles != nil {
		facts = append(facts, fmt.Sprintf("puzzle level %d of %d", g.Puzzles.Level, game.PuzzleLevels))
	}
	if g.Mistakes != nil {
		facts = append(facts, "mistakes "+string(g.Mistakes.Direction))
	}
	return facts
}

// Text returns the report for a person, on one screen.
func (r Report) Text() []text.Paragraph {
	const streak = "Your streak is %s, and you have played %d of today's %d daily games."
	paragraphs := text.Lines(fmt.Sprintf(streak, text.Count(r.Streak, "day"), r.DailyPlayed, r.DailyGames), "")
	begun := lists.Filter(slices.Values(r.Games), func(g Game) bool { return len(g.Facts()) > 0 })
	if len(begun) == 0 {
		return append(paragraphs, text.Line("Nothing more yet. Finish a game or a puzzle, and it shows here."))
	}
	return slices.Concat(paragraphs, table(begun), bestResults(begun), r.footnote())
}

const none = "-"

func table(games []Game) []text.Paragraph {
	const layout = "%-11s %6s %5s  %-7s %-20s %s"
	rows := []string{fmt.Sprintf(layout, "", "Played", "Won", "Level", "Puzzles", "Mistakes per game")}
	for _, g := range games {
		won, level, puzzles, mistakes := strconv.Itoa(g.Won), none, none, none
		if g.Kind.Endless {
			won = none
		}
		if g.Beaten != nil {
			level = fmt.Sprintf("beat %d", g.Beaten.Level)
		}
		if p := g.Puzzles; p != nil {
			puzzles = fmt.Sprintf("level %d, %d solved", p.Level, p.Solved)
		}
		if trend := g.Mistakes; trend != nil {
			mistakes = fmt.Sprintf("%s, %.1f to %.1f", trend.Direction, trend.Before, trend.Lately)
		}
		rows = append(rows, fmt.Sprintf(layout, g.Kind.Title, strconv.Itoa(g.Played), won, level, puzzles, mistakes))
	}
	return text.Fixed(rows...)
}

func bestResults(games []Game) []text.Paragraph {
	var rows []text.Paragraph
	add := func(name, result string) { rows = append(rows, text.Row(fmt.Sprintf("  %-18s ", name), result)) }
	for _, g := range games {
		if best := g.Best; best != nil {
			add(g.Kind.Title, lobby.ScoreText(best.Points, best.Millis)+" "+best.Settings)
		}
		if g.BestDaily != "" {
			add("Daily "+g.Kind.Title, g.BestDaily)
		}
	}
	if rows == nil {
		return nil
	}
	return append(text.Lines("", "Your best:"), rows...)
}

// footnote says what the player can do about what the table lacks.
func (r Report) footnote() []text.Paragraph {
	due, hasTrend := 0, false
	for _, g := range r.Games {
		hasTrend = hasTrend || g.Mistakes != nil
		if g.Puzzles != nil {
			due += g.Puzzles.Due
		}
	}
	var lines []string
	switch {
	case r.isPartial:
		lines = append(lines, "Some games are yet to be reviewed; ask again, and the count goes on.")
	case !hasTrend:
		lines = append(lines, fmt.Sprintf("Mistakes per game show after %d ranked games of one kind.", leastCompared))
	}
	if due > 0 {
		lines = append(lines, "puzzle has "+text.Count(due, "mistake")+" of yours to put right.")
	}
	if lines == nil {
		return nil
	}
	return text.Lines(slices.Insert(lines, 0, "")...)
}
