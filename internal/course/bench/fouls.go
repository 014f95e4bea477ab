package bench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/text"
)

func (f Foul) String() string { return fmt.Sprintf("%s in game %d, %s\n", f.Code, f.Game, f.Message) }

func hintLine(hint string) string {
	if hint == "" {
		return ""
	}
	return "hint: " + hint + "\n"
}

// listFouls shows the first few of each kind, as a broken program fouls in every game, and each cure once.
func listFouls(fouls []Foul) string {
	const mostOfAKind = 3
	if len(fouls) == 0 {
		return "No fouls.\n"
	}
	var list strings.Builder
	fmt.Fprintf(&list, "%s ended in a foul:\n", text.Count(len(fouls), "game"))
	var hints []string
	seen := map[string]int{}
	left := len(fouls)
	for _, foul := range fouls {
		seen[foul.Code]++
		if seen[foul.Code] <= mostOfAKind {
			list.WriteString("  " + foul.String())
			left--
		}
		if foul.Hint != "" && !slices.Contains(hints, foul.Hint) {
			hints = append(hints, foul.Hint)
		}
	}
	if left > 0 {
		fmt.Fprintf(&list, "  and %d more; --json lists them all\n", left)
	}
	for _, hint := range hints {
		list.WriteString("  " + hintLine(hint))
	}
	return list.String()
}

// String ends with the command that reviews a game.
func (l Log) String() string {
	if l.Review == "" {
		return ""
	}
	file := l.Review
	if strings.HasPrefix(file, "-") {
		file = "./" + file // or it would be read as a flag
	}
	command := "  parlor review " + text.Escape(shellquote.Join(file)) + "\n"
	folder := text.Escape(l.Folder)
	numbers := text.List(l.Worst, "and")
	if !l.hasFouls && !l.anyLost {
		return "No game was lost. " + folder + " holds these: " + numbers + ".\nTo review one:\n" + command
	}

	var kept []string
	if l.hasFouls {
		kept = append(kept, "each foul")
	}
	if len(l.Worst) > 0 {
		kept = append(kept, "the worst games: "+numbers)
	}
	return folder + " holds " + strings.Join(kept, " and ") + ".\nTo see which moves were wrong, and why:\n" + command
}
