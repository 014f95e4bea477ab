package bench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/text"
)

// A Foul is a game.Foul as a report lists it. All its text is safe to show.
type Foul struct {
	Code    string `json:"code"`
	Message string `json:"message"`        // it begins with the number of the move
	Game    int    `json:"game"`           // from 1
	Hint    string `json:"hint,omitempty"` // the cure, if one is known

	// Only a contest tells these.
	Turn    int    `json:"-"` // from 1
	Seat    int    `json:"-"` // from 0
	Details string `json:"-"` // whole lines, to go under it
}

func (f Foul) String() string {
	return fmt.Sprintf("%s in game %d, %s\n", f.Code, f.Game, f.Message) + f.Details
}

func hintLine(hint string) string {
	if hint == "" {
		return ""
	}
	return "hint: " + hint + "\n"
}

// ListFouls shows the first few of each kind, as a broken program fouls in every game.
func ListFouls(fouls []Foul) string {
	const mostOfAKind = 3
	var list strings.Builder
	seen := map[string]int{}
	left := len(fouls)
	for _, foul := range fouls {
		seen[foul.Code]++
		if seen[foul.Code] <= mostOfAKind {
			list.WriteString("  " + foul.String())
			left--
		}
	}
	if left > 0 {
		fmt.Fprintf(&list, "  and %d more; --json lists them all\n", left)
	}
	return list.String()
}

// ListHints gives each known cure once.
func ListHints(fouls []Foul) string {
	var lines []string
	for _, foul := range fouls {
		if line := "  " + hintLine(foul.Hint); foul.Hint != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "")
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
