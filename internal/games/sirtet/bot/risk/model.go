package risk

import (
	_ "embed" // for the weights
	"encoding/binary"
	"sync"
)

// weights is written by TestTrain. It holds a varint for each number, in the order of layers.
//
//go:embed weights.bin
var weights []byte

// A model is all that has been learned.
type model struct {
	*pieces
	glance glance[int32]
	network
}

var learned = sync.OnceValue(func() *model { return newModel(newPieces(), weights) })

func newModel(p *pieces, weights []byte) *model {
	read := func(numbers []int32) {
		for i := range numbers {
			number, size := binary.Varint(weights)
			numbers[i], weights = int32(number), weights[size:]
		}
	}
	m := &model{pieces: p}
	for _, layer := range layers(&m.glance, &m.head) {
		read(layer)
	}
	m.rows = make([][width / 4]int64, p.rowCount())
	for row := range m.rows {
		var neurons [width]int32
		read(neurons[:])
		for i, weight := range neurons {
			m.rows[row][i/4] += int64(weight) << (i % 4 * 16)
		}
	}
	return m
}

// layers lists the weights that come before the features' rows.
func layers[T int32 | float32](g *glance[T], h *head[T]) [][]T {
	all := [][]T{h.bias[:], h.direct[:], h.output[:]}
	for i := range h.second {
		all = append(all, h.second[i][:])
	}
	for i := range g {
		all = append(all, g[i][:])
	}
	return all
}

func (p *pieces) rowCount() int {
	var f features
	p.describe(empty, &f)
	return f.next
}

// dangerOf is the network's judgement of a board between hands.
func (m *model) dangerOf(b Board) danger {
	var f features
	m.describe(b, &f)
	return m.danger(&f)
}

// glanceAt is a quicker and rougher dangerOf.
func (m *model) glanceAt(b Board) danger {
	o := b.outline()
	return usualDanger + m.glance.danger(&o)*(doubling/unit)
}
