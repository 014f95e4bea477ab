//go:build unix

package program

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"parlor/internal/games"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

func ownTime() time.Duration {
	var used syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &used)
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkProgramMove plays against a program that does no more than read and answer. Its
// own-µs/op is this process's CPU time for a move: the question, both pipes and the move
// itself. Its median-µs is by the wall clock, and so has the program's time too. One program
// plays every seat of every game, so that starting it is left out.
func BenchmarkProgramMove(b *testing.B) {
	for _, kind := range games.All {
		b.Run(kind.Name, func(b *testing.B) {
			player := newPlayer(b, time.Minute, "spread")
			g := begin(kind.Name)
			rulestest.Must(player.Move(b.Context(), g.View()))
			var took []time.Duration
			began := ownTime()
			for seed := rules.Seed(0); b.Loop(); seed++ {
				if g.Over() {
					g = rulestest.Must(kind.Begin(kind.ForProgram(kind.NewSetup(seed))))
				}
				asked := time.Now()
				if err := g.Play(rulestest.Must(player.Move(b.Context(), g.View()))); err != nil {
					b.Fatal(err)
				}
				took = append(took, time.Since(asked))
			}
			b.ReportMetric(float64((ownTime()-began).Microseconds())/float64(b.N), "own-µs/op")
			slices.Sort(took)
			b.ReportMetric(float64(took[len(took)/2].Microseconds()), "median-µs")
		})
	}
}
