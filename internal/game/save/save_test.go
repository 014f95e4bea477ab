package save

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
)

const everyLine = `parlor save 4
game nim
seed 7
daily 2026-12-24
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
clock stopped
result a wins
host Zo%C3%AB%20B
seat 1 done Zo%C3%AB%20B
no-terminal 1
seat 2 open
rematch 00fe
called-off a
claimed b
turn 0
move 1 2
move resign
at 1
`

var everyField = Game{
	Setup: Setup{
		Game: "nim", Seed: 7, Settings: map[string]string{"heaps": "3", "players": "a,b"},
		Files: map[string]File{"board": {Name: "my board.txt", Text: "# kept\n\n..+\n"}}, Start: "1 2\n",
		Day: "2026-12-24",
	},
	Entries: []Entry{{Move: "1 2", Line: 26}, {Move: Resignation, Line: 27}, {At: 1, Line: 28}},
	ID:      "00ff", WhyUnranked: "it used undo", Elapsed: 1500 * time.Millisecond,
	ClockStopped: true, Result: "a wins",
	Seating: Seating{
		Host: "Zoë B", Seats: map[int]Occupant{1: {State: Done, Name: "Zoë B"}, 2: {State: Open}},
		NoTerminal: map[int]bool{1: true}, RematchOf: "00fe", CalledOffBy: "a", ClaimedBy: "b",
	},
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
	const head = "parlor save 4\ngame nim\nseed 7\n"
	rulestest.Rejects(t, Parse, map[string]string{
		"":                          "an empty file",
		"BBB":                       "line 1: this is not a saved game",
		"parlor save 5":             "line 1: save format 5 was written by a newer parlor",
		"parlor save 1\ngame nim\n": "line 2: the file ends without",
		head + "seed x":             `line 4: "x" is not a seed`,
		head + "move":               "line 4: \"move\" is not a whole line",
		head + "at -1":              "not the number of a move",
		head + "elapsed soon":       "not a time",
		head + "clock running":      "not the state of a clock",
		head + "no-terminal 0":      "not the number of a seat",
		head + "claimed %z":         "invalid URL escape",
		head + "colour red":         "does not begin any line",
		head + "move a\nset b c":    "line 5: set must come before",
	})
}

func TestACommentMeansNothing(t *testing.T) {
	const notes = "# result won\n# rematch of 1\n# claimed by a\n# resigned by seat 1\n# called off by a\n"
	const game = "parlor save 4\ngame nim\nseed 7\nid 1-line\nhost a\nseat 1 taken a\nturn 1\n"
	if got := rulestest.Must(Parse(game + notes)).String(); got != game {
		t.Errorf("it is read as\n%s", got)
	}
}

func TestResigningOutOfTurnIsNoAnswer(t *testing.T) {
	const game = "parlor save 4\ngame nim\nseed 7\nhost a\nseat 1 taken a\nseat 2 taken b\nturn 1\nmove 1\nturn 2\n"
	if rulestest.Must(Parse(game + ResignerLines(1))).Seating.Answered() {
		t.Error("b seems to have moved")
	}
}

// asWritten compares all of a game but what follows from the order of its lines.
var asWritten = cmp.Options{
	cmpopts.EquateEmpty(), cmpopts.IgnoreFields(Entry{}, "Line"), cmpopts.IgnoreFields(Seating{}, "Moved"),
}

var (
	anyWord  = rapid.StringMatching(`[a-z0-9-]{1,8}`)
	anyWords = rapid.StringMatching(`[!-~é]([ -~]{0,8}[!-~])?`)
	anyBlock = rapid.StringMatching(`(([ -~]{0,8}[!-~])?\n){0,3}`)
)

func drawSetup(t *rapid.T) Setup {
	anyFile := rapid.Custom(func(t *rapid.T) File {
		return File{Name: anyWords.Draw(t, "name"), Text: anyBlock.Draw(t, "text"), Imported: rapid.Bool().Draw(t, "imported")}
	})
	return Setup{
		Game:     anyWord.Draw(t, "game"),
		Seed:     rulestest.Seed(t),
		Settings: rapid.MapOfN(anyWord, anyWords, 0, 3).Draw(t, "settings"),
		Files:    rapid.MapOfN(anyWord, anyFile, 0, 2).Draw(t, "files"),
		Start:    anyBlock.Draw(t, "start"),
	}
}

func drawSeating(t *rapid.T) Seating {
	table := Seating{
		Host:        rapid.StringN(1, 8, -1).Draw(t, "host"),
		Seats:       map[int]Occupant{},
		Turn:        rapid.IntRange(0, 4).Draw(t, "turn"),
		RematchOf:   rapid.String().Draw(t, "rematch"),
		CalledOffBy: rapid.String().Draw(t, "called off"),
		ClaimedBy:   rapid.String().Draw(t, "claimed"),
	}
	for index := range rapid.IntRange(0, 4).Draw(t, "seats") {
		state := rapid.SampledFrom([]SeatState{Open, Invited, Taken, Done}).Draw(t, "state")
		table.Seats[index+1] = Occupant{State: state, Name: rapid.String().Draw(t, "name")}
		if rapid.Bool().Draw(t, "no terminal") {
			table.NoTerminal = withSeat(table.NoTerminal, index+1)
		}
	}
	return table
}

func drawEntry(t *rapid.T) Entry {
	if rapid.Bool().Draw(t, "is seek") {
		return Entry{At: rapid.IntRange(0, 999).Draw(t, "at")}
	}
	return Entry{Move: anyWords.Draw(t, "move")}
}

func TestAnyGameIsReadAsItWasWritten(t *testing.T) {
	wordsOrNone := rapid.OneOf(rapid.Just(""), anyWords)
	rulestest.Check(t, func(t *rapid.T) {
		game := Game{
			Setup:        drawSetup(t),
			Entries:      rapid.SliceOf(rapid.Custom(drawEntry)).Draw(t, "entries"),
			ID:           wordsOrNone.Draw(t, "id"),
			WhyUnranked:  Reason(wordsOrNone.Draw(t, "unranked")),
			Elapsed:      time.Duration(rapid.Uint32().Draw(t, "elapsed")) * time.Millisecond,
			ClockStopped: rapid.Bool().Draw(t, "clock stopped"),
			Result:       wordsOrNone.Draw(t, "result"),
		}
		game.Day = rapid.SampledFrom([]Day{"", "2026-12-24"}).Draw(t, "day")
		if rapid.Bool().Draw(t, "is shared") {
			game.Seating = drawSeating(t)
		}
		got, err := Parse(game.String())
		if diff := cmp.Diff(game, got, asWritten); diff != "" || err != nil {
			t.Fatal(diff, err)
		}
	})
}

// Whatever is read, in any format, is written as a text that is read and written the same again.
func FuzzParse(f *testing.F) {
	f.Add(everyLine)
	for _, old := range oldLines {
		f.Add(oldSharedGame + old.lines)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := Parse(text)
		if err != nil {
			return
		}
		again, err := Parse(game.String())
		if err != nil || again.String() != game.String() {
			t.Errorf("it is written as %q, and then as %q, %v", game, again, err)
		}
	})
}
