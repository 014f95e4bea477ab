package bot

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/mines"
)

// bruteWins returns how many layouts the best play wins, after uncovering a cell.
func bruteWins(size rules.Size, layouts []mines.Layout, first rules.Cell) int {
	var byNumber [9][]mines.Layout
	for _, layout := range layouts {
		if !slices.Contains(layout, first) {
			shown := number(size, layout, first)
			byNumber[shown] = append(byNumber[shown], layout)
		}
	}
	if slices.ContainsFunc(byNumber[:], func(alike []mines.Layout) bool { return len(alike) == len(layouts) }) {
		return 0 // it tells nothing
	}
	wins := 0
	for _, alike := range byNumber {
		wins += bruteBest(size, alike)
	}
	return wins
}

func bruteBest(size rules.Size, layouts []mines.Layout) int {
	if len(layouts) <= 1 {
		return len(layouts)
	}
	best := 0
	for cell := range size.Cells() {
		wins := bruteWins(size, layouts, cell)
		if wins > 0 && bruteRisk(layouts, cell) == 0 {
			return wins
		}
		best = max(best, wins)
	}
	return best
}

func TestEndgameMatchesBruteForce(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := smallGame(t)
		for p.SafeLeft() > 0 {
			v := p.View()
			if proofs, s, o := read(v).prove(t.Context()); len(proofs) == 0 && o.layouts() < 13 {
				layouts := bruteForce(v)
				end, _ := s.playOutBoard(o)
				g := s.guess(o)
				want, got := bruteBest(s.size, layouts), bruteWins(s.size, layouts, s.cell(g.at))
				if end.layouts != len(layouts) || end.wins != want || got != want {
					t.Fatalf("%+v, and the guess wins %d; want %d of %d", end, got, want, len(layouts))
				}
			}
			safe := slices.DeleteFunc(slices.Collect(v.Tiles.Cells()), func(c rules.Cell) bool { return p.Mined(c) || p.At(c).Uncovered() })
			p = peek(p, safe[:1])
		}
	})
}

func TestPlayGuessesAsAdviseDoes(t *testing.T) {
	longtest.Only(t)
	guesses := func(p mines.Position, choose func(mines.View) mines.Move) (cells []rules.Cell) {
		for !p.Over() {
			move := choose(p.View())
			if risk, _, _ := Odds(t.Context(), p.View()); move.Action == mines.Uncover && risk.At(move.Cells[0]) > 0 {
				cells = append(cells, move.Cells...)
			}
			p = must(p.Play(move))
		}
		return cells
	}
	for seed := range rules.Seed(10) {
		p := start(rules.Size{Width: 16, Height: 12}, 44, seed)
		batched := guesses(p, func(v mines.View) mines.Move { return nextMove(t.Context(), v) })
		advised := guesses(p, func(v mines.View) mines.Move { return must(Advise(t.Context(), v)).Move })
		if !slices.Equal(batched, advised) {
			t.Errorf("seed %d: Play guesses %v, but Advise %v", seed, batched, advised)
		}
	}
}

func TestPlayWinsMostBeginnerGames(t *testing.T) {
	wins := 0
	for seed := range rules.Seed(300) {
		if must(Play(t.Context(), start(rules.Size{Width: 9, Height: 9}, 10, seed))) {
			wins++
		}
	}
	if wins < 285 {
		t.Errorf("won %d of 300", wins)
	}
}

func BenchmarkPlayExpert(b *testing.B) {
	for seed := rules.Seed(0); b.Loop(); seed++ {
		must(Play(b.Context(), start(expertSize, expertMines, seed)))
	}
}
