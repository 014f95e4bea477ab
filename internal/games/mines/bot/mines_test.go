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
			"d3 is safe, by the 1-1 pattern: the 1 at c1 has its mine in d1 or d2. " +
				"That fills the 1 at c2, so d3 is safe"},
		{5, "001## 001## 1111# ##3## #####", "u e1",
			"e1 is safe: the numbers at c1, a3, c3, d3 and c4 have 5 mines between them. " +
				"That accounts for the field's 5 mines, so none is left for e1"},
		{5, "001#1 001#2 1111# ##321 #####", "u d2",
			"d2 is safe: the 1 at c1 has its mine in d1 or d2. So the 2 at e2 needs one more, at e3. " +
				"That fills the 1 at d3, so d2 is safe"},
		{5, "001#1 00122 1111# 2#321 ###1#", "u a5",
			"a5 is safe: the 3 at c4 has its mines at b4, b5 and c5, its only covered cells. " +
				"The 2 at a4 then has mines at b4 and b5, so a5 is safe"},
		{5, "001#1 00122 1111# 2#321 2##10", "m d1 e3 b4 b5 c5",
			"every cell that is still covered is a mine"},
		{5, "0001# 0001# 00011 1223# #####", "u e2",
			"e2 is a guess with a risk of 33%: it can win 1 of the 3 arrangements left, and no cell wins more"},
		{5, "002#2 002#2 12332 ##### 12###", "u c5",
			"c5 is safe: the 2 at b3 has its mines among a4, b4 and c4. That fills the 2 at b5, so c5 is safe"},
		{5, "002## 002## 00122 01221 01##1", "u e1",
			"e1 is safe: the 2 at c2 has its mines at d1 and d2, its only covered cells. " +
				"The 2 at d3 then has a mine at d2, so e2 is a mine. " +
				"The 2 at c4 has its mines at c5 and d5, its only covered cells. " +
				"So the field has mines at d1, d2, e2, c5 and d5. " +
				"That accounts for the field's 5 mines, so none is left for e1"},
		{5, "001#1 001#1 11222 ##3## 2###2", "u c5",
			"c5 is safe: suppose that c5 is a mine. The 1 at a3 has its mine in a4 or b4. " +
				"So the 2 at a5 needs one more, at b5. " +
				"The 3 at c4 then has mines at c5 and b5, which leaves one mine in b4, d4 or d5. " +
				"The 2 at c3 then has at most one mine in b4 or d4, so d2 is a mine. " +
				"The 2 at c3 has its mines among d2, b4 and d4. " +
				"The 3 at c4 then has mines at c5 and b5, and at least one mine in b4 or d4, so d5 is safe. " +
				"So the 2 at e5 has mines at d4 and e4. " +
				"But the 2 at d3 then has mines at d2, d4 and e4, which is too many, so c5 is safe"},
		{9, "0001#### 0002#### 1112#### ##2##### ########", "u a4",
			"a4 is a guess with a risk of 22%: nothing is sure to be safe, and it is among the safest"},
		{9, "0001#### 0002#### 1112#### 3#22#### ##21####", "u e1",
			"e1 is a guess with a risk of 50%: waiting cannot make this guess any better"},
		{9, "#101#### #102#### 1113#### ##2##### ########", "u e1",
			"e1 is a guess with a risk of 18%: the lowest risk is 15%, but this cell is likely to leave better moves"},
		{5, "001#1 001F2 1111# ##321 #####", "c d2",
			"the mark must go, since d2 is safe: the 1 at c1 has its mine in d1 or d2. " +
				"So the 2 at e2 needs one more, at e3. That fills the 1 at d3, so d2 is safe"},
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
