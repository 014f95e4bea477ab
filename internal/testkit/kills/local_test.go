//go:build linux && (amd64 || arm64)

package kills

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/internal/testkit/longtest"
)

// wantResignedTry wants ada's one try, which has its opening move and a resignation.
func (f folder) wantResignedTry(unranked string, more ...model) {
	f.Helper()
	try := model{"tries": {strings.TrimSpace("ada mines ended " + unranked)}}
	f.want(append(more, try, lost("ada", "mines"), shelved("ada", 1, "mines", 2))...)
	f.wantFiles("unfinished/ada/*.txt", 0)
}

// clock returns the time of the one finished game.
func (f folder) clock() time.Duration {
	_, rest, _ := strings.Cut(f.query(`SELECT save FROM finished`)[0], " elapsed ")
	millis, _, _ := strings.Cut(rest, " ")
	count, _ := strconv.Atoi(millis) // a clock at 0 has no line
	return time.Duration(count) * time.Millisecond
}

// idle lets ten minutes pass for a try.
func (f folder) idle() {
	f.age("unfinished/ada/*.txt", 10*time.Minute)
	f.query(`UPDATE tries SET started = started - 600000`)
}

func TestBeginningATry(t *testing.T) {
	newFolder(t).atEachKill(victim{line: "ada daily mines"}, func(f folder, shown string) {
		var ids, unseen []string
		if f.glob("parlor.db") != nil {
			ids = f.query(`SELECT id FROM tries`)
			unseen = f.query(`SELECT id FROM tries WHERE NOT shown`)
			f.idle()
		}
		if shown != "" && (ids == nil || unseen != nil) {
			f.Error("the board was shown, and that was not stored")
		}
		f.run("ada daily mines", "resign")
		f.wantResignedTry("")
		if now := f.query(`SELECT id FROM tries JOIN results USING (id)`); ids != nil && !slices.Equal(ids, now) {
			f.Errorf("the try was %q, and is %q", ids, now)
		}
		if unseen != nil && f.clock() >= 10*time.Minute {
			f.Errorf("the clock ran for %v before the board was shown", f.clock())
		}
	})
}

func TestResumingATry(t *testing.T) {
	start := newFolder(t)
	start.run("ada daily mines")
	start.idle()
	start.atEachKill(victim{line: "ada resume"}, func(f folder, _ string) {
		f.run("ada resume", "resign")
		f.wantResignedTry("")
		if f.clock() < 10*time.Minute {
			f.Errorf("the clock fell back to %v", f.clock())
		}
	})
}

func TestEndingATry(t *testing.T) {
	start := newFolder(t)
	start.run("ada daily mines")
	start.atEachKill(victim{line: "ada daily mines", script: "resign\n"}, func(f folder, _ string) {
		f.run("ada resume", "resign")
		f.wantResignedTry("")
	})
}

func TestEndingARankedGame(t *testing.T) {
	start := newFolder(t)
	start.run("ada sirtet --seed 1", "0 0 0", "1 7 0")
	start.atEachKill(victim{line: "ada resume", script: "resign\n"}, func(f folder, _ string) {
		f.run("ada resume", "resign")
		f.want(table("sirtet"), model{"results": {"ada sirtet played 1 won 0 11"}}, shelved("ada", 1, "sirtet", 3))
		f.wantFiles("unfinished/ada/*.txt", 0)
	})
}

func TestLosingToTheLearner(t *testing.T) {
	start := newFolder(t)
	start.run("ada hexapawn --seed 1", "8 5")
	start.atEachKill(victim{line: "ada resume", script: "resign\n"}, func(f folder, _ string) {
		f.run("ada resume", "resign")
		f.want(table("hexapawn"), lost("ada", "hexapawn"), shelved("ada", 1, "hexapawn", 3),
			model{"duels": {"ada learner 0 0 1"}, "learner_games": {"game"}, "learner_records": {"3x3 1 0"}})
	})
}

func TestAResultCountsOnceAfter1000OtherGames(t *testing.T) {
	t.Parallel()
	others := longtest.Size(3, 1001)
	start := newFolder(t)
	start.run("ada hexapawn --seed 1", "8 5")
	resign := victim{line: "ada resume", script: "resign\n"}
	_, writes := start.copy(t).trace(resign, 0)
	f := start
	for ; f == start || f.glob("unfinished/ada/*.txt") == nil; writes-- { // back to the last kill that leaves the journal
		f = start.copy(t)
		f.trace(resign, writes)
	}
	f.wantIn(f.run("ada scores"), "1 played")
	f.run("ada hexapawn", slices.Repeat([]string{"8 5", "resign", "new"}, others)...)
	f.wantIn(f.run("ada resume"), "wins by resignation")
	const counts = `SELECT sum(played), (SELECT sum(lost) FROM duels), (SELECT won FROM learner_records), (SELECT count(*) FROM finished) FROM results`
	f.wantIn(f.query(counts)[0]+" ", strings.Repeat(strconv.Itoa(others+1)+" ", 4))
}

func TestHelpInATry(t *testing.T) {
	for help, reason := range map[string]string{"hint": "it used a hint", "save peek": "its saved file shows what is hidden"} {
		for _, where := range []string{"the try", "a copy"} {
			t.Run(help+" in "+where, func(t *testing.T) {
				start := newFolder(t)
				start.run("ada daily mines")
				v := victim{line: "ada daily mines --json", script: help + "\n", meanwhile: func(folder) {}}
				if where == "a copy" {
					v.meanwhile = func(f folder) { f.run("ada resume") }
				}
				start.atEachKill(v, func(f folder, shown string) {
					helped := strings.Contains(shown, `"hint"`) || f.holdsASave()
					f.run("ada resume", "resign")
					switch {
					case !helped && f.query(`SELECT 1 FROM tries WHERE unranked = ''`) != nil:
						f.wantResignedTry("")
					case where == "a copy":
						f.wantResignedTry(reason, model{"unranked": {reason}})
					default:
						f.wantResignedTry(reason)
					}
				})
			})
		}
	}
}

func TestASaveThatFailsSaysThatItUnranked(t *testing.T) {
	f := newFolder(t)
	printed := f.run("ada daily mines --json", "save missing/peek", "resign")
	f.wantIn(printed, "no such file or directory; the game is no longer ranked")
	f.wantResignedTry("its saved file shows what is hidden")
}

// holdsASave looks in drafts too.
func (f folder) holdsASave() bool {
	return slices.ContainsFunc(f.glob("*"), func(path string) bool {
		content, _ := os.ReadFile(path)
		return strings.HasPrefix(string(content), "parlor save")
	})
}

func TestAGuestsQuota(t *testing.T) {
	start := newFolder(t)
	start.run("ada sirtet --seed 1 --restricted", "0 0 0")
	start.run("ada sirtet --seed 1 --restricted", "0 0 0", "resign")
	start.run("ada mines --seed 1 --restricted", "resign")
	start.query(`UPDATE games SET size = 1 << 30 WHERE number = 2`)
	start.atEachKill(victim{line: "ada hexapawn --restricted"}, func(f folder, _ string) {
		f.run("ada hexapawn --restricted")
		f.run("ada games --restricted")
		spared := model{} // a journal that a kill has spared is listed again
		if f.glob("unfinished/ada/*.txt") != nil {
			spared["games"] = []string{"ada 4 sirtet unfinished"}
		}
		f.want(spared, lost("ada", "sirtet"), lost("ada", "mines"), shelved("ada", 3, "mines", 1))
	})
}

func TestMissingAPuzzle(t *testing.T) {
	start := newFolder(t)
	start.run("ada hexapawn --shared")
	start.atEachKill(victim{line: "ada puzzle hexapawn", script: "resign\n"}, func(f folder, _ string) {
		if !strings.Contains(f.run("ada puzzle hexapawn", "scores"), "1 missed") {
			f.run("ada puzzle hexapawn", "resign")
		}
		f.want(waiting("ada", 1, "hexapawn"), model{"shared": {"hexapawn"}, "seats": {"open"}},
			model{"puzzle_progress": {"ada hexapawn 0 1 0"}, "waiting_puzzles": {"ada hexapawn"}})
	})
}

func TestChoosingSettings(t *testing.T) {
	choose := victim{line: "ada mines --line --size 7x7 --mines 5", script: "quit\n", atTerminal: true}
	newFolder(t).atEachKill(choose, func(f folder, _ string) {
		if f.glob("parlor.db") != nil && len(f.query(`SELECT 1 FROM preferences WHERE flag != 'mines --screen'`)) == 1 {
			f.Error("one setting is kept without the other")
		}
		f.trace(choose, 0)
		f.want(model{"preferences": {"ada mines --size 7x7", "ada mines --mines 5", "ada mines --screen false"}})
	})
}
