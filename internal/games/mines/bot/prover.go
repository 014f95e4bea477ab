package bot

import (
	"cmp"
	"context"
	"slices"

	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/mines"
)

const (
	// mostProofWork bounds the search for a proof, in the bot's steps.
	mostProofWork = 3_000_000
	// mostNearby is how many numbers a short proof is looked for among.
	mostNearby = 120
	// mostInCases is the most numbers that are worth taking through cases.
	mostInCases = 24
	// mostCandidates is how many safe cells are tried for the shortest proof by cases.
	mostCandidates = 6
)

// A prover finds proofs that a person can follow, for cells that the solver is sure of.
type prover struct {
	*field  // as it is seen, with nothing settled
	ctx     context.Context
	view    mines.View
	scratch *field
	solver  *solver
	work    int
}

func newProver(ctx context.Context, v mines.View) *prover {
	f := read(v)
	return &prover{field: f, ctx: ctx, view: v, scratch: new(field), solver: newSolver(ctx, f)}
}

func (p *prover) tired() bool { return p.work > mostProofWork || p.ctx.Err() != nil }

// easiest returns the shortest proof that it finds of any safe cell. Some must be known.
func (p *prover) easiest(known []finding) *Proof {
	known = lists.Filter(slices.Values(known), func(f finding) bool { return f.rule == known[0].rule })
	safe := lists.Map(known, func(f finding) spot { return f.safe })
	if known[0].rule == noMinesLeft || known[0].rule == countOfMines {
		return p.prove(safe[0], 0)
	}
	p.scratch.copyFrom(p.field)
	p.scratch.minesLeft = unknownTotal
	p.scratch.settleAll()
	further := lists.Filter(slices.Values(p.solver.spots), func(at spot) bool { return p.scratch.status[at] == open })
	if found := p.derive(p.linked(slices.Concat(safe, further), mostNearby), nil, (*fact).allSafe); found != nil {
		return p.tidy(p.direct(found, p.spotsOf(found.at, found.cells)[0]))
	}
	proofs := lists.Map(safe[:min(len(safe), mostCandidates)], func(at spot) *Proof {
		p.work = 0
		return p.prove(at, 0)
	})
	return slices.MinFunc(proofs, func(a, b *Proof) int { return cmp.Compare(a.length(), b.length()) })
}

// length counts a search as longer than any argument.
func (p *Proof) length() int {
	if p.Steps[0].Kind == Search {
		return mostProofWork
	}
	return len(p.Steps)
}

// prove returns the proof that a spot holds so many mines, which it must be sure to.
func (p *prover) prove(at spot, mines int) *Proof {
	opposite := suppose(at, 1-mines)
	numbers := p.linked([]spot{at}, len(p.status))
	if proof := p.argue(numbers[:min(len(numbers), mostNearby)], opposite); proof != nil {
		return p.tidy(proof)
	}
	if p.view.Mines == unknownTotal || p.rulesOut(numbers, false, opposite) {
		return p.fromMinimal(p.minimal(numbers, false, opposite), opposite)
	}
	// Large numbers are kept, as few of them account for many mines.
	numbers = slices.SortedStableFunc(slices.Values(p.active), func(a, b spot) int { return int(p.need[b] - p.need[a]) })
	return p.byCount(p.minimal(numbers, true, opposite), opposite)
}

// argue returns a proof with no cases if there is one, or else with one supposition, or nil.
func (p *prover) argue(numbers []spot, opposite *fact) *Proof {
	settles := func(f *fact) bool {
		sure := f.allSafe() && opposite.least == 1 || f.allMines() && opposite.least == 0
		return sure && slices.Contains(p.spotsOf(f.at, f.cells), opposite.at)
	}
	if found := p.derive(numbers, nil, settles); found != nil {
		return p.direct(found, opposite.at)
	}
	if r := p.refute(numbers, nil, opposite); r != nil {
		return p.newProof(opposite, p.refutationSteps(r))
	}
	return nil
}

// tidy returns a proof of the same verdict from which no number can be dropped.
func (p *prover) tidy(proof *Proof) *Proof {
	opposite := suppose(p.spot(proof.Cell), 1)
	if proof.Mine {
		opposite = suppose(opposite.at, 0)
	}
	if needed := p.minimal(lists.Map(proof.Numbers, p.spot), false, opposite); len(needed) < len(proof.Numbers) {
		return p.fromMinimal(needed, opposite)
	}
	return proof
}

// fromMinimal returns the proof by some numbers, all of which it needs.
func (p *prover) fromMinimal(numbers []spot, opposite *fact) *Proof {
	if proof := p.argue(numbers, opposite); proof != nil {
		return proof
	}
	if len(numbers) <= mostInCases {
		if r := p.refuteByCases(numbers, opposite); r != nil {
			return p.newProof(opposite, p.refutationSteps(r))
		}
	}
	return p.bySearch(numbers, opposite)
}

func (p *prover) bySearch(numbers []spot, opposite *fact) *Proof {
	return p.newProof(opposite, []Step{{Claim: p.denial(opposite), Kind: Search, Numbers: p.cells(numbers)}})
}

// direct returns the proof of one spot of a fact that settles it.
func (p *prover) direct(found *fact, at spot) *Proof {
	return p.newProof(suppose(at, 1-min(found.most, 1)), p.factSteps(found.chain()))
}

func (p *prover) newProof(opposite *fact, steps []Step) *Proof {
	proof := &Proof{Cell: p.cell(opposite.at), Mine: opposite.least == 0, Steps: steps}
	for _, step := range steps {
		proof.Numbers = append(proof.Numbers, step.Numbers...)
	}
	proof.Numbers = distinct(proof.Numbers)
	return proof
}

func (p *prover) factSteps(chain []*fact) (steps []Step) {
	for _, f := range chain {
		if f.given {
			continue
		}
		step := Step{Claim: p.claim(f), Numbers: []rules.Cell{p.cell(f.at)}}
		for _, shared := range f.premises {
			step.Premises = append(step.Premises, Claim{p.cells(p.spotsOf(f.at, shared.cells)), shared.least, shared.most})
		}
		steps = append(steps, step)
	}
	return steps
}

func (p *prover) refutationSteps(r *refutation) []Step {
	steps := []Step{{Claim: p.claim(r.supposed), Kind: Suppose}}
	for _, inner := range r.inner {
		steps = append(steps, p.refutationSteps(inner)...)
	}
	steps = append(steps, p.factSteps(r.clash.chain())...)
	last := &steps[len(steps)-1]
	last.Kind, last.Claim = Clash, p.denial(r.supposed)
	return steps
}

func (p *prover) claim(f *fact) Claim {
	return Claim{p.cells(p.spotsOf(f.at, f.cells)), f.least, f.most}
}

// denial claims the opposite of a given.
func (p *prover) denial(given *fact) Claim { return p.claim(suppose(given.at, 1-given.least)) }

// spotsOf lists a patch of the window round a spot.
func (f *field) spotsOf(middle spot, cells patch) []spot {
	return slices.Collect(f.members(cells, middle-f.stride-1))
}
