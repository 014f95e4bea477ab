package contest

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/course/bench"
)

func TestReport(t *testing.T) {
	c := config("easy", "easy", "bot")
	players, _, _ := match{Config: c}.enter(t.Context())
	report := newReport(c, players, []*player{{name: "./eve"}}, 3)
	fell := &bench.Foul{Code: "crash", Message: "turn 7: it fell", Game: 2, Turn: 7, Details: detail("stdout", "bad row") + detail("stderr", "oops")}
	took := clock{2, 3 * time.Millisecond, 2 * time.Millisecond}
	report.add([]result{{player: players[0], score: 5}, {player: players[1], score: 5}})
	report.add([]result{{player: players[0], score: 9, foul: fell}, {player: players[2], score: 1, clock: took}})
	report.add([]result{{player: players[1], score: 2}, {player: players[2], score: 3}})
	const want = `3 games on 1 board, 4x4 island, 2 penguins each, seed 1

#  Player    Wins  Draws  Losses  Share (95%)      Fish  Fouls  Mean/max ms
1  bot       2     0      0       100.0% (34-100)  4     0      1.5/2.0
2  easy      0     1      1       25.0% (3-80)     14    1      0.0/0.0
3  easy (2)  0     1      1       25.0% (3-80)     7     0      0.0/0.0

Fouls of easy
  crash in game 2, turn 7: it fell
    stdout: bad row
    stderr: oops

Left out: ./eve
`
	if diff := cmp.Diff(want, report.String()); diff != "" {
		t.Error(diff)
	}
	object, err := report.JSON()
	for _, want := range []string{
		`"players":[{"name":"easy","wins":0,"draws":1,"losses":1,"share":0.25,`,
		`"fish":14,"fouls":[{"code":"crash","message":"game 2, turn 7: it fell","game":2,"turn":7}]},{"name":"easy",`,
		`"fish":4,"fouls":[]}],"left_out":["./eve"]}`,
	} {
		if err != nil || !strings.Contains(string(object), want) {
			t.Errorf("JSON %s, %v; want %s in it", object, err, want)
		}
	}
}

func TestTimeoutAdvice(t *testing.T) {
	c := config("easy", "random", "bot")
	c.Timeout = 2 * time.Second
	players, _, _ := match{Config: c}.enter(t.Context())
	report := newReport(c, players, nil, 2)
	report.add([]result{{player: players[0], foul: &bench.Foul{Code: "timeout"}}, {player: players[1], foul: &bench.Foul{Code: "timeout"}}})
	report.add([]result{{player: players[1], foul: &bench.Foul{Code: "crash"}}, {player: players[2], score: 1}})
	for i, want := range []bool{true, false, false} {
		if got := report.foulsOf(report.standings[i]); strings.Contains(got, "try a longer one, such as --timeout 10s") != want {
			t.Errorf("advice for %s should be %t:\n%s", players[i].label, want, got)
		}
	}
}
