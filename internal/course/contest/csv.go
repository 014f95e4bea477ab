package contest

import (
	"slices"
	"strconv"

	"parlor/internal/course/spreadsheet"
)

// csvHeader names the columns. Scripts depend on their order, so a new one goes last.
var csvHeader = []string{"rank", "player", "id", "wins", "draws", "losses", "share", "fish", "fouls", "left_out"}

// CSV returns a row for each player, by rank, and then for each who was left out.
func (r Report) CSV() string {
	rows := [][]string{csvHeader}
	for _, s := range r.ranked() {
		share, _ := s.share()
		rows = append(rows, []string{
			strconv.Itoa(s.rank),
			spreadsheet.Text(s.name),
			s.studentID,
			strconv.Itoa(s.wins),
			strconv.Itoa(s.draws),
			strconv.Itoa(s.losses),
			strconv.FormatFloat(share, 'f', 4, 64),
			strconv.Itoa(s.fish),
			strconv.Itoa(len(s.fouls)),
			"",
		})
	}
	for _, p := range r.leftOut {
		row := make([]string, len(csvHeader))
		row[slices.Index(csvHeader, "player")] = spreadsheet.Text(p.name)
		row[slices.Index(csvHeader, "id")] = p.studentID
		row[slices.Index(csvHeader, "left_out")] = spreadsheet.Text(p.absence.Error())
		rows = append(rows, row)
	}
	return spreadsheet.CSV(rows)
}
