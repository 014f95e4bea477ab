package bot

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/testkit/longtest"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

var (
	provenCells = flag.Int("proven", longtest.Size(30, solvedCells), "check the published winners with the bot's search up to this many cells")
	naiveCells  = flag.Int("naive", 20, "check the published winners with the naive solver up to this many cells")
)

// eachPublished runs a test for each board of up to so many cells that has a winner
// in the manual's table.
func eachPublished(t *testing.T, mostCells int, test func(*testing.T, rules.Size, hexapawn.Side)) {
	page := must(os.ReadFile("../../../../docs/games.md"))
	rows := regexp.MustCompile(`(?m)^\| (\d) high \|(.*)\|$`).FindAllSubmatch(page, -1)
	if len(rows) != 6 {
		t.Fatalf("the table of winners has %d rows, want one for each height from 3 to 8", len(rows))
	}
	sides := map[string]hexapawn.Side{"White": hexapawn.White, "Black": hexapawn.Black}
	for _, row := range rows {
		for i, name := range strings.Split(string(row[2]), "|") {
			size, winner := rules.Size{Width: 2 + i, Height: int(row[1][0] - '0')}, sides[strings.Trim(name, ` \*`)]
			unknown := winner == hexapawn.Nobody && size.Area() > solvedCells
			if size.Area() <= mostCells && !unknown {
				t.Run(size.String(), func(t *testing.T) { test(t, size, winner) })
			}
		}
	}
}

func TestSearchProvesThePublishedWinners(t *testing.T) {
	eachPublished(t, *provenCells, func(t *testing.T, size rules.Size, want hexapawn.Side) {
		b := boardOf(opening(size.Width, size.Height))
		s := newSearch(t.Context(), b, size.Area())
		if size.Area() > solvedCells {
			s.table, s.budget, s.foremostFirst = make(table, 1<<21), 200_000_000, false
		}
		budget := s.budget
		_, outcome := s.solve(b, -1, 1)
		if s.spent() {
			t.Fatalf("no proof in %d positions", budget)
		}
		checkWinner(t, outcome > 0, want, budget-s.budget)
	})
}

func TestTheLadderKnowsThePublishedWinners(t *testing.T) {
	eachPublished(t, 64, func(t *testing.T, size rules.Size, want hexapawn.Side) {
		if got := WinnerOn(size); got != want {
			t.Errorf("%v wins, but the table says %v", got, want)
		}
	})
}

func TestNaiveSolverFindsThePublishedWinners(t *testing.T) {
	eachPublished(t, *naiveCells, func(t *testing.T, size rules.Size, want hexapawn.Side) {
		whiteWins, positions := solveNaively(size.Width, size.Height)
		checkWinner(t, whiteWins, want, positions)
	})
}

func checkWinner(t *testing.T, whiteWins bool, want hexapawn.Side, positions int) {
	t.Helper()
	got := hexapawn.Black
	if whiteWins {
		got = hexapawn.White
	}
	if t.Logf("%v wins, by %d positions", got, positions); got != want {
		t.Errorf("the table says %v", want)
	}
}
