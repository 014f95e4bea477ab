//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"
)

// The time runs from Enter at one terminal until the other shows the move.
func BenchmarkSharedMove(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var delays []time.Duration
	for b.Loop() {
		data := b.TempDir()
		ada := atTerminal(b, "ada", data, "hexapawn --shared --size 8")
		ada.expect("join ada")
		bob := atTerminal(b, "bob", data, "join")
		bob.expect("Waiting for ada")
		move := func(mover, other *terminal, from, to int) {
			mover.expect(movePrompt)
			time.Sleep(time.Duration(random.IntN(100)) * time.Millisecond) // so as not to fall in step with the reader
			line, start := fmt.Sprint(from, to), time.Now()
			mover.send(line + "\r")
			other.expect("plays " + line)
			delays = append(delays, time.Since(start))
		}
		for i := range 16 {
			column, advance := i%8, i/8*8
			move(ada, bob, 57+column-advance, 49+column-advance)
			move(bob, ada, 1+column+advance, 9+column+advance)
		}
	}
	b.ReportMetric(median(delays)*1000, "ms-median")
	b.ReportMetric(slices.Max(delays).Seconds()*1000, "ms-worst")
	b.ReportMetric(float64(len(delays)), "moves")
}

func BenchmarkSharedWait(b *testing.B) {
	data := b.TempDir()
	converse(b, as("ada", data, "hexapawn --shared")...)
	waiting := map[string]*terminal{}
	for name, words := range map[string]string{"prompt": "join", "screen": "join --screen", "watcher": "watch ada"} {
		waiting[name] = atTerminal(b, "bob", data, words)
		waiting[name].expect("ada")
	}
	time.Sleep(time.Second)
	before := map[string]float64{}
	for name, s := range waiting {
		before[name] = cpuTime(s.cmd.Process.Pid)
	}
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	for name, s := range waiting {
		b.ReportMetric(100*(cpuTime(s.cmd.Process.Pid)-before[name])/float64(b.Elapsed()), "%core-"+name)
	}
}

// It fails if any of the 100 processes is told of a move too few or too many.
func BenchmarkShared50Games(b *testing.B) {
	const games, words = 50, "hexapawn --size 8"
	want := playAlone(b, words+" --players a,b")
	for b.Loop() {
		data := b.TempDir()
		var all sync.WaitGroup
		for i := range games {
			all.Go(func() { playTogether(b, data, fmt.Sprint("host", i), fmt.Sprint("guest", i), words, want) })
		}
		all.Wait()
		results := scores(b, data)
		for i := range games {
			wantOneResult(b, results, fmt.Sprint("host", i), fmt.Sprint("guest", i))
		}
	}
	b.ReportMetric(float64(games*len(want)), "moves/op")
}
