package contest

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/course/child/childtest"
	"parlor/internal/testkit/longtest"
	"parlor/rules"
	"parlor/rules/penguins"
)

// playStrictly is an entrant that refuses any state that honest play could not
// have reached. It keeps the state that it last wrote.
func playStrictly(name string, call []string) int {
	notes, _ := os.ReadFile("last")
	last, _ := penguins.ParseFile(string(notes))
	if err := checkState(name, call, last, load()); err != nil {
		fmt.Println(err)
		return 2
	}
	status := play(name, call)
	os.WriteFile("last", []byte(load().String()), 0o666)
	return status
}

func rowOf(file penguins.File, id penguins.ID) (penguins.Row, bool) {
	for _, row := range file.Rows {
		if row.ID == id {
			return row, true
		}
	}
	return penguins.Row{}, false
}

func cellsOf(file penguins.File, id penguins.ID) []rules.Cell {
	return slices.DeleteFunc(slices.Collect(file.Board.Cells()), func(c rules.Cell) bool { return file.Board.At(c).Owner() != id })
}

// tablePenguins is how many penguins each player has at the strict entrant's table.
const tablePenguins = 2

func checkState(name string, call []string, last, now penguins.File) error {
	me := penguins.ID(len(now.Rows) + 1)
	if i := slices.IndexFunc(now.Rows, func(row penguins.Row) bool { return row.Name == name }); i >= 0 {
		me = now.Rows[i].ID
	}
	placing := call[0] == "phase=placement"
	for id := penguins.ID(1); id <= penguins.MaxPlayers; id++ {
		row, seated := rowOf(now, id)
		count, want := len(cellsOf(now, id)), tablePenguins
		if placing && id < me {
			want = len(cellsOf(now, me)) + 1
		} else if placing {
			want = len(cellsOf(now, me))
		}
		switch {
		case seated != (int(id) <= len(now.Rows)):
			return errors.New("the IDs have a gap")
		case seated != (count > 0):
			return fmt.Errorf("player %d has a row or penguins, but not both", id)
		case seated && count != want:
			return fmt.Errorf("player %d has %d penguins, not %d", id, count, want)
		case row.Score < count || placing && row.Score != count:
			return fmt.Errorf("player %d cannot have %d fish", id, row.Score)
		}
	}
	if len(last.Rows) == 0 {
		return nil
	}
	before, _ := rowOf(last, me)
	if after, _ := rowOf(now, me); before != after || !slices.Equal(cellsOf(last, me), cellsOf(now, me)) {
		return errors.New("my own row or penguins have changed")
	}
	return checkProgress(last, now, me, placing)
}

// checkProgress wants every fish accounted for, and a move from each player that had one.
func checkProgress(last, now penguins.File, me penguins.ID, placing bool) error {
	fish := func(file penguins.File) (total int) {
		for cell := range file.Board.Cells() {
			total += file.Board.At(cell).Fish()
		}
		for _, row := range file.Rows {
			total += row.Score
		}
		return total
	}
	if fish(last) != fish(now) {
		return errors.New("fish were made or lost")
	}
	if placing || len(cellsOf(last, penguins.ID(len(now.Rows)))) < tablePenguins || !movedBefore(last, me) {
		return nil // not everyone has had a turn to move since
	}
	for _, row := range now.Rows {
		p, err := penguins.New(penguins.Config{Board: now.Board, Players: len(now.Rows), First: row.ID})
		if err != nil {
			return err
		}
		if row.ID != me && p.Turn() == row.ID && slices.Contains(last.Rows, row) {
			return fmt.Errorf("player %d could move, but stood still", row.ID)
		}
	}
	return nil
}

func movedBefore(file penguins.File, id penguins.ID) bool {
	row, _ := rowOf(file, id)
	return row.Score > tablePenguins
}

// Each table is played in every rotation, so the fouls come in every seat.
func TestStrictEntrantNeverRefuses(t *testing.T) {
	longtest.Only(t)
	for turn := 1; turn <= tablePenguins+3; turn++ {
		t.Run(strconv.Itoa(turn), func(t *testing.T) {
			c := config(childtest.Command("strict", "ada"), failing(turn), "random", failing(1+turn%3))
			c.Table, c.Size, c.Penguins, c.Seed = true, rules.Size{Width: 7, Height: 6}, tablePenguins, rules.Seed(turn)
			report := run(t, c)
			if len(report.standings[0].fouls) > 0 || len(report.standings[1].fouls) == 0 {
				t.Errorf("the strict entrant refused a state, or the other never fouled:\n%s", report)
			}
		})
	}
}

func TestStrictEntrantIsStrict(t *testing.T) {
	const last = "2 5\n01 01 02 02 10\n00 10 10 20 30\nada 1 3\np2 2 2\n"
	before, _ := penguins.ParseFile(last)
	for want, state := range map[string]string{
		"1 penguins, not 2": strings.Replace(last, "02 02", "02 00", 1),
		"but not both":      strings.Replace(last, "02 02", "00 00", 1),
		"a gap":             strings.NewReplacer("02", "03", "p2 2", "p3 3").Replace(last),
		"cannot have":       strings.Replace(last, "p2 2 2", "p2 2 1", 1),
		"my own":            strings.Replace(last, "ada 1 3", "ada 1 4", 1),
		"made or lost":      strings.Replace(last, "p2 2 2", "p2 2 3", 1),
		"stood still":       last,
	} {
		now, _ := penguins.ParseFile(state)
		if err := checkState("ada", []string{"phase=movement"}, before, now); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
