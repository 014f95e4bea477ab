package mines

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/mines/bot"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/mines"
)

// usualPercent is the share of mines assumed on a board of no standard size. It is
// that of the intermediate board.
const usualPercent = 16

// ParseCopied reads a position copied from another Minesweeper.
func ParseCopied(content string) (rules.Grid[mines.Tile], error) {
	const symbols = ".012345678#?XF*M"
	tiles := []mines.Tile{
		0, 0, 1, 2, 3, 4, 5, 6, 7, 8,
		mines.Covered, mines.Covered, mines.Covered,
		mines.Flagged, mines.Flagged, mines.Flagged,
	}
	// ParseGrid would take a row that begins with # for a comment.
	content = strings.ReplaceAll(content, "#", "X")
	least := rules.Size{Width: 1, Height: 1}
	most := rules.Size{Width: 100, Height: 100}
	return rules.ParseGrid(content, symbols, tiles, least, most)
}

// An Analysis is the odds and the hint for a copied position.
type Analysis struct {
	Tiles    rules.Grid[mines.Tile]
	Risk     rules.Grid[float64]
	Mines    *int        // nil if a density was assumed instead
	Estimate bool        // the odds are not exact
	Hint     *bot.Advice // nil if nothing is left to do
	Notes    []string    // what was assumed
}

// Analyse works out the odds of some tiles with a total of mines, or nil if that is
// not known. It refuses a position that no layout fits.
func Analyse(ctx context.Context, tiles rules.Grid[mines.Tile], total *int) (Analysis, error) {
	possible, err := bot.Totals(ctx, tiles)
	if err != nil {
		return Analysis{}, err
	}
	a := Analysis{Tiles: tiles, Mines: cmp.Or(total, standardMines(tiles.Size)), Estimate: true}
	var hint bot.Advice
	switch {
	case a.Mines == nil:
		a.note("Assuming that %d%% of cells are mines. Give --mines N for exact odds.", usualPercent)
		a.Risk, hint, err = bot.AtDensity(ctx, tiles, usualPercent/100.0)
	case slices.Contains(possible, *a.Mines):
		if total == nil {
			a.note("Assuming %d mines, the standard for %s. Give --mines N if not.", *a.Mines, tiles.Size)
		}
		hint, err = a.count(ctx)
	case total == nil:
		nearest := nearestTotals(possible, *a.Mines)
		err = fmt.Errorf("no layout fits the standard %d mines: %s; give --mines N", *a.Mines, nearest)
	default:
		err = fmt.Errorf("no layout fits --mines %d: %s", *total, nearestTotals(possible, *total))
	}
	if len(hint.Move.Cells) > 0 {
		a.Hint = &hint
	} else {
		a.note("Nothing is left to uncover or to mark.")
	}
	return a, err
}

func (a *Analysis) note(format string, args ...any) {
	a.Notes = append(a.Notes, fmt.Sprintf(format, args...))
}

// count sets the odds by the total of mines, and returns the hint.
func (a *Analysis) count(ctx context.Context) (bot.Advice, error) {
	view := mines.View{Tiles: a.Tiles, Mines: *a.Mines, Laid: true}
	risk, exact, err := bot.Odds(ctx, view)
	if err != nil {
		return bot.Advice{}, err
	}
	if a.Risk, a.Estimate = risk, !exact; !exact {
		a.note("These odds are an estimate: the position is too tangled to count.")
	}
	return bot.Advise(ctx, view)
}

// standardMines returns the mines of a mode with this size, either way up, or else nil.
func standardMines(size rules.Size) *int {
	for _, config := range modes {
		if config.Size == size || config.Size == (rules.Size{Width: size.Height, Height: size.Width}) {
			return &config.Mines
		}
	}
	return nil
}

// nearestTotals words the way on from a total that is not among the possible ones.
func nearestTotals(possible []int, total int) string {
	switch i, _ := slices.BinarySearch(possible, total); i {
	case 0:
		return "the numbers need at least " + text.Count(possible[0], "mine")
	case len(possible):
		return "there is room for at most " + text.Count(possible[i-1], "mine")
	default:
		return fmt.Sprintf("the nearest totals that fit are %d and %d", possible[i-1], possible[i])
	}
}

// Proof returns what the hint rests on, or nil.
func (a Analysis) Proof() *game.Proof {
	if a.Hint == nil {
		return nil
	}
	return proofOf(a.Hint.Proof)
}

// JSON gives the hint the keys that it has in a game.
func (a Analysis) JSON() ([]byte, error) {
	object := struct {
		Board    []string    `json:"board"`
		Mines    *int        `json:"mines"`
		Odds     [][]float64 `json:"odds"`
		Estimate bool        `json:"estimate"`
		Hint     string      `json:"hint,omitempty"`
		Reason   string      `json:"reason,omitempty"`
		Risk     *float64    `json:"risk,omitempty"`
		Proof    *game.Proof `json:"proof,omitempty"`
		Notes    []string    `json:"notes,omitempty"`
	}{Mines: a.Mines, Odds: make([][]float64, a.Tiles.Height), Estimate: a.Estimate, Notes: a.Notes}
	object.Board = a.Tiles.Rows(func(cell rules.Cell) byte { return a.Tiles.At(cell).Symbol() })
	for cell := range a.Risk.Cells() {
		object.Odds[cell.Row] = append(object.Odds[cell.Row], a.Risk.At(cell))
	}
	if a.Hint != nil {
		object.Hint, object.Reason, object.Risk = a.Hint.Move.String(), a.Hint.Reason, &a.Hint.Risk
		object.Proof = a.Proof()
	}
	return json.Marshal(object)
}
