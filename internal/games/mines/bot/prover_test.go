package bot

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/mines"
)

func proofAt(t *testing.T, v mines.View, cell rules.Cell, mineCount int) *Proof {
	p := newProver(t.Context(), v)
	return p.prove(p.spot(cell), mineCount)
}

func TestEverySureCellHasAProof(t *testing.T) {
	rulestest.Check(t, func(rt *rapid.T) {
		v := smallGame(rt).View()
		risks, _, _ := Odds(t.Context(), v)
		for cell := range risks.Cells() {
			if risk := risks.At(cell); !v.Tiles.At(cell).Uncovered() && (risk == 0 || risk == 1) {
				proof := proofAt(t, v, cell, int(risk))
				if err := checkProof(v, proof); err != nil || proof.Cell != cell || proof.Mine != (risk == 1) {
					rt.Fatalf("%s: %v", proof.Tell(v), err)
				}
			}
		}
	})
}

func TestProofsInWords(t *testing.T) {
	for _, test := range []struct {
		mines       int
		board, cell string
		want        string
	}{
		{2, "##### 11211", "c1",
			"c1 is safe, by the 1-1 pattern: the 1 at a2 has its mine in a1 or b1. " +
				"That fills the 1 at b2, so c1 is safe"},
		{2, "### 121", "b1",
			"b1 is safe, by the 1-2-1 pattern: the 1 at a2 has its mine in a1 or b1. " +
				"So the 2 at b2 needs one more, at c1. That fills the 1 at c2, so b1 is safe"},
		{3, "##### ##### #121#", "a2",
			"a2 is safe, by the 1-2 pattern: the 2 at c3 has its mines among b2, c2 and d2. " +
				"The 1 at b3 then has at least one mine in b2 or c2, so a2 and a3 are safe"},
		{2, "#### 1221", "a1",
			"a1 is safe, by the 1-2-2-1 pattern: the 1 at d2 has its mine in c1 or d1. " +
				"So the 2 at c2 needs one more, at b1. That fills the 1 at a2, so a1 is safe"},
		{4, "00000 11211 ##### #####", "b3",
			"b3 must be a mine, by the 1-2 pattern: the 1 at d2 has its mine in c3, d3 or e3. " +
				"The 2 at c2 then has at most one mine in c3 or d3, so b3 is a mine"},
	} {
		v := view(test.mines, test.board)
		cell, _ := rules.ParseCell(test.cell)
		risks, _, _ := Odds(t.Context(), v)
		if got := proofAt(t, v, cell, int(risks.At(cell))).Tell(v); got != test.want {
			t.Errorf("%s: got %q", test.board, got)
		}
	}
}

func TestTheCheckerFindsFaults(t *testing.T) {
	v := view(2, "##### 11211")
	cell, _ := rules.ParseCell("c1")
	for fault, spoil := range map[string]func(*Proof){
		"does not follow": func(p *Proof) { p.Steps = p.Steps[1:] },
		"does not settle": func(p *Proof) { p.Mine = true },
		"is not needed":   func(p *Proof) { p.Numbers = append(p.Numbers, rules.Cell{Row: 1, Col: 2}) },
		"total is not":    func(p *Proof) { p.Total = true },
	} {
		proof := proofAt(t, v, cell, 0)
		spoil(proof)
		if err := checkProof(v, proof); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: got %v", fault, err)
		}
	}
}

// Run with -v, it prints the figures of docs/reference/bots.md.
func TestExpertHintsAreSoundAndShort(t *testing.T) {
	longtest.Only(t)
	const firstSeed, games = 9001, 60
	var sure, short, cases, counts, searches int
	for seed := range rules.Seed(games) {
		for p := start(expertSize, expertMines, firstSeed+seed); !p.Over(); {
			v := p.View()
			advice := must(Advise(t.Context(), v))
			p = must(p.Play(advice.Move))
			proof := advice.Proof
			if proof == nil || advice.Move.Action != mines.Uncover {
				continue
			}
			if err := checkProof(v, proof); err != nil {
				t.Fatalf("seed %d: %s: %v", firstSeed+seed, advice.Reason, err)
			}
			has := func(kind StepKind) bool {
				return slices.ContainsFunc(proof.Steps, func(s Step) bool { return s.Kind == kind })
			}
			sure++
			switch {
			case has(Search):
				searches++
			case has(Count):
				counts++
			case has(Clash):
				cases++
			}
			if len(proof.Steps) <= 6 && !has(Search) && !has(Group) {
				short++
			}
		}
	}
	t.Logf("%d sure hints: %d short, %d by cases, %d by the total, %d by search", sure, short, cases, counts, searches)
	if 100*short < 95*sure {
		t.Errorf("only %d of %d proofs are short", short, sure)
	}
}
