//go:build unix

package reference_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/testkit/rulestest"
)

// BenchmarkPythonPlayer marks the Python starter with all three ideas put into it, from testdata.
func BenchmarkPythonPlayer(b *testing.B) {
	needTool(b, "python3")
	for game := range worth {
		b.Run(game, func(b *testing.B) {
			dir := assign(b, game, *firstSeed)
			starter := string(rulestest.Must(os.ReadFile(filepath.Join(dir, "starter", "player.py"))))
			ideas := string(rulestest.Must(os.ReadFile(filepath.Join("testdata", game+".py"))))
			player := filepath.Join(b.TempDir(), "player.py")
			source := strings.Replace(starter, "def main", ideas+"\n\ndef main", 1)
			if err := os.WriteFile(player, []byte(source), 0o666); err != nil {
				b.Fatal(err)
			}
			before := cpuTime()
			for b.Loop() {
				b.ReportMetric(float64(mark(b, dir, "python3", player)), "points")
			}
			b.ReportMetric((cpuTime()-before).Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}

// cpuTime is that of this process and of all that it has started.
func cpuTime() (sum time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var used syscall.Rusage
		syscall.Getrusage(who, &used)
		sum += time.Duration(used.Utime.Nano() + used.Stime.Nano())
	}
	return sum
}
