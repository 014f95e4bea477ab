package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/mines"
)

const (
	// clearlyRiskier is how many percentage points over the lowest risk make a mistake.
	clearlyRiskier = 5
	// mostRecounts bounds the counts that find the joint risk of several cells.
	mostRecounts = 8
)

// A Judgement is what the bot makes of a move that uncovers cells.
type Judgement struct {
	Risk     float64     // the chance that the move loses
	Better   *mines.Move // nil if the move was no mistake
	Needless int         // for a mistake, the percentage points of risk that Better avoids
	Reason   string      // with no capital or final stop
	Estimate bool
	Proofs   []*Proof // those that Reason tells, in order
	Work     int      // roughly the steps taken, for a caller to bound its own work by
}

// Uncovers reports whether a move is of a kind that can lose, and so can be judged.
func Uncovers(move mines.Move) bool {
	return move.Action == mines.Uncover || move.Action == mines.Chord
}

// Judge weighs a legal uncovering or chord. All of its cells are judged by the view,
// as the player chose them before seeing any. It stops with ctx.Err() if ctx is cancelled.
func Judge(ctx context.Context, v mines.View, move mines.Move) (Judgement, error) {
	return judgeMove(ctx, v, move, (*judge).explainSafeMove)
}

// JudgeBriefly is a quicker Judge that gives no proof of a safe move.
func JudgeBriefly(ctx context.Context, v mines.View, move mines.Move) (Judgement, error) {
	return judgeMove(ctx, v, move, func(*judge) string { return "the move is sure to be safe" })
}

func judgeMove(ctx context.Context, v mines.View, move mines.Move, explainSafe func(*judge) string) (Judgement, error) {
	j := &judge{ctx: ctx, view: v, move: move}
	j.Work = v.Tiles.Area()
	j.weigh()
	switch {
	case j.Risk == 0:
		j.Reason = explainSafe(j)
	case !v.Laid:
		first := move.Cells[0]
		j.prefer(uncover(v, first, Advice{Reason: "only " + first.String() + " and its neighbours are sure to be safe"}), 0)
	case onlyMinesLeft(v):
		j.Better, j.Needless = new(markRest(v)), 100
		j.Reason = allMines + ", so only the marking is left"
		j.Proofs = []*Proof{{Total: true}}
	default:
		j.judgeGuess()
	}
	return j.Judgement, ctx.Err()
}

// JudgeMarks says what is known of the cell that some marks have least reason to be on.
// Its Risk is that cell's chance of a mine. It stops with ctx.Err() if ctx is cancelled.
func JudgeMarks(ctx context.Context, v mines.View, cells []rules.Cell) (Judgement, error) {
	risks, _, err := Odds(ctx, v)
	weakest := slices.MinFunc(cells, func(a, b rules.Cell) int { return cmp.Compare(risks.At(a), risks.At(b)) })
	j := &judge{ctx: ctx, view: v, move: mines.Move{Action: mines.Uncover, Cells: []rules.Cell{weakest}}}
	if j.weigh(); j.Risk == 0 {
		j.Reason = j.explainSafeMove()
	} else {
		j.Reason = j.explainRisk()
	}
	return j.Judgement, cmp.Or(err, ctx.Err())
}

// A judge builds the Judgement of one move.
type judge struct {
	Judgement
	ctx   context.Context
	view  mines.View
	move  mines.Move
	risks rules.Grid[float64] // has no cells if simple logic shows the move to be safe
	risky []rules.Cell        // those that the move uncovers and that may be mines
}

// uncovered returns the cells that the move uncovers, before any area opens.
func (j *judge) uncovered() []rules.Cell {
	if j.move.Action == mines.Uncover {
		return distinct(j.move.Cells)
	}
	return j.aroundChords(mines.Covered, mines.Suspected)
}

// aroundChords returns the cells beside a chord's numbers that show one of the tiles.
func (j *judge) aroundChords(tiles ...mines.Tile) []rules.Cell {
	shows := func(cell rules.Cell) bool { return slices.Contains(tiles, j.view.Tiles.At(cell)) }
	var cells []rules.Cell
	for _, number := range j.move.Cells {
		cells = append(cells, lists.Filter(j.view.Tiles.Around(number), shows)...)
	}
	return distinct(cells)
}

func distinct(cells []rules.Cell) []rules.Cell {
	seen := map[rules.Cell]bool{}
	return slices.DeleteFunc(slices.Clone(cells), func(cell rules.Cell) bool {
		repeated := seen[cell]
		seen[cell] = true
		return repeated
	})
}

// weigh finds the move's risky cells, and the chance that any of them is a mine.
// The risk of each is counted as if those before it had proved safe.
func (j *judge) weigh() {
	f := read(j.view)
	if !j.view.Laid {
		first := f.spot(j.move.Cells[0])
		for _, at := range append(f.neighbours(first, unknown), first) {
			f.settle(at, open)
		}
	}
	f.settleAll()
	j.risky = slices.DeleteFunc(j.uncovered(), func(cell rules.Cell) bool { return f.status[f.spot(cell)] == open })
	if len(j.risky) == 0 {
		return
	}
	j.risks = j.count(f)
	j.risky = slices.DeleteFunc(j.risky, func(cell rules.Cell) bool { return j.risks.At(cell) == 0 })
	risks := j.risks
	for i, cell := range j.risky {
		if j.Estimate = j.Estimate || i > mostRecounts; i > 0 && !j.Estimate {
			f.settle(f.spot(j.risky[i-1]), open)
			risks = j.count(f)
		}
		if risks.At(cell) == 1 {
			j.Risk = 1
			return
		}
		j.Risk = min(j.Risk+float64((1-j.Risk)*risks.At(cell)), almostCertain)
	}
}

// count returns the risks of a field, and charges the work.
func (j *judge) count(f *field) rules.Grid[float64] {
	s := newSolver(j.ctx, f)
	o := s.solve()
	j.Work += s.work + len(f.status)
	j.Estimate = j.Estimate || !o.exact
	return f.risks(o)
}

// judgeGuess compares a move that may lose with what else could have been played.
func (j *judge) judgeGuess() {
	if mark, ok := j.weakestMark(); ok && j.risks.At(mark) == 0 {
		j.Better, j.Needless = &mines.Move{Action: mines.Clear, Cells: []rules.Cell{mark}}, 100
		j.Reason = fmt.Sprintf("the chord trusts the mark at %s, but %s", mark, j.explainSure(mark, 0))
		return
	}
	f := read(j.view)
	findings, s, o := f.prove(j.ctx)
	if len(findings) > 0 {
		slices.SortStableFunc(findings, func(a, b finding) int {
			return cmp.Or(cmp.Compare(a.rule, b.rule), j.distance(f.cell(a.safe))-j.distance(f.cell(b.safe)))
		})
		j.Work *= 2 // the findings may have taken a second count
		p := newProver(j.ctx, j.view)
		better := p.advise(findings)
		j.Proofs = append(j.Proofs, better.Proof)
		j.Work += p.work
		j.prefer(better, 0)
		return
	}
	j.judgeForcedGuess(s, o)
	j.Work += s.work
}

// judgeForcedGuess judges a guess that was made when no cell was sure to be safe.
func (j *judge) judgeForcedGuess(s *solver, o *odds) {
	near := func(at spot) bool { return j.Risk < 1 && points(j.Risk) < points(o.risk[at])+clearlyRiskier }
	safest := s.leastRisky(o)
	forced := "no cell is sure to be safe, and " + j.explainRisk()
	if points(j.Risk) <= points(o.risk[safest]) && near(safest) {
		j.Reason = forced + ", the lowest there is"
		return
	}
	if near(safest) {
		j.Reason = forced + ", close to the lowest, " + percent(o.risk[safest])
		return
	}
	played := s.spot(j.riskiest())
	best := s.guess(o)
	j.Work += mostSteps // an endgame's search is not in the solver's count
	switch {
	case near(played) && o.exact && s.unavoidable(o, played):
		j.Reason = forced + ", which no later number can lower"
	case near(played) && best.at == played:
		j.Reason = forced + ", which is worth taking for what it may show"
	default:
		if near(best.at) {
			// The bot would run as high a risk elsewhere, so this one may be worth it too.
			best.at, j.Estimate = safest, true
		}
		cell, risk := s.cell(best.at), o.risk[best.at]
		reason := fmt.Sprintf("%s has a risk of only %s", cell, percent(risk))
		j.prefer(uncover(j.view, cell, Advice{Reason: reason}), points(risk))
	}
}

// unavoidable reports whether a guess must be made some time at no better odds: the
// spot is the safest of a pocket, or is a mine only when it is in a 50/50.
func (s *solver) unavoidable(o *odds, at spot) bool {
	safer := func(other spot) bool { return o.risk[other] < o.risk[at]-tiny }
	for _, p := range o.parts {
		if spots := p.spots(); slices.Contains(spots, at) && s.isPocket(p) && !slices.ContainsFunc(spots, safer) {
			return true
		}
	}
	return slices.ContainsFunc(s.fiftyFifties(o), func(t fiftyFifty) bool {
		return slices.Contains(slices.Concat(t.sides[:]...), at) && t.chance > o.risk[at]*(1-tiny)
	})
}

// prefer makes the move a mistake, beside advice whose risk is so many percentage points.
func (j *judge) prefer(better Advice, risk int) {
	j.Better, j.Needless = &better.Move, points(j.Risk)-risk
	link := ", but "
	switch {
	case j.Risk == 1 && better.Proof != nil:
		link = ". As for a better move, "
	case j.Risk == 1 || better.Move.Action == mines.Clear || j.move.Action == mines.Chord:
		link = "; "
	}
	j.Reason = j.explainRisk() + link + better.Reason
}

func (j *judge) byRisk(a, b rules.Cell) int { return cmp.Compare(j.risks.At(a), j.risks.At(b)) }

func (j *judge) riskiest() rules.Cell { return slices.MaxFunc(j.risky, j.byRisk) }

// weakestMark returns the mark that a chord had least reason to trust, if the move is one.
func (j *judge) weakestMark() (mark rules.Cell, ok bool) {
	if j.move.Action != mines.Chord {
		return mark, false
	}
	return slices.MinFunc(j.aroundChords(mines.Flagged), j.byRisk), true
}

// distance says how far a cell is from where the player was looking.
func (j *judge) distance(cell rules.Cell) int {
	rows, cols := cell.Row-j.risky[0].Row, cell.Col-j.risky[0].Col
	return rows*rows + cols*cols
}
