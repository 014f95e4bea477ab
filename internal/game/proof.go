package game

import (
	"encoding/json"

	"parlor/internal/lists"
	"parlor/rules"
)

// A Proof is the clues on the board that a sure verdict rests on. Its reason goes through them.
type Proof struct {
	Cells []rules.Cell // none of them can be dropped
	Total bool         // it also needs the count of what is hidden
	// Marked are the Cells, and those of any second proof in the same reason.
	Marked []rules.Cell
}

// Marks returns the cells to mark on the board. A nil proof has none.
func (p *Proof) Marks() []rules.Cell {
	if p == nil {
		return nil
	}
	return p.Marked
}

// MarshalJSON lists the cells, and then "total" if that is needed.
func (p *Proof) MarshalJSON() ([]byte, error) {
	clues := append([]string{}, lists.Map(p.Cells, rules.Cell.String)...)
	if p.Total {
		clues = append(clues, "total")
	}
	return json.Marshal(clues)
}
