package reference_test

import (
	"maps"
	"slices"
	"strings"
)

// An icefield is a position as one player sees it. Side 0 is that player, and side 1 the rival.
type icefield struct {
	fish     map[cell]int // of each free floe
	penguins [2][]cell
	lead     int // in the fish taken since the position was read
}

func readIcefield(position []string) icefield {
	ice := icefield{fish: map[cell]int{}}
	me := strings.Fields(position[len(position)-1])[1]
	for row, line := range position[:len(position)-2] {
		for col, tile := range strings.Fields(line) {
			switch {
			case tile == "00":
			case tile[1] == '0':
				ice.fish[cell{row, col}] = number(tile[:1])
			case tile[1:] == me:
				ice.penguins[0] = append(ice.penguins[0], cell{row, col})
			default:
				ice.penguins[1] = append(ice.penguins[1], cell{row, col})
			}
		}
	}
	return ice
}

// after moves a side's penguin from one cell to another, or places one if none stands on from.
func (ice icefield) after(side int, from, to cell) icefield {
	ice.lead += (1 - 2*side) * ice.fish[to]
	ice.fish = maps.Clone(ice.fish)
	delete(ice.fish, to)
	others := slices.DeleteFunc(slices.Clone(ice.penguins[side]), func(c cell) bool { return c == from })
	ice.penguins[side] = append(others, to)
	return ice
}

func (ice icefield) afterOwn(move string) icefield {
	cells := strings.Fields(move)
	return ice.after(0, parseCell(cells[0]), parseCell(cells[len(cells)-1]))
}

var directions = []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// slides returns the floes that a penguin on a cell can reach in one move.
func (ice icefield) slides(from cell) (floes []cell) {
	for _, step := range directions {
		to := cell{from.row + step.row, from.col + step.col}
		for ice.fish[to] > 0 {
			floes = append(floes, to)
			to = cell{to.row + step.row, to.col + step.col}
		}
	}
	return floes
}

// distances returns how many steps, each to a neighbouring floe, a side needs to reach each floe that it can.
func (ice icefield) distances(side int) map[cell]int {
	distance := map[cell]int{}
	queue := slices.Clone(ice.penguins[side])
	for i := 0; i < len(queue); i++ {
		for _, step := range directions {
			to := cell{queue[i].row + step.row, queue[i].col + step.col}
			if ice.fish[to] > 0 && distance[to] == 0 {
				distance[to] = distance[queue[i]] + 1
				queue = append(queue, to)
			}
		}
	}
	return distance
}

// worth is the lead, and half the fish that the player can reach first less half the rival's.
func (ice icefield) worth() float64 {
	own, rival := ice.distances(0), ice.distances(1)
	territory := 0
	for floe, fish := range ice.fish {
		switch {
		case own[floe] == rival[floe]:
		case rival[floe] == 0 || own[floe] > 0 && own[floe] < rival[floe]:
			territory += fish
		default:
			territory -= fish
		}
	}
	return float64(ice.lead) + float64(territory)/2
}

func penguinsGreedy(position, moves []string) string {
	ice := readIcefield(position)
	return best(moves, func(move string) float64 {
		next := ice.afterOwn(move)
		moved := next.penguins[0][len(next.penguins[0])-1]
		return float64(3*next.lead + len(next.slides(moved)))
	})
}

func penguinsTerritory(position, moves []string) string {
	ice := readIcefield(position)
	return best(moves, func(move string) float64 { return ice.afterOwn(move).worth() })
}

func penguinsReply(position, moves []string) string {
	const kept = 4
	ice := readIcefield(position)
	if strings.HasSuffix(position[len(position)-1], "place") {
		return penguinsTerritory(position, moves)
	}
	worths := map[string]float64{}
	for _, move := range moves {
		worths[move] = ice.afterOwn(move).worth()
	}
	slices.SortStableFunc(moves, func(a, b string) int { return int(2 * (worths[b] - worths[a])) })
	return best(moves[:min(kept, len(moves))], func(move string) float64 {
		next := ice.afterOwn(move)
		worst := worths[move]
		for _, from := range next.penguins[1] {
			for _, to := range next.slides(from) {
				worst = min(worst, next.after(1, from, to).worth())
			}
		}
		return worst
	})
}
