//go:build linux

package e2e

import (
	"flag"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

var against = flag.String("against", "", "another parlor, for the benchmarks to compare with")

// scripts holds one round of each game: moves, refused lines, an undo and a new game.
var scripts = []struct{ command, round string }{
	{"sirtet", "0 1 6; 1 0 3; 2 7 3; 0 7 2; 2 1 6; 2 2 2; 1 0 0; 0 1 1; undo; 0 1 1; 1 1 0; 2 1 3; 0 3; 0 3 0; " +
		"1 0 1; 2 2 3; 0 6 1; 1 6 3; 2 5 0"},
	{"mines", "u c3; u g5; u g6; u h7; u c3; u b7; u e7; m a9; c a9; d8; u; undo; u d8; u c8; u; u e8; u c9; u d9; u i5"},
	{"tetris", "left; start; left down; left 4 down; action 2 left 3 down; right; tick; right; down; undo; down; down; " +
		"action down; jump; right 3 down; action 3 right 2 down; tick 3; action right 3 down; action right 3 down"},
	{"frogger", "up; start; tick up; tick up; tick; up; tick up; undo; tick up; tick up; tick up; jump; tick up; " +
		"tick 2 up; tick up; tick up; left; right; tick up"},
	{"hexapawn --players a,b", "8 5; 3 5; 7 5; 1 7; 1 4; undo; 1 4; 9 6; 4 7; new --seed 1; 8 5; 3 6; what; 5 1"},
	{"penguins --players a,b", "g7; f3; g7; f5; g4; f5 d5; f3 c3; g7 h7; undo; g7 h7; c3; c6; h7 h1; g4; h4; what; " +
		"h1 h2; c6 d6; d5 d4"},
}

// cpuOf runs a command with a file as its input, and returns the CPU time that it took.
func cpuOf(b *testing.B, input, program string, args []string) time.Duration {
	file := must(os.Open(input))
	defer file.Close()
	cmd := exec.Command(program, args...)
	cmd.Stdin = file
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// BenchmarkScripts pipes a long script into each game. With -against, the two
// programs take turns, so that both meet the same noise.
func BenchmarkScripts(b *testing.B) {
	for _, script := range scripts {
		args := strings.Fields(script.command + " --seed 1")
		round := strings.ReplaceAll(script.round, "; ", "\n") + "\nnew --seed 1\n"
		b.Run(args[0]+"/text", func(b *testing.B) { benchmarkScript(b, round, args) })
		b.Run(args[0]+"/json", func(b *testing.B) { benchmarkScript(b, round, append(args, "--json")) })
	}
}

func benchmarkScript(b *testing.B, round string, args []string) {
	const rounds = 1500
	input := write(b, "script", strings.Repeat(round, rounds))
	lines := float64(rounds * strings.Count(round, "\n"))
	var ours, theirs []time.Duration
	for b.Loop() {
		ours = append(ours, cpuOf(b, input, parlor, args))
		if *against != "" {
			theirs = append(theirs, cpuOf(b, input, *against, args))
		}
	}
	b.ReportMetric(0, "ns/op") // it would count both programs
	b.ReportMetric(lines/median(ours), "lines/s")
	if *against != "" {
		b.ReportMetric(median(theirs)/median(ours), "times-as-fast")
	}
}
