package contest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/testkit/rulestest"
)

func everyName(string) bool { return true }

func TestReusedLogKeepsContestsApart(t *testing.T) {
	for name, others := range map[string][]string{"a folder of its own": nil, "a shared folder": {"notes.txt"}} {
		t.Run(name, func(t *testing.T) {
			c := config("easy", "random")
			c.LogDir = t.TempDir()
			for _, other := range others {
				if err := os.WriteFile(filepath.Join(c.LogDir, other), nil, 0o666); err != nil {
					t.Fatal(err)
				}
			}
			c.Boards = 2
			run(t, c)
			c.Boards = 1
			run(t, c)
			want := append([]string{"earlier-1", "game-0001.txt", "game-0002.txt"}, others...)
			if diff := cmp.Diff(want, namesIn(c.LogDir, everyName)); diff != "" {
				t.Error(diff)
			}
			if earlier := namesIn(filepath.Join(c.LogDir, "earlier-1"), everyName); len(earlier) != 4 {
				t.Errorf("of the first contest, %v are kept", earlier)
			}
		})
	}
}

func TestLogInUseIsRefused(t *testing.T) {
	c := config("easy", "random")
	c.LogDir = t.TempDir()
	first := rulestest.Must(openLog(c.LogDir))
	defer first.close()
	if !first.lock.Locked() {
		t.Skip("this system cannot lock a folder")
	}
	if _, err := Run(t.Context(), c); err == nil || !strings.Contains(err.Error(), "another contest") {
		t.Errorf("got %v", err)
	}
}

func TestCSV(t *testing.T) {
	ada := &player{index: 0, name: "a;=1+1", studentID: "17"}
	zoe := &player{index: 1, name: "Zoë"}
	late := &player{name: "late", absence: os.ErrNotExist}
	report := newReport(config(), []*player{ada, zoe}, []*player{late}, 2)
	report.add([]result{{player: ada, score: 3}, {player: zoe, score: 5}})
	report.add([]result{{player: ada, score: 4}, {player: zoe, score: 4}})
	const want = "\ufeffrank,player,id,wins,draws,losses,share,fish,fouls,left_out\n" +
		"1,Zoë,,1,1,0,0.7500,9,0,\n" +
		"2,\"a;'=1+1\",17,0,1,1,0.2500,7,0,\n" +
		",late,,,,,,,,file does not exist\n"
	if diff := cmp.Diff(want, report.CSV()); diff != "" {
		t.Error(diff)
	}
}
