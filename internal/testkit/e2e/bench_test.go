//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const shortGame = "8 5\n3 6\n5 1\n"

func write(b *testing.B, name, content string) string {
	path := filepath.Join(b.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}

// timed runs a command with a file as its input, and drops its output.
func timed(b *testing.B, input string, command ...string) time.Duration {
	cmd := exec.Command(command[0], command[1:]...)
	file := must(os.Open(input))
	defer file.Close()
	cmd.Stdin = file
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(start)
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds()
}

// procValue returns the first number after a label in a file about a process.
func procValue(pid int, file, label string) float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file)))), label)
	return must(strconv.ParseFloat(strings.Fields(rest)[0], 64))
}

// The two programs take turns, so that both meet the same noise.
func BenchmarkPipedGame(b *testing.B) {
	empty, script := filepath.Join(b.TempDir(), "empty"), write(b, "script", shortGame)
	if err := build(empty, write(b, "main.go", "package main\nfunc main() {}\n")); err != nil {
		b.Fatal(err)
	}
	var games, empties []time.Duration
	for b.Loop() {
		games = append(games, timed(b, script, parlor, "hexapawn", "--players", "a,b"))
		empties = append(empties, timed(b, script, empty))
	}
	c := converse(b, "hexapawn", "--players", "a,b")
	for line := range strings.Lines(shortGame) {
		c.say(strings.TrimSpace(line))
	}
	b.ReportMetric(median(games)/median(empties), "times-empty")
	b.ReportMetric(procValue(c.cmd.Process.Pid, "status", "VmHWM:")*1024/1e6, "MB-memory")
	b.ReportMetric(float64(must(os.Stat(parlor)).Size())/1e6, "MB-binary")
}

func BenchmarkScript(b *testing.B) {
	const lines = 400_000
	script := strings.Repeat(shortGame+"new\n", lines/40)
	short, long := write(b, "short", script), write(b, "long", strings.Repeat(script, 10))
	var shorts, longs []time.Duration
	for b.Loop() {
		shorts = append(shorts, timed(b, short, parlor, "hexapawn", "--players", "a,b"))
		longs = append(longs, timed(b, long, parlor, "hexapawn", "--players", "a,b"))
	}
	c := converse(b, "hexapawn", "--players", "a,b")
	for line := range strings.Lines(script) {
		c.say(strings.TrimSpace(line))
	}
	b.ReportMetric(procValue(c.cmd.Process.Pid, "status", "VmHWM:")*1024/1e6, "MB-memory")
	b.ReportMetric(lines/median(longs), "lines/s")
	b.ReportMetric(median(longs)/median(shorts), "times-a-tenth")
}

func BenchmarkCheck1000(b *testing.B) {
	dir := b.TempDir()
	for n, each := 0, len(must(filepath.Glob("../../../transcripts/*/*.txt"))); n < 1000; n += each {
		if err := os.CopyFS(filepath.Join(dir, strconv.Itoa(n)), os.DirFS("../../../transcripts")); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		timed(b, os.DevNull, parlor, "check", dir)
	}
}

// cpuTime returns how long all the threads of a process have run, in nanoseconds.
func cpuTime(pid int) (total float64) {
	for _, thread := range must(os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))) {
		total += procValue(pid, "task/"+thread.Name()+"/schedstat", "")
	}
	return total
}

func BenchmarkIdleScreen(b *testing.B) {
	s := onTerminal(b, exec.Command(parlor, "tetris"), 80)
	s.expect("Enter to start")
	s.send("\rp")
	s.expect("PAUSED")
	time.Sleep(time.Second)
	bytes, cpu := len(s.text()), cpuTime(s.cmd.Process.Pid)
	for b.Loop() {
		time.Sleep(3 * time.Second)
	}
	b.ReportMetric(float64(len(s.text())-bytes)/b.Elapsed().Seconds(), "bytes/s")
	b.ReportMetric((cpuTime(s.cmd.Process.Pid)-cpu)/1e3/b.Elapsed().Seconds(), "CPU-us/s")
}

// A frame is drawn for each key of the bot's first 60 pieces, and for each tick meanwhile.
func BenchmarkTetrisFrame(b *testing.B) {
	played, _ := converse(b, "tetris", "--seed", "1").say("auto 61")
	var keys []string
	for word := range strings.FieldsSeq(strings.Join(played.Played[1:], " ")) {
		if count, err := strconv.Atoi(word); err == nil {
			keys = append(keys, slices.Repeat(keys[len(keys)-1:], count-1)...)
		} else {
			keys = append(keys, map[string]string{"left": "a", "right": "d", "down": "s", "action": " ", "tick": "w"}[word])
		}
	}
	for b.Loop() {
		data := b.TempDir()
		s := onTerminal(b, exec.Command(parlor, "tetris", "--seed", "1", "--data", data), 80)
		s.expect("Enter to start")
		s.send("\r")
		time.Sleep(100 * time.Millisecond)
		before := len(s.text())
		worst := 0
		for i, key := range keys {
			if key == "s" && i > 0 && keys[i-1] == "s" {
				time.Sleep(200 * time.Millisecond) // or it would be taken for a held key
			}
			sent := len(s.text())
			s.send(key)
			time.Sleep(50 * time.Millisecond)
			worst = max(worst, len(s.text())-sent)
		}
		frames := len(converse(b, "tetris", "--resume", "--data", data).history()) - 1
		b.ReportMetric(float64(len(s.text())-before)/float64(frames), "bytes/frame")
		b.ReportMetric(float64(worst), "worst-bytes/frame")
	}
}
