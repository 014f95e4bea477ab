//go:build unix

package grade

import (
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

// BenchmarkClass marks 300 students on 40 tests, each with a board, and compares
// that with only starting their programs, with no folder, input or output. Each
// program is cat, so that hardly any of the time is a student's. The two take
// turns, 30 students at a time, so that both meet the same load on the machine.
func BenchmarkClass(b *testing.B) {
	const groups, students, tests = 10, 30, 40
	cat, err := exec.LookPath("cat")
	if err != nil {
		b.Skip(err)
	}
	files := map[string]string{}
	for i := range tests {
		files[fmt.Sprintf("tests/%d/test.txt", i)] = "# A topic.\n# points: 2\n$ parlor shout board.txt\n" + dialogue
		files[fmt.Sprintf("tests/%d/board.txt", i)] = fmt.Sprintln("board", i)
	}
	for i := range groups * students {
		files[fmt.Sprintf("class%d/%d/answer", i/students, i%students)] = dialogue
	}
	inFolder(b, files)
	var starting, marking time.Duration
	for b.Loop() {
		for group := range groups {
			o := Options{Class: fmt.Sprint("class", group), Programs: []string{cat + " {student}/answer"}, CSV: "marks.csv"}
			began := time.Now()
			var starts errgroup.Group
			starts.SetLimit(runtime.GOMAXPROCS(0))
			for i := range students * tests {
				program := exec.Command(cat, fmt.Sprintf("%s/%d/answer", o.Class, i/tests))
				// As in marking, since a busy Linux shares its cores out by session.
				program.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
				starts.Go(program.Run)
			}
			if err := starts.Wait(); err != nil {
				b.Fatal(err)
			}
			starting += time.Since(began)
			began = time.Now()
			if passed, err := Run(b.Context(), []string{"tests"}, o, shouter, io.Discard, io.Discard); !passed {
				b.Fatal("not everybody passed:", err)
			}
			marking += time.Since(began)
		}
	}
	b.ReportMetric(marking.Seconds()/float64(b.N), "s/class")
	b.ReportMetric(float64(marking)/float64(starting), "x-starting")
}
