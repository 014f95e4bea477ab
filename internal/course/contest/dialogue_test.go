package contest

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/course/child/childtest"
	"parlor/internal/game/save"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

// talk answers each turn of the dialogue with the first move, or with nonsense if it is told to.
func talk(args []string) int {
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		if !strings.HasPrefix(input.Text(), "moves ") {
			continue
		}
		input.Scan()
		if args[0] == "nonsense" {
			fmt.Fprintln(os.Stderr, "lost my way")
			fmt.Println("banana")
			continue
		}
		fmt.Println(input.Text())
	}
	return 0
}

func talker(how string) string { return childtest.Command("talk", how) }

func TestProgramsPlayAMatchByTheDialogue(t *testing.T) {
	for _, g := range []*Game{Hexapawn, Penguins} {
		childtest.NothingLeft(t)
		c := config(talker("well"), talker("nonsense"), "random")
		c.Dialogue = g
		c.LogDir = t.TempDir()
		report := run(t, c)
		good, bad := report.standings[0], report.standings[1]
		if len(good.fouls) > 0 || good.wins < 2 || bad.losses != 4 || len(bad.fouls) != 4 {
			t.Fatalf("%s:\n%s", g.Kind.Name, report)
		}
		if hasFish := strings.Contains(report.String(), "Fish"); hasFish != (g == Penguins) {
			t.Errorf("%s:\n%s", g.Kind.Name, report)
		}
		if foul := bad.fouls[0]; foul.Code != "illegal-move" || !strings.Contains(foul.Details, "stderr: lost my way") {
			t.Errorf("the foul is %+v", foul)
		}
		told := rulestest.Must(os.ReadFile(filepath.Join(c.LogDir, "game-0001-turn-2-in.txt")))
		if !strings.HasPrefix(string(told), "game "+g.Kind.Name+" seat 2 of 2\nposition ") {
			t.Errorf("it was told %q", told)
		}
	}
}

func TestHexapawnBoardsOpenDifferentlyButAlikeForBothSeats(t *testing.T) {
	for _, size := range []rules.Size{{Width: 4, Height: 4}, {Width: 2, Height: 3}} {
		c := config("random", "easy")
		c.Dialogue = Hexapawn
		c.Size = size
		c.Boards = 8
		c.LogDir = t.TempDir()
		report := run(t, c)
		if moves := report.standings[0].clock.moves + report.standings[1].clock.moves; moves < report.played {
			t.Errorf("on %v, the players made %d moves in %d games", size, moves, report.played)
		}
		opening := func(number int) string {
			file := rulestest.Must(os.ReadFile(filepath.Join(c.LogDir, fmt.Sprintf("game-%04d.txt", number))))
			return rulestest.Must(save.Parse(string(file))).Entries[0].Move
		}
		var openings []string
		for board := 1; board < c.Boards; board++ {
			if opening(2*board+1) != opening(2*board+2) {
				t.Errorf("on %v, the games of board %d open differently", size, board+1)
			}
			openings = append(openings, opening(2*board+1))
		}
		if len(slices.Compact(openings)) == 1 {
			t.Errorf("on %v, every board opens with %s", size, openings[0])
		}
	}
}

func TestAProgramOfTheDialogueIsToldToNameItsGame(t *testing.T) {
	report := run(t, config(talker("well"), "easy")).String()
	if !strings.Contains(report, "false-pass") || !strings.Contains(report, "needs match --game penguins") {
		t.Error(report)
	}
}
