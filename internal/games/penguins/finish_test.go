package penguins

import (
	"testing"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
	"parlor/rules/penguins"
)

// drawn returns a position of A to move. A row has ~ for water, a digit for a floe and a letter for a penguin.
func drawn(rows ...string) penguins.Position {
	board := rules.NewGrid[penguins.Tile](rules.Size{Width: len(rows[0]), Height: len(rows)})
	players := 0
	for cell := range board.Cells() {
		switch symbol := int(rows[cell.Row][cell.Col]); {
		case symbol >= '1' && symbol <= '3':
			board.Set(cell, penguins.Floe(symbol-'0'))
		case symbol != '~':
			board.Set(cell, penguins.Penguin(penguins.ID(symbol-'A'+1)))
			players = max(players, symbol-'A'+1)
		}
	}
	return rulestest.Must(penguins.New(penguins.Config{Board: board, Players: players}))
}

func TestHasParted(t *testing.T) {
	for name, test := range map[string]struct {
		rows []string
		want bool
	}{
		"water between":            {[]string{"A12~21B"}, true},
		"one floe between":         {[]string{"1A2B1"}, false},
		"back to back":             {[]string{"12AB21"}, true},
		"touching at a corner":     {[]string{"A1~~", "~~1B"}, true},
		"joined round a bend":      {[]string{"A~B", "111"}, false},
		"one of two is contested":  {[]string{"A11~A1B"}, false},
		"the rival is stuck":       {[]string{"A11~B"}, true},
		"only the others are near": {[]string{"A11~B1C"}, true},
		"the third is near":        {[]string{"B1~A11C"}, false},
	} {
		if got := hasParted(drawn(test.rows...)); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

// Once a player has parted, no move of anybody's joins it to a rival again.
func TestPartingLasts(t *testing.T) {
	partings := 0
	for seed := range rules.Seed(40) {
		board := rulestest.Must(penguins.Generate(penguins.Random, rules.Size{Width: 7, Height: 7}, 6, seed))
		p := rulestest.Must(penguins.New(penguins.Config{Board: board, Players: 3, Penguins: 2}))
		parted := map[penguins.ID]bool{}
		for n := 0; !p.Over(); n++ {
			if parted[p.Turn()] && !hasParted(p) {
				t.Fatalf("seed %d: player %d met a rival again", seed, p.Turn())
			}
			parted[p.Turn()] = hasParted(p)
			if hasParted(p) {
				partings++
			}
			moves := p.Moves()
			p = rulestest.Must(p.Play(moves[n*7%len(moves)]))
		}
	}
	if partings == 0 {
		t.Error("no sides parted")
	}
}
