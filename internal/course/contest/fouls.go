package contest

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/course/bench"
	"parlor/internal/course/program"
	"parlor/internal/text"
	"parlor/rules"
)

// detail returns a line to go under a foul, if there is something to say.
func detail(name, value string) string {
	if value == "" {
		return ""
	}
	return "    " + name + ": " + value + "\n"
}

func (r Report) foulsOf(s standing) string {
	if len(s.fouls) == 0 {
		return ""
	}
	list := bench.ListFouls
	if r.config.Alone() {
		list = r.listKinds
	}
	return "\nFouls of " + s.label + "\n" + list(s.fouls) + bench.ListHints(s.fouls) + r.timeoutAdvice(s.fouls)
}

// listKinds shows the first foul of each kind, and the boards and seats where
// that kind came up, since those often point to the cause.
func (r Report) listKinds(fouls []bench.Foul) string {
	gamesPerBoard := r.planned / r.config.Boards
	var list strings.Builder
	for len(fouls) > 0 {
		first := fouls[0]
		var others []bench.Foul
		var sizes []rules.Size
		seats := fmt.Sprintf("seat %d", first.Seat+1)
		for _, f := range fouls {
			if f.Code != first.Code {
				others = append(others, f)
				continue
			}
			sizes = appendNew(sizes, r.config.size((f.Game-1)/gamesPerBoard))
			if f.Seat != first.Seat {
				seats = "both seats"
			}
		}
		list.WriteString("  " + first.String())
		games := text.Count(len(fouls)-len(others), "game")
		list.WriteString(detail("in all", fmt.Sprintf("%s, on %s, in %s", games, text.List(sizes, "and"), seats)))
		fouls = others
	}
	return list.String()
}

func appendNew[T comparable](items []T, item T) []T {
	if slices.Contains(items, item) {
		return items
	}
	return append(items, item)
}

// timeoutAdvice speaks up for an entrant whose only fault may be that it is slow.
func (r Report) timeoutAdvice(fouls []bench.Foul) string {
	if slices.ContainsFunc(fouls, func(f bench.Foul) bool { return f.Code != program.Timeout }) {
		return ""
	}
	const advice = "  Its only fouls are timeouts, so it may just be slow: try a longer one, such as --timeout %v\n"
	return fmt.Sprintf(advice, 5*r.config.Timeout)
}
