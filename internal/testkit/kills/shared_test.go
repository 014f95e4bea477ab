//go:build linux && (amd64 || arm64)

package kills

import (
	"strings"
	"testing"
	"time"
)

const day = 24 * time.Hour

var oneHexapawn = model{"shared": {"hexapawn"}}

func TestOpeningASharedGame(t *testing.T) {
	const open = "ada hexapawn --shared --players ada,bob"
	newFolder(t).atEachKill(victim{line: open}, func(f folder, _ string) {
		if !strings.Contains(f.run("ada games"), "hexapawn") {
			f.run(open)
		}
		f.run("bob join")
		f.want(oneHexapawn, waiting("ada", 1, "hexapawn"), waiting("bob", 1, "hexapawn"))
		f.wantFiles("shared/*.txt", 1)
	})
}

func TestJoining(t *testing.T) {
	start := newFolder(t)
	start.run("ada hexapawn --shared", "8 5")
	start.atEachKill(victim{line: "bob join"}, func(f folder, _ string) {
		f.wantIn(f.run("bob join"), "after 1 move")
		f.want(oneHexapawn, waiting("ada", 1, "hexapawn"), waiting("bob", 1, "hexapawn"))
	})
}

func TestLosingASeatToAnother(t *testing.T) {
	start := newFolder(t)
	start.run("ada hexapawn --shared", "8 5")
	start.atEachKill(victim{line: "bob join"}, func(f folder, _ string) {
		seated, other := "bob", "cy"
		if strings.Contains(f.run("cy join"), "after 1 move") {
			seated, other = other, seated
		}
		f.wantIn(f.run(seated+" games"), "hexapawn")
		if games := f.run(other + " games"); strings.Contains(games, "hexapawn") {
			f.Errorf("%s has no seat, but lists:\n%s", other, games)
		}
	})
}

// answered has a game of ada and bob, in which ada is to move.
func answered(t *testing.T) folder {
	f := newFolder(t)
	f.run("ada hexapawn --shared --players ada,bob", "8 5")
	f.run("bob join", "1 4")
	return f
}

// moveOn lets people see how their game ended, and then open another, which
// clears away what a kill left of the last. They call that one off.
func (f folder) moveOn(names ...string) {
	for _, name := range names {
		f.run(name + " join")
	}
	for _, name := range names {
		f.run(name+" hexapawn --shared", "cancel")
	}
}

func (f folder) wantBobsWin() {
	f.Helper()
	f.moveOn("ada", "bob")
	f.want(table("hexapawn"), beat("bob", "ada", "hexapawn"), lost("ada", "hexapawn"),
		shelved("ada", 1, "hexapawn", 3), shelved("bob", 1, "hexapawn", 3))
	f.wantFiles("shared/*.txt", 0)
}

func TestResigning(t *testing.T) {
	answered(t).atEachKill(victim{line: "ada join", script: "resign\n"}, func(f folder, _ string) {
		f.run("ada join", "resign")
		f.wantBobsWin()
	})
}

func TestSeeingTheEndLast(t *testing.T) {
	start := answered(t)
	start.run("ada join", "resign")
	start.atEachKill(victim{line: "bob join"}, func(f folder, _ string) { f.wantBobsWin() })
}

func TestClaiming(t *testing.T) {
	start := answered(t)
	start.age("shared/*.txt", 8*day)
	start.atEachKill(victim{line: "bob claim"}, func(f folder, _ string) {
		f.run("bob claim")
		f.wantBobsWin()
	})
}

func TestTheThirdOfThreeResigning(t *testing.T) {
	start := newFolder(t)
	start.run("ada penguins --shared --size 6 --players ada,bob,cy")
	start.run("bob join")
	start.run("cy join")
	start.atEachKill(victim{line: "cy resign"}, func(f folder, _ string) {
		f.run("cy resign")
		f.moveOn("ada", "bob", "cy")
		f.want(table("penguins"), beat("ada", "cy", "penguins"), beat("bob", "cy", "penguins"), lost("cy", "penguins"),
			shelved("ada", 1, "penguins", 1), shelved("bob", 1, "penguins", 1), shelved("cy", 1, "penguins", 1))
		f.wantFiles("shared/*.txt", 0)
	})
}

func TestExpiring(t *testing.T) {
	start := newFolder(t)
	start.run("ada hexapawn --shared --players ada,bob", "8 5")
	start.age("shared/*.txt", 31*day)
	start.atEachKill(victim{line: "ada games"}, func(f folder, _ string) {
		f.wantIn(f.run("ada games"), "expired")
		f.moveOn("ada")
		f.want(shelved("ada", 1, "hexapawn", 1))
		f.wantFiles("shared/*.txt", 0)
	})
}

func TestMakingWay(t *testing.T) {
	start := newFolder(t)
	want := []model{shelved("ada", 1, "hexapawn", 0), waiting("ada", 11, "penguins"), {"shared": {"penguins"}, "seats": {"open"}}}
	for number := 1; number <= 10; number++ {
		start.run("ada hexapawn --shared --restricted")
		if number > 1 {
			want = append(want, waiting("ada", number, "hexapawn"), oneHexapawn, model{"seats": {"open"}})
		}
	}
	const open = "ada penguins --shared --restricted"
	start.atEachKill(victim{line: open}, func(f folder, _ string) {
		if !strings.Contains(f.run("ada games"), "penguins") {
			f.run(open)
		}
		f.run("bob hexapawn --shared", "cancel")
		f.want(want...)
		f.wantFiles("shared/*.txt", 10)
	})
}
