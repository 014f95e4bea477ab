package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/mines"
)

func TestAdvice(t *testing.T) {
	for _, test := range []struct {
		mines               int
		board, move, reason string
	}{
		{5, "001## 001## 111## ##### #####", "u d3",
			"d3 is safe: the 1 at c1 puts a mine at d1 or d2, which completes the 1 at c2"},
		{5, "001## 001## 1111# ##3## #####", "u e1",
			"e1 is safe: a mine there would fit the numbers, but not the total of 5 mines"},
		{5, "001#1 001#2 1111# ##321 #####", "u d2",
			"d2 is safe: the 1 at c1 already touches the mine at d1"},
		{5, "001#1 00122 1111# 2#321 ###1#", "u a5",
			"a5 is safe: the 2 at a4 already touches the mines at b4 and b5"},
		{5, "001#1 00122 1111# 2#321 2##10", "m d1 e3 b4 b5 c5",
			"every cell that is still covered is a mine"},
		{5, "0001# 0001# 00011 1223# #####", "u e2",
			"e2 is a guess with a risk of 33%: it can win 1 of the 3 arrangements left, and no cell wins more"},
		{5, "002#2 002#2 12332 ##### 12###", "u c5",
			"c5 is safe: the 2 at b3 puts 2 mines among a4, b4 and c4, which completes the 2 at b5"},
		{5, "002## 002## 00122 01221 01##1", "u e1",
			"e1 is safe: the numbers already account for every mine"},
		{5, "001#1 001#1 11222 ##3## 2###2", "u c5",
			"c5 is safe: no arrangement of mines that fits all the numbers has one there"},
		{9, "0001#### 0002#### 1112#### ##2##### ########", "u a4",
			"a4 is a guess with a risk of 22%: nothing is sure to be safe, and it is among the safest"},
		{9, "0001#### 0002#### 1112#### 3#22#### ##21####", "u e1",
			"e1 is a guess with a risk of 50%: waiting cannot make this guess any better"},
		{9, "#101#### #102#### 1113#### ##2##### ########", "u e1",
			"e1 is a guess with a risk of 18%: the lowest risk is 15%, but this cell is likely to leave better moves"},
		{5, "001#1 001F2 1111# ##321 #####", "c d2",
			"the mark must go, since d2 is safe: the 1 at c1 already touches the mine at d1"},
		{0, "#### #### #### ####", "u a1",
			"a1 is safe: this board has no mines"},
	} {
		if got := must(Advise(t.Context(), view(test.mines, test.board))); got.Move.String() != test.move || got.Reason != test.reason {
			t.Errorf("%s: got %q, %q; want %q, %q", test.board, got.Move, got.Reason, test.move, test.reason)
		}
	}
}

func TestAdviceTakesNoNeedlessRisk(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := smallGame(t)
		if p.SafeLeft() == 0 {
			return
		}
		layouts, advice := bruteForce(p.View()), must(Advise(t.Context(), p.View()))
		if want := bruteRisk(layouts, advice.Move.Cells[0]); !sameChance(advice.Risk, want) || want == 1 || advice.Estimate {
			t.Fatalf("%+v, but the risk is %v", advice, want)
		}
		for cell := range p.Size().Cells() {
			if advice.Risk > 0 && !p.At(cell).Uncovered() && bruteRisk(layouts, cell) == 0 {
				t.Fatalf("%+v, but %s is safe", advice, cell)
			}
		}
	})
}

func TestLayoutsThatLookAlikeGetTheSameAdvice(t *testing.T) {
	rulestest.Check(t, func(t *rapid.T) {
		p := smallGame(t)
		layout := rapid.SampledFrom(bruteForce(p.View())).Draw(t, "twin")
		seen := slices.DeleteFunc(slices.Collect(p.Size().Cells()), func(c rules.Cell) bool { return !p.At(c).Uncovered() })
		twin := peek(given(p.Size(), layout), seen)
		if diff := cmp.Diff(must(Advise(t.Context(), p.View())), must(Advise(t.Context(), twin.View()))); diff != "" {
			t.Fatal(diff)
		}
	})
}

// follow plays by the advice, and returns the end and the advice that uncovered.
func follow(t rapid.TB, p mines.Position) (mines.Position, []Advice) {
	var uncoverings []Advice
	for moves := 0; !p.Over(); moves++ {
		advice := must(Advise(context.Background(), p.View()))
		next, err := p.Play(advice.Move)
		if err != nil || moves > 2*p.Size().Area() || len(advice.Move.String()) >= 4000 {
			t.Fatalf("move %d, %+v: %v", moves, advice, err)
		}
		if _, lost := next.Blast(); lost && advice.Risk == 0 {
			t.Fatalf("%+v lost", advice)
		}
		if advice.Move.Action == mines.Uncover {
			uncoverings = append(uncoverings, advice)
		}
		p = next
	}
	return p, uncoverings
}

func TestMarksDoNotMislead(t *testing.T) {
	longtest.Only(t)
	rulestest.Check(t, func(t *rapid.T) {
		plain := smallGame(t)
		marked := plain
		for _, cell := range rapid.SliceOfN(rapid.SampledFrom(slices.Collect(plain.Size().Cells())), 4, 20).Draw(t, "marks") {
			action := rapid.SampledFrom([]mines.Action{mines.Mark, mines.Suspect}).Draw(t, "action")
			if next, err := marked.Play(mines.Move{Action: action, Cells: []rules.Cell{cell}}); err == nil {
				marked = next
			}
		}
		_, want := follow(t, plain)
		_, got := follow(t, marked)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestBoardsOfOneKindAreWon(t *testing.T) {
	for _, symbol := range []string{".", "*"} {
		p := must(mines.Parse(strings.Repeat(strings.Repeat(symbol, 100)+"\n", 100), false))
		if end, _ := follow(t, p); !end.Won() || !must(Play(t.Context(), p)) {
			t.Errorf("a board of %s was lost", symbol)
		}
	}
}

func TestAnEstimateSaysSo(t *testing.T) {
	v := view(240, strings.Repeat(strings.Repeat("#", 41)+" #"+strings.Repeat("2#", 20)+" ", 15)+strings.Repeat("#", 41))
	if advice := must(Advise(t.Context(), v)); !advice.Estimate || advice.Risk == 0 || !strings.Contains(advice.Reason, "about") {
		t.Errorf("%+v", advice)
	}
}

func BenchmarkAdviseOnTheLargestBoard(b *testing.B) {
	size := rules.Size{Width: 100, Height: 100}
	p := must(start(size, 1250, 1).Play(uncovering(rules.Cell{})))
	p = peek(p, slices.Collect(size.Cells())[:size.Area()/2])
	for v := p.View(); b.Loop(); {
		must(Advise(b.Context(), v))
	}
}
