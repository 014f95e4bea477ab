package contest

import (
	"os/exec"
	"slices"
	"testing"
	"time"

	"parlor/internal/course/child"
	"parlor/rules"
)

// BenchmarkTurn reports the median time of an entrant's turn on a 10x10 board,
// and as own-ms how much longer that is than to start the entrant and wait for it.
func BenchmarkTurn(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	c := config(honest("ada", ""), "random")
	c.Size = rules.Size{Width: 10, Height: 10}
	sandbox, err := child.NewSandbox(c.Policy)
	must(err)
	defer sandbox.Close()
	m := match{Config: c, sandbox: sandbox}
	players, _, err := m.enter(b.Context())
	must(err)
	folder, err := sandbox.NewFolder()
	must(err)
	call := append(slices.Clone(players[0].command), "phase=placement", "penguins=2", stateFile, stateFile)
	beginning, err := m.begin(0, players)
	must(err)
	entrant := m.newEntrant(players[0], 0, 2)
	defer entrant.close()

	var bare, refereed []time.Duration
	for b.Loop() {
		must(folder.Put(stateFile, []byte(beginning.Setup.Start)))
		cmd := exec.Command(call[0], call[1:]...)
		cmd.Dir = folder.Path()
		began := time.Now()
		must(cmd.Run())
		bare = append(bare, time.Since(began))

		began = time.Now()
		_, err := entrant.Move(b.Context(), beginning.Game.View())
		must(err)
		refereed = append(refereed, time.Since(began))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(medianMilliseconds(refereed), "ms/turn")
	b.ReportMetric(medianMilliseconds(refereed)-medianMilliseconds(bare), "own-ms/turn")
}

func medianMilliseconds(times []time.Duration) float64 {
	slices.Sort(times)
	return 1000 * times[len(times)/2].Seconds()
}
