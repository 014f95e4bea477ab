package save

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/testkit/rulestest"
)

const (
	sharedGame    = "game nim\nseed 7\nhost a\nseat 1 taken a\nseat 2 taken b\nseat 3 open\nturn 1\nmove 1\nturn 2\n"
	oldSharedGame = "parlor save 2\n" + sharedGame
)

// oldLines gives lines that may follow oldSharedGame, and what they are in the current format.
var oldLines = []struct{ name, lines, want string }{
	{"a result", "# result a wins\n", "result a wins\n"},
	{"a stopped clock", "id 1\nid 1-line\n", "id 1-line\nclock stopped\n"},
	{"a rematch", "# rematch of 00fe\n", "rematch 00fe\n"},
	{"presence", "# presence of a\n", ""},
	{"no terminal", "unranked it used hint\nunranked seat 2 was played without a terminal\n", "unranked it used hint\nno-terminal 2\n"},
	{"a claim", "# claimed by a%20b\nmove resign\nturn 0\n", "claimed a%20b\nmove resign\nturn 0\n"},
	{"calling off", "# called off by a\nunranked off\nmove resign\nturn 0\n", "unranked off\ncalled-off a\nturn 0\n"},
	{"resigning out of turn", "# resigned by seat 1\nseat 1 done a\n", "move resign 1\nturn 0\nseat 1 done a\n"},
	{"moves after that", "# resigned by seat 1\nmove 2\nturn 1\nmove resign\nturn 0\n", "move resign 1\nturn 0\n"},
	{"a second ending", "# resigned by seat 1\n# called off by b\n# resigned by seat 2\n", "move resign 1\nturn 0\n"},
	{"an ending after the end", "move 2\nturn 0\n# claimed by a\n", "move 2\nturn 0\n"},
	{"nobody's resignation", "# resigned by seat 3\n", ""},
}

func TestOldLinesKeepTheirMeaning(t *testing.T) {
	for _, old := range oldLines {
		got := rulestest.Must(Parse(oldSharedGame + old.lines))
		want := rulestest.Must(Parse("parlor save 4\n" + sharedGame + old.want))
		if diff := cmp.Diff(want, got, asWritten); diff != "" {
			t.Errorf("%s: %s", old.name, diff)
		}
	}
}

func TestUpgradingTwiceChangesNothing(t *testing.T) {
	for _, old := range oldLines {
		once := rulestest.Must(Upgrade(oldSharedGame + old.lines))
		if twice := rulestest.Must(Upgrade(once)); twice != once || !strings.HasPrefix(once, "parlor save 4\n") {
			t.Errorf("%s became\n%s\nand then\n%s", old.name, once, twice)
		}
	}
}

func TestAFaultInAnOldGameIsNamedWithItsLine(t *testing.T) {
	rulestest.Rejects(t, Parse, map[string]string{
		oldSharedGame + "id 1-line\n# resigned by seat 1\nmove 2\nrubbish here": "line 14:",
	})
}

func TestCommentsLeaveAnOldBoardWhole(t *testing.T) {
	const text = "# result first\nparlor save 1\ngame nim\nseed 7\nstart\n|1\n# result unsure\n# called off by a\n|2"
	if got, err := Parse(text); err != nil || got.Start != "1\n2\n" || got.Seating.CalledOffBy != "" {
		t.Errorf("got %+v, %v", got, err)
	}
}
