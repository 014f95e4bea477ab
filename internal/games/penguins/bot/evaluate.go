package bot

import "math/bits"

// An evaluator estimates how a position will turn out. It gives each side the land
// that it is nearer to, works out how much of that the side could really eat,
// and has a network correct the result.
type evaluator struct {
	fishCounter
	race    race
	network *network
	meter   *meter

	stepWon, slideWon, near pairSet
	counts                  [2]counts
}

func newEvaluator(c *layout, w *weights, m *meter) *evaluator {
	return &evaluator{fishCounter: fishCounter{layout: c, prices: likelyPrices()}, network: w.network(), meter: m}
}

// lead returns how many more fish the mover should yet eat than the other side,
// in units.
func (j *evaluator) lead(p *position, mover side) int {
	worth := j.countBoth(p, mover)
	return int(worth[mover] - worth[1-mover] + j.network.correction(&j.counts[mover], &j.counts[1-mover]))
}

// countBoth returns the worth of each side's land, and leaves its terms in j.counts.
func (j *evaluator) countBoth(p *position, mover side) (worth [2]int32) {
	j.runRaces(p)
	for owner := range j.counts {
		j.counts[owner] = j.countRaces(owner)
	}
	j.giveTies(mover)
	j.counts[mover][inTurn] = 1
	for owner := range j.counts {
		worth[owner] = j.countLand(&j.counts[owner], p, owner)
	}
	for owner := range j.counts {
		c, other := &j.counts[owner], &j.counts[1-owner]
		c.countBalance(other)
		if all := p.toPlace[us] + p.toPlace[them]; all > 0 {
			c.countUnplaced(other, p.toPlace[owner], all, all+int(p.teams[us].size+p.teams[them].size))
		}
	}
	return worth
}

func (j *evaluator) runRaces(p *position) {
	j.race.setUp(j.layout, p)
	j.race.bySteps(&j.stepWon)
	j.race.bySlides(&j.slideWon, &j.near)
}

// countRaces counts a side's fish by how the two races for them ended.
func (j *evaluator) countRaces(owner side) (c counts) {
	for row := 1; row <= j.layout.height; row++ {
		steps, slides := j.stepWon[row]&j.race.floes[row], j.slideWon[row]
		stepsAlone, slidesAlone := steps&^swapped(steps), slides&^swapped(slides)
		fish := func(set uint64) int32 { return j.layout.fishIn(row, half(set, owner)) }
		c[bothFirst] += fish(stepsAlone & slidesAlone)
		c[stepsFirst] += fish(stepsAlone & slides &^ slidesAlone)
		c[slidesFirst] += fish(slidesAlone & steps &^ stepsAlone)
		c[slidesOnly] += fish(slidesAlone &^ steps)
		c[tied] += fish(steps & slides &^ stepsAlone &^ slidesAlone)
		c[nearFish] += fish(j.near[row])
		c[nearRivalFloes] += floesIn(half(j.near[row]&^steps, owner))
		c[moveCount] += floesIn(half(j.near[row], owner))
	}
	c[sides] = 1
	return c
}

// giveTies leaves the ties of the race by steps to one side.
func (j *evaluator) giveTies(winner side) {
	for row := 1; row <= j.layout.height; row++ {
		j.stepWon[row] &^= uint64(half(j.stepWon[row], winner)) << ((1 - winner) * 32)
	}
}

func floesIn(row uint32) int32 { return int32(bits.OnesCount32(row)) }

func (c *layout) fishIn(row int, floes uint32) int32 {
	return floesIn(floes&c.odd[row]) + 2*floesIn(floes&c.rich[row])
}

// countLand returns the worth of a side's land, and counts its terms.
func (j *evaluator) countLand(c *counts, p *position, owner side) int32 {
	for row := 1; row <= j.layout.height; row++ {
		j.land[row], j.exposed[row] = half(j.stepWon[row], owner), half(j.near[row], 1-owner)
	}
	team := p.teams[owner].all()
	worth := j.countFish(team)
	c[landWorth], c[cutOffLand] = worth/unit, j.cutOff/unit
	j.meter.charge(5*len(team) + j.layout.height + j.size())
	for row := 1; row <= j.layout.height; row++ {
		edge := half(j.stepWon.beside(row), 1-owner) & j.land[row] & p.floes[row]
		for ; edge != 0; edge &= edge - 1 {
			s := spot(row*stride + bits.TrailingZeros32(edge))
			f := &j.fields[j.fieldAt(s)]
			f.frontier++
			f.invaded = f.invaded || j.exposed.has(s)
		}
	}
	var open uint64 // a bit for each field with a frontier
	for i := range j.fields {
		c.countField(&j.fields[i])
		if j.fields[i].frontier > 0 {
			open |= 1 << i
		}
	}
	for i, s := range team {
		exits := p.floes.around(s)
		c.countPenguin(exits, j.choices[i]&open != 0 || exits&^j.land.around(s) != 0)
	}
	return worth
}
