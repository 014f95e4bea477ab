//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"parlor/internal/textfile"
)

// BenchmarkLargeFile gives the peak memory for files that are as large as they may be.
func BenchmarkLargeFile(b *testing.B) {
	const (
		board, whole = 1 << 20, textfile.MaxSize
		mines        = "parlor save 1\ngame mines\nseed 1\n"
		tetris       = "parlor save 1\ngame tetris\nseed 1\nmove start\n"
		transcript   = "$ parlor mines\n"
	)
	for _, test := range []struct {
		name, command, head, repeated string
		size                          int
	}{
		{"deal", "sirtet --deal", "", "+\n\n", board},
		{"deal-too-large", "sirtet --deal", "", "+\n\n", whole},
		{"board-blank", "hexapawn --board", "", "\n", board},
		{"board-notes", "mines --board", "", "#\n", board},
		{"save-steps", "--load", mines, "at 0\n", whole},
		{"save-marks", "--load", mines, "move m a1\nmove c a1\n", whole},
		{"save-marks-100x100", "--load", mines + "set size 100\n", "move m a1\nmove c a1\n", whole},
		{"save-buttons", "--load", tetris, "move up\n", whole},
		{"save-most-buttons", "--load", tetris, "move up\n", 8_000_000},
		{"save-long-moves", "--load", tetris, "move up left up right\n", whole},
		{"save-most-turns", "--load", tetris, "move up up up up\n", whole},
		{"save-line", "--load", mines + "move m", " a1", whole},
		{"transcript-short-lines", "check", transcript, "a\n", whole},
		{"transcript-script", "check", transcript, "Input a move: board\n", whole},
		{"transcript-line", "check --ignore-space", transcript, "a ", whole},
	} {
		b.Run(test.name, func(b *testing.B) {
			// A child's peak counts its parent's, so the file is never held whole.
			path := write(b, "file.txt", test.head)
			file := must(os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0))
			chunk := strings.Repeat(test.repeated, 1000)
			for range (test.size - len(test.head)) / len(chunk) {
				must(file.WriteString(chunk))
			}
			file.Close()
			for b.Loop() {
				cmd := exec.Command(parlor, append(strings.Fields(test.command), path)...)
				cmd.Run() // some files are refused
				b.ReportMetric(float64(cmd.ProcessState.ExitCode()), "status")
				b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6, "MB-memory")
			}
		})
	}
}
