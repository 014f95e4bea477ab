package save

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/testkit/rulestest"
)

const everyLine = `parlor save 4
game nim
seed 7
set heaps 3
set players a,b
file board my board.txt
|# kept
|
|..+
start
|1 2
id 00ff
unranked it used undo
elapsed 1500
move 1 2
move resign
at 1
`

var everyField = Game{
	Setup: Setup{
		Game: "nim", Seed: 7, Settings: map[string]string{"heaps": "3", "players": "a,b"},
		Files: map[string]File{"board": {Name: "my board.txt", Text: "# kept\n\n..+\n"}}, Start: "1 2\n",
	},
	Entries: []Entry{{Move: "1 2", Line: 15}, {Move: Resignation, Line: 16}, {At: 1, Line: 17}},
	ID:      "00ff", WhyUnranked: "it used undo", Elapsed: 1500 * time.Millisecond,
}

func TestEveryLineIsWrittenAndRead(t *testing.T) {
	got, err := Parse(everyLine)
	if diff := cmp.Diff(everyField, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
	if diff := cmp.Diff(everyLine, everyField.String()); diff != "" {
		t.Error(diff)
	}
}

func TestAnEditedSaveIsRead(t *testing.T) {
	got, err := Parse("# mine\n\n  PARLOR  Save 1\nGame NIM\n\tseed\t7 \n# so far\nMOVE  1 2")
	if err != nil || got.Game != "nim" || got.Seed != 7 || got.Entries[0] != (Entry{Move: "1 2", Line: 7}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFileNameCannotAddALine(t *testing.T) {
	game := Game{Setup: Setup{Game: "nim", Files: map[string]File{"board": {Name: "a\nmove 1\rmove 2", Text: "+\n"}}}}
	if got, err := Parse(game.String()); err != nil || got.Entries != nil || strings.Contains(game.String(), "\r") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	const head = "parlor save 1\ngame nim\nseed 7\n"
	rulestest.Rejects(t, Parse, map[string]string{
		"":                          "an empty file",
		"BBB":                       "line 1: this is not a saved game",
		"parlor save 9":             "line 1: save format 9 was written by a newer parlor",
		"parlor save 1\ngame nim\n": "line 2: the file ends without",
		head + "seed x":             `line 4: "x" is not a seed`,
		head + "move":               "line 4: \"move\" is not a whole line",
		head + "at -1":              "not the number of a move",
		head + "elapsed soon":       "not a time",
		head + "colour red":         "does not begin any line",
		head + "move a\nset b c":    "line 5: set must come before",
	})
}
