package contest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/penguins"
)

// A foulCode names a kind of foul. Scripts depend on codes, so they never change.
type foulCode string

// The fouls, in order of precedence. Before them all come the limits, which
// child.Outcome.LimitCode names.
const (
	timeout     foulCode = "timeout"
	crash       foulCode = "crash"
	badFile     foulCode = "bad-file"
	falsePass   foulCode = "false-pass"
	illegalMove foulCode = "illegal-move"
	wrongScore  foulCode = "wrong-score"
)

// A foul forfeits a game.
type foul struct {
	code           foulCode
	cause          string
	game, turn     int
	size           rules.Size
	seat           penguins.ID
	stdout, stderr string   // the ends of them, safe to show
	hint           string   // the cure, if one is known
	folder         string   // the log's copy of the entrant's folder, if there is a log
	notKept        []string // what that copy lacks
}

func (c foulCode) because(format string, args ...any) *foul {
	return &foul{code: c, cause: fmt.Sprintf(format, args...)}
}

func (f *foul) message() string { return fmt.Sprintf("game %d, turn %d: %s", f.game, f.turn, f.cause) }

// String tells the foul, with what the entrant printed and where its files are.
func (f *foul) String() string {
	folder := f.folder
	if len(f.notKept) > 0 {
		folder += fmt.Sprintf(", without %s", rules.Quote(f.notKept[0]))
	}
	if len(f.notKept) > 1 {
		folder += fmt.Sprintf(" and %d more", len(f.notKept)-1)
	}
	return fmt.Sprintf("  %s in %s\n", f.code, f.message()) +
		detail("stdout", f.stdout) + detail("stderr", f.stderr) + detail("folder", text.Escape(folder))
}

// detail returns a line to go under a foul, if there is something to say.
func detail(name, value string) string {
	if value == "" {
		return ""
	}
	return "    " + name + ": " + value + "\n"
}

// listFouls shows the first few of each kind, as a broken entrant fouls in every game.
func listFouls(fouls []*foul) string {
	const mostOfAKind = 3
	var list strings.Builder
	seen := map[foulCode]int{}
	hidden := 0
	for _, f := range fouls {
		seen[f.code]++
		if seen[f.code] > mostOfAKind {
			hidden++
		} else {
			list.WriteString(f.String())
		}
	}
	if hidden > 0 {
		fmt.Fprintf(&list, "  and %d more; --json lists them all\n", hidden)
	}
	return list.String()
}

// listKinds shows the first foul of each kind, and the boards and seats where
// that kind came up, since those often point to the cause.
func listKinds(fouls []*foul) string {
	var list strings.Builder
	for len(fouls) > 0 {
		first := fouls[0]
		var others []*foul
		var sizes []rules.Size
		var seats []penguins.ID
		for _, f := range fouls {
			if f.code != first.code {
				others = append(others, f)
				continue
			}
			sizes = appendNew(sizes, f.size)
			seats = appendNew(seats, f.seat)
		}
		where := fmt.Sprintf("seat %d", first.seat)
		if len(seats) > 1 {
			where = "both seats"
		}
		list.WriteString(first.String())
		games := text.Count(len(fouls)-len(others), "game")
		list.WriteString(detail("in all", fmt.Sprintf("%s, on %s, in %s", games, text.List(sizes, "and"), where)))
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

// listHints gives each known cure once.
func listHints(fouls []*foul) string {
	var lines []string
	for _, f := range fouls {
		if f.hint != "" {
			lines = appendNew(lines, "  hint: "+f.hint+"\n")
		}
	}
	return strings.Join(lines, "")
}

// timeoutAdvice speaks up for an entrant whose only fault may be that it is slow.
func timeoutAdvice(fouls []*foul, limit time.Duration) string {
	if slices.ContainsFunc(fouls, func(f *foul) bool { return f.code != timeout }) {
		return ""
	}
	const advice = "  Its only fouls are timeouts, so it may just be slow: try a longer one, such as --timeout %v\n"
	return fmt.Sprintf(advice, 5*limit)
}
