package lobby

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// A DailyReport says how a day's games stand, for one player.
type DailyReport struct {
	Date   save.Day    `json:"date"`
	Streak int         `json:"streak"`
	Games  []DailyGame `json:"games"`

	player string
}

// A DailyGame is one of a day's games.
type DailyGame struct {
	Game   string     `json:"game"`
	About  string     `json:"about"`
	Played bool       `json:"played"` // the player's try has ended
	Table  []DailyRow `json:"table"`
}

// A DailyRow is one name's try.
type DailyRow struct {
	Place    int         `json:"place,omitempty"` // 0 if it is not ranked
	Name     string      `json:"name"`
	Over     bool        `json:"over"`
	Result   string      `json:"result,omitempty"`
	Unranked save.Reason `json:"unranked,omitempty"`
}

// Daily returns the report on a day.
func Daily(dailies store.Dailies, player string, kinds game.Catalog, day save.Day) DailyReport {
	report := DailyReport{Date: day, Streak: dailies.Streak(day), player: player}
	tries := dailies.Tries(day)
	for _, kind := range kinds.WithDaily() {
		own := tries.Find(kind.Name, player)
		daily := DailyGame{Game: kind.Name, About: kind.Daily().About, Table: []DailyRow{}}
		daily.Played = own != nil && own.Ended
		for _, try := range tries.At(kind.Name) {
			row := DailyRow{Name: try.Name, Over: try.Ended, Result: try.Result, Unranked: try.WhyUnranked}
			if try.IsRanked() {
				row.Place = tries.Place(try)
			}
			daily.Table = append(daily.Table, row)
		}
		report.Games = append(report.Games, daily)
	}
	return report
}

// Progress says in a few words how far the player has come.
func (r DailyReport) Progress() string {
	played := 0
	for _, daily := range r.Games {
		if daily.Played {
			played++
		}
	}
	return fmt.Sprintf("%d of %d played", played, len(r.Games))
}

// Text returns the report for a person.
func (r DailyReport) Text() []text.Paragraph {
	heading := fmt.Sprintf("The daily games of %s (UTC).", r.Date)
	if r.Streak > 0 {
		heading += " Your streak is " + text.Count(r.Streak, "day") + "."
	}
	paragraphs := text.Lines(heading)
	for _, daily := range r.Games {
		title := fmt.Sprintf("daily %-9s ", daily.Game)
		paragraphs = append(paragraphs, text.Row(title, daily.About+"; "+r.state(daily)))
		paragraphs = append(paragraphs, r.rows(daily)...)
	}
	return paragraphs
}

func (r DailyReport) state(daily DailyGame) string {
	if daily.Played {
		return "played"
	}
	for _, row := range daily.Table {
		if row.Name == r.player {
			return "begun"
		}
	}
	return "not played"
}

// rows returns the top of a table, and the player's own row wherever that is.
func (r DailyReport) rows(daily DailyGame) []text.Paragraph {
	const shown = 5 // so that three tables fit a screen
	var rows []text.Paragraph
	for i, row := range daily.Table {
		if i < shown || row.Name == r.player {
			rows = append(rows, row.paragraph())
		}
	}
	if more := len(daily.Table) - len(rows); more > 0 {
		rows = append(rows, text.Line(fmt.Sprintf("      and %d more", more)))
	}
	return rows
}

func (row DailyRow) paragraph() text.Paragraph {
	switch {
	case row.Place > 0:
		return text.Row(fmt.Sprintf("%4d. ", row.Place), row.Name+": "+row.Result)
	case row.Over:
		return text.Row("      ", fmt.Sprintf("%s: %s; not ranked, as %s", row.Name, row.Result, row.Unranked))
	default:
		return text.Row("      ", row.Name+": begun")
	}
}
