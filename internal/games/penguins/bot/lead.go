package bot

import (
	"context"
	"slices"

	"parlor/internal/lists"
	"parlor/rules/penguins"
)

// leadPositions is the budget of Lead, which is asked about every move of a game.
const leadPositions = 1500

// Lead estimates how far ahead of the best rival a player will finish. It stops
// with ctx.Err() if ctx is cancelled.
func Lead(ctx context.Context, p penguins.Position, id penguins.ID) (int, error) {
	b := newBoard(p)
	r := b.everything()
	switch searchable := !p.Over() && b.rivals == 1 && b.fitsWindow(r, b.bounds(r)); {
	case !searchable && b.placing():
		return 0, ctx.Err() // the land would go to whoever has placed first
	case !searchable:
		return leadByLand(p, id), ctx.Err()
	}
	w, mover := b.window(r), p.Turn()
	found := newLeadSearch(w, newMeter(ctx, Budget{Positions: leadPositions})).run(&w.position)
	lead := p.Score(mover) - p.Score(mover%2+1) + wholeFish(found.lead)
	if id != mover {
		lead = -lead
	}
	return lead, ctx.Err()
}

// leadByLand stands in for a search, which holds only two sides and one window.
func leadByLand(p penguins.Position, id penguins.ID) int {
	finals := p.Scores()
	for seat, fish := range Land(p) {
		finals[seat] += usualYield(fish)
	}
	own := finals[id-1]
	return own - slices.Max(slices.Delete(finals, int(id)-1, int(id)))
}

// Land returns, in seat order, the fish that a player is fewer steps from than any other.
func Land(p penguins.Position) []int { return newBoard(p).land(p) }

func (s *board) land(p penguins.Position) []int {
	distances := make([][]uint16, p.Players())
	for seat := range distances {
		team := lists.Map(p.Penguins(penguins.ID(seat+1)), s.index)
		distances[seat] = s.distances(team)
	}
	land := make([]int, p.Players())
	for at, fish := range s.fish {
		nearest, least, alone := 0, uint16(unreached), false
		for seat, steps := range distances {
			if steps[at] <= least {
				nearest, least, alone = seat, steps[at], steps[at] < least
			}
		}
		if alone {
			land[nearest] += int(fish)
		}
	}
	return land
}
