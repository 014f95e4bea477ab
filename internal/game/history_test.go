package game

import (
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"parlor/internal/testkit/rulestest"
)

// A sum is a game in which each move adds its number. It ends at 10,000.
type sum int

type addend int

func (a addend) String() string { return strconv.Itoa(int(a)) }

func (s sum) Moves() []addend            { return []addend{1} }
func (s sum) Over() bool                 { return s >= 10_000 }
func (s sum) Play(a addend) (sum, error) { return s + sum(a), nil }

func (s sum) ParseMove(text string) (addend, error) {
	n, err := strconv.Atoi(text)
	return addend(n), err
}

func TestAHistoryAgreesWithAListOfEveryPosition(t *testing.T) {
	rulestest.Check(t, func(r *rapid.T) {
		h, positions := NewHistory(sum(0)), []sum{0}
		for range 4 {
			h.Seek(rapid.IntRange(0, h.Len()).Draw(r, "back to"))
			for i := range rapid.IntRange(0, 2*checkpointEvery).Draw(r, "moves") {
				positions = append(positions[:h.At()+1], positions[h.At()]+sum(i%7))
				h.Push(addend(i % 7))
			}
			at, n := h.At(), rapid.IntRange(0, h.Len()).Draw(r, "look at")
			m := h.After(n)
			if m.Position != positions[n] || n > 0 && (m.Before != positions[n-1] || m.Before+sum(*m.Last) != m.Position) {
				r.Fatalf("after move %d: %+v", n, m)
			}
			if h.At() != at || h.Len() != len(positions)-1 || h.Position() != positions[at] {
				r.Fatal("looking changed the history")
			}
		}
	})
}

func TestAResignationIsALastMoveThatCanBeUndone(t *testing.T) {
	h := NewHistory(sum(0))
	h.Play("5")
	h.Resign()
	if m := h.Now(); !m.Over() || m.Position != 5 || m.Last != nil || h.Move(2) != "resign" || h.MovesMade() != 1 || h.Play("1") == nil {
		t.Errorf("resigned as %+v", m)
	}
	if h.Seek(1); h.Over() || *h.Now().Last != 5 || !h.After(2).Resigned {
		t.Errorf("undone as %+v", h.Now())
	}
	if h.Play("1"); h.Len() != 2 || h.Over() {
		t.Error("a new move left the resignation in place")
	}
}
