package risk

// A danger is the logarithm of a risk: one that is doubling greater is twice the risk,
// and 0 is certain. It is a whole number, so that every machine plays alike.
type danger = int32

const doubling = 1 << 10

// A chance is a share of certain.
type chance int64

const certain chance = 1 << 30

// chanceOf follows a parabola between the doublings, to within 0.3 %.
func chanceOf(d danger) chance {
	const straight = doubling * 21 / 32
	d = min(d, 0)
	part := chance(d & (doubling - 1))
	rise := part * (straight + (doubling-straight)*part/doubling) / doubling
	return certain / doubling * (doubling + rise) >> -(d >> 10)
}

const (
	width = 32  // neurons in each of the two layers
	unit  = 512 // a weight of 1
)

// A head is the part of the network after the first layer, whose neurons are sums of the features' rows.
type head[T int32 | float32] struct {
	second [width][width]T // from each neuron of the first layer
	bias   [width]T
	// These lead to the answer, from the first layer and from the second.
	direct, output [width]T
}

// A network turns features into a danger.
type network struct {
	rows [][width / 4]int64 // four weights to a word, so that one addition serves four neurons
	head[int32]
}

func (n *network) danger(f *features) danger {
	second := n.bias
	for i := range second {
		second[i] *= unit
	}
	var total int32
	for i, active := range n.firstLayer(f) {
		if active <= 0 {
			continue
		}
		total += active * n.direct[i]
		for j, weight := range &n.second[i] {
			second[j] += active * weight
		}
	}
	for j, sum := range &second {
		total += max(sum, 0) / unit * n.output[j]
	}
	return usualDanger + total/(unit*unit/doubling)
}

// usualDanger is what the weights add to or take from.
const usualDanger = -6 * doubling

func (n *network) firstLayer(f *features) (sums [width]int32) {
	var a, b, c, d, e, g, h, k int64 // unlike an array, these stay in registers
	for _, row := range f.all() {
		w := &n.rows[row]
		a, b, c, d = a+w[0], b+w[1], c+w[2], d+w[3]
		e, g, h, k = e+w[4], g+w[5], h+w[6], k+w[7]
	}
	for i, word := range [...]int64{a, b, c, d, e, g, h, k} {
		for j := range 4 {
			sum := int16(word)
			sums[4*i+j] = int32(sum)
			word = (word - int64(sum)) >> 16
		}
	}
	return sums
}
