package risk

import (
	"encoding/binary"
	"math"

	"parlor/rules"
)

// A student is a model in floating point, which learns by gradient descent. Its dangers
// are in doublings, from usualDanger.
type student struct {
	*pieces
	glance glance[float32]
	rows   [][width]float32
	uses   []float32 // of each row
	head[float32]
}

func newStudent(p *pieces, random *rules.Rand) *student {
	noise := func(size float32) float32 { return size * float32(random.IntN(2001)-1000) / 1000 }
	s := &student{pieces: p, rows: make([][width]float32, p.rowCount()), uses: make([]float32, p.rowCount())}
	for row := range s.rows {
		for i := range width {
			s.rows[row][i] = noise(0.01)
		}
	}
	for i := range width {
		for j := range width {
			s.second[i][j] = noise(0.2)
		}
		s.direct[i] = 0.3 - 0.6*float32(i%2)
		s.output[i] = s.direct[i]
	}
	return s
}

// weights returns what weights.bin would hold.
func (s *student) weights() (weights []byte) {
	all := layers(&s.glance, &s.head)
	for row := range s.rows {
		all = append(all, s.rows[row][:])
	}
	for _, layer := range all {
		for _, weight := range layer {
			weights = binary.AppendVarint(weights, int64(math.Round(float64(weight*unit))))
		}
	}
	return weights
}

// think returns the neurons of both layers, and the danger.
func (s *student) think(f *features) (first, second [width]float32, total float32) {
	for i := 0; i < width; i += 8 {
		var a, b, c, d, e, g, h, k float32 // unlike an array, these stay in registers
		for _, row := range f.all() {
			w := (*[8]float32)(s.rows[row][i:])
			a, b, c, d = a+w[0], b+w[1], c+w[2], d+w[3]
			e, g, h, k = e+w[4], g+w[5], h+w[6], k+w[7]
		}
		copy(first[i:], []float32{a, b, c, d, e, g, h, k})
	}
	second = s.bias
	for i := range first {
		if first[i] <= 0 {
			first[i] = 0
			continue
		}
		total += first[i] * s.direct[i]
		for j, weight := range &s.second[i] {
			second[j] += first[i] * weight
		}
	}
	for j := range second {
		second[j] = max(second[j], 0)
		total += second[j] * s.output[j]
	}
	return first, second, total
}

// learnRisk moves a board's risk towards a sample of it. The error is a share of the risk,
// not of its logarithm, so that what is learned is the mean of the samples.
func (s *student) learnRisk(b Board, sample chance, rate float32) {
	const worstError, headShare = 15, 0.2
	var f features
	s.describe(b, &f)
	first, second, total := s.think(&f)
	risk := math.Exp2(float64(total + usualDanger/doubling))
	step := rate * float32(min(float64(sample)/float64(certain)/risk-1, worstError))

	var secondSteps, firstSteps [width]float32
	for j, active := range second {
		if active > 0 {
			secondSteps[j] = step * s.output[j]
			s.output[j] += headShare * step * active
			s.bias[j] += headShare * secondSteps[j]
		}
	}
	for i, active := range first {
		if active == 0 {
			continue
		}
		back := step * s.direct[i]
		s.direct[i] += headShare * step * active
		for j, secondStep := range &secondSteps {
			back += secondStep * s.second[i][j]
			s.second[i][j] += headShare * secondStep * active
		}
		firstSteps[i] = back
	}
	s.moveRows(&f, &firstSteps)
}

// moveRows moves a row the less, the more it has been used.
func (s *student) moveRows(f *features, steps *[width]float32) {
	const settled = 20_000
	for _, row := range f.all() {
		s.uses[row]++
		share := float32(math.Sqrt(math.Sqrt(float64(settled / (settled + s.uses[row])))))
		for i := 0; i < width; i += 4 {
			w, by := (*[4]float32)(s.rows[row][i:]), (*[4]float32)(steps[i:])
			w[0] += share * by[0]
			w[1] += share * by[1]
			w[2] += share * by[2]
			w[3] += share * by[3]
		}
	}
}

// learnGlance moves the glance at a board towards the network's danger.
func (s *student) learnGlance(b Board, d danger, rate float32) {
	o := b.outline()
	step := rate * (float32(d-usualDanger)/doubling - s.glance.danger(&o))
	for part, value := range o {
		s.glance[part][value] += step
	}
}
