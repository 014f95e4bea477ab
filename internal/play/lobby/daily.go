package lobby

import (
	"fmt"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/play/store"
	"parlor/internal/text"
)

// A DailyReport says how a day's games stand, for one player.
type DailyReport struct {
	Date   save.Day    `json:"date"`
	Streak int         `json:"streak"`
	Games  []DailyGame `json:"games"`

	now time.Time // zero if the day is not today
}

// A DailyGame is one of a day's games.
type DailyGame struct {
	Game   string     `json:"game"`
	About  string     `json:"about"`
	Played bool       `json:"played"` // the player's try has ended
	Table  []DailyRow `json:"table"`
	Share  string     `json:"share,omitempty"` // of that try

	begun bool // the player has a try
	more  int  // how many tries the table leaves out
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
func Daily(day store.Day, kinds game.Catalog, extent store.Extent) DailyReport {
	report := DailyReport{Date: day.Date(), Streak: day.Streak()}
	if day.Date() == save.Today() {
		report.now = time.Now()
	}
	for _, kind := range kinds.WithDaily() {
		table := day.Table(kind.Name, extent)
		daily := DailyGame{
			Game:   kind.Name,
			About:  kind.Daily().About,
			Played: table.Own != nil && table.Own.Ended,
			Table:  lists.Map(table.Tries, dailyRow),
			begun:  table.Own != nil,
			more:   table.Count - len(table.Tries),
		}
		if daily.Played {
			daily.Share = ShareLine(kind, *table.Own, table.Own.IsRanked())
		}
		report.Games = append(report.Games, daily)
	}
	return report
}

func dailyRow(try store.Try) DailyRow {
	return DailyRow{Place: try.Place, Name: try.Name, Over: try.Ended, Result: try.Result, Unranked: try.WhyUnranked}
}

// Text returns the report for a person.
func (r DailyReport) Text() []text.Paragraph {
	paragraphs := r.tables()
	if !r.now.IsZero() {
		paragraphs = append(paragraphs, text.Line(NextGames(r.now)))
	}
	return append(paragraphs, r.shareLines()...)
}

// isBegun reports whether the player has a try at any of the games.
func (r DailyReport) isBegun() bool {
	return slices.ContainsFunc(r.Games, func(daily DailyGame) bool { return daily.begun })
}

func (r DailyReport) tables() []text.Paragraph {
	heading := fmt.Sprintf("The daily games of %s (UTC).", r.Date)
	if r.Streak > 0 {
		heading += " Your streak is " + text.Count(r.Streak, "day") + "."
	}
	paragraphs := text.Lines(heading)
	for _, daily := range r.Games {
		title := fmt.Sprintf("daily %-9s ", daily.Game)
		paragraphs = append(paragraphs, text.Row(title, daily.About+"; "+daily.state()))
		paragraphs = append(paragraphs, lists.Map(daily.Table, DailyRow.paragraph)...)
		if daily.more > 0 {
			paragraphs = append(paragraphs, text.Line(fmt.Sprintf("      and %d more; daily --all lists them", daily.more)))
		}
	}
	return paragraphs
}

// NextGames says when the day after now begins, in the time zone of now. It also says
// how soon that is, since a guest may be in another zone than the host.
func NextGames(now time.Time) string {
	const day = 24 * time.Hour
	next := now.Truncate(day).Add(day) // Truncate counts in UTC
	wait := next.Sub(now.Truncate(time.Minute))
	return fmt.Sprintf("The next games come at %s, in %d h %d min.", next.Format("15:04 MST"), wait/time.Hour, wait/time.Minute%60)
}

func (r DailyReport) shareLines() []text.Paragraph {
	var lines []string
	for _, daily := range r.Games {
		if daily.Share != "" {
			lines = append(lines, daily.Share)
		}
	}
	if lines == nil {
		return nil
	}
	return append(text.Lines("", "To share:"), text.Lines(lines...)...)
}

func (g DailyGame) state() string {
	switch {
	case g.Played:
		return "played"
	case g.begun:
		return "begun"
	}
	return "not played"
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
