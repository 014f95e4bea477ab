//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ncruces/go-sqlite3/driver"
)

const (
	hostNames = 2000
	hostDays  = 3650
	oldSave   = "parlor save 2\ngame hexapawn\nseed 1\nset players %s,%s\nset size 3x3\nid %020x\n"
)

// An oldHost writes a data folder as release 1.2.0 kept it. Its keenest guest is ada.
type oldHost struct {
	b      *testing.B
	dir    string
	random *rand.Rand
}

func guestName(number int) string {
	if number%hostNames == 0 {
		return "ada"
	}
	return fmt.Sprint("guest", number%hostNames)
}

func daysAgo(days int) time.Time { return time.Now().UTC().AddDate(0, 0, -days) }

func (h oldHost) write(name, content string, age int) {
	path := filepath.Join(h.dir, name)
	os.MkdirAll(filepath.Dir(path), 0o700)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		h.b.Fatal(err)
	}
	os.Chtimes(path, time.Time{}, daysAgo(age))
}

func (h oldHost) writeJSON(name string, data any) {
	h.write(name, fmt.Sprintf(`{"format": 1, "data": %s}`, must(json.Marshal(data))), 0)
}

func (h oldHost) writeDailies() {
	type try struct {
		Game, Name, ID, Result string
		Ended                  bool
		Points                 int
	}
	h.writeJSON("daily/guests/secret.json", strings.Repeat("5a", 16))
	for age := range hostDays {
		names := 67
		if age == 0 {
			names = hostNames
		}
		var tries []try
		for number := range names {
			for _, game := range []string{"mines", "penguins", "sirtet"} {
				id := fmt.Sprintf("%020x", h.random.Uint64())
				tries = append(tries, try{game, guestName(number), id, "played", true, h.random.IntN(5000)})
			}
		}
		h.writeJSON("daily/guests/"+daysAgo(age).Format(time.DateOnly)+".json", tries)
	}
}

func (h oldHost) writeScores() {
	type score struct {
		Name, Date string
		Points     int
	}
	type duel struct {
		Name, Opponent, Date string
		Won, Lost            int
	}
	var scores struct{ Best []score }
	var duels struct{ Duels []duel }
	for number := range 10 * hostNames {
		date := daysAgo(h.random.IntN(hostDays)).Format(time.DateOnly)
		scores.Best = append(scores.Best, score{guestName(number), date, 1 + h.random.IntN(5000)})
		duels.Duels = append(duels.Duels, duel{guestName(number), guestName(number + 1 + number/hostNames), date, 2, 1})
	}
	for _, game := range []string{"sirtet", "tetris", "frogger"} {
		h.writeJSON("scores-"+game+".json", map[string]any{"usual": scores})
	}
	h.writeJSON("scores-hexapawn.json", map[string]any{"3x3": duels})
	h.writeJSON("scores-penguins.json", map[string]any{"usual": duels})
}

func (h oldHost) writeGames() {
	for id := range 5000 {
		content := fmt.Sprintf(oldSave, "a", "b", id) + "move 8 5\nmove 3 6\nmove 5 1\n"
		h.write(fmt.Sprintf("finished/ada/hexapawn-%020x.txt", id), content, id%hostDays)
	}
	for id := 5000; id < 5300; id++ {
		content := fmt.Sprintf(oldSave, "a", "b", id) + "move 8 5\n"
		h.write(fmt.Sprintf("unfinished/ada/hexapawn-%020x.txt", id), content, id%hostDays)
	}
	for id := 10_000; id < 20_000; id++ {
		host, other := guestName(id), guestName(id+7)
		seat := []string{"open", "invited " + other, "taken " + other}[id%3]
		content := fmt.Sprintf(oldSave, "a", "b", id) +
			fmt.Sprintf("host %s\nseat 1 taken %[1]s\nseat 2 %s\nturn 1\nmove 8 5\nturn 2\n", host, seat)
		h.write(fmt.Sprintf("shared/hexapawn-%020x.txt", id), content, h.random.IntN(hostDays))
	}
}

// largestHost returns a folder that parlor has imported, and how long that took.
func largestHost(b *testing.B) (dir string, importing time.Duration) {
	h := oldHost{b: b, dir: b.TempDir(), random: rand.New(rand.NewPCG(1, 2))}
	h.writeDailies()
	h.writeScores()
	h.writeGames()
	importing = cpuOf(b, os.DevNull, parlor, []string{"scores", "--data", h.dir})

	// Old releases kept a total where there is now a row for each game.
	db := must(driver.Open(filepath.Join(h.dir, "parlor.db")))
	defer db.Close()
	must(db.Exec(`INSERT INTO results (id, name, game, date, ended, played, won, points, millis, listed)
		SELECT id, name, game, date(), 1, 1, number % 2, 0, 0, 0 FROM games WHERE place = 2`))
	return h.dir, importing
}

// A visit is what a guest asks for and then, by turns, awaits and types.
type visit struct {
	name, command string
	dialogue      [][2]string
}

func (v visit) cpuTime(b *testing.B, data string) time.Duration {
	cmd := exec.Command(parlor, "--ssh", "--name", "ada", "--data", data)
	s := onTerminal(b, cmd, 80, "NO_COLOR=1", "SSH_ORIGINAL_COMMAND="+v.command)
	for _, step := range v.dialogue {
		s.expect(step[0])
		s.send(step[1])
	}
	s.wantExit(0)
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// BenchmarkGrowth visits an empty host and the largest by turns, so that both meet the same noise.
func BenchmarkGrowth(b *testing.B) {
	largest, importing := largestHost(b)
	b.Logf("the import took %v of CPU time", importing)
	empty := b.TempDir()
	game := [][2]string{{"Input ", "8 5\r"}, {"Input ", "3 6\r"}, {"Input ", "5 1\rquit\r"}}
	for _, v := range []visit{
		{"game", "hexapawn --players a,b", game}, // first, so that the empty host has a database
		{"menu", "", [][2]string{{"hexapawn", "quit\r"}}},
		{name: "daily", command: "daily"},
		{name: "who", command: "who"},
		{name: "scores", command: "scores"},
	} {
		b.Run(v.name, func(b *testing.B) {
			var empties, largests []time.Duration
			for b.Loop() {
				empties = append(empties, v.cpuTime(b, empty))
				largests = append(largests, v.cpuTime(b, largest))
			}
			b.ReportMetric(0, "ns/op") // it would count both hosts
			b.ReportMetric(1000*median(largests), "ms")
			b.ReportMetric(median(largests)/median(empties), "times-empty")
		})
	}
}
