package grade

import (
	"cmp"
	"slices"
	"strings"
)

// A comparison says how closely an output must follow a transcript.
type comparison struct {
	ignoreSpace, ignoreCase, anyError bool
	optionalEcho                      bool
}

// A place is a point in the actual output: a line, and the bytes of its folded
// form that earlier prompts have used up.
type place struct{ line, used int }

// A difference is where two outputs part, as an index into the lines of each.
// An index is past the last line if that output had ended.
type difference struct{ want, got int }

// compare returns the first difference, if there is one.
//
// A program that does not echo goes on after a prompt on the same line or on the
// next, and one line cannot always tell which. So compare follows every reading
// of the output that is still possible, of which there are seldom more than two.
func (c comparison) compare(want, got []string) (d difference, differs bool) {
	folded := make([]string, len(got))
	for i, line := range got {
		folded[i] = c.fold(line)
	}
	places := []place{{}}
	for i, line := range want {
		if c.ignoreSpace && line == "" {
			continue
		}
		var next []place
		for _, at := range places {
			next = c.advance(next, line, folded, c.skipBlank(folded, at))
		}
		if len(next) == 0 {
			return difference{want: i, got: c.furthest(folded, places)}, true
		}
		places = prune(next)
	}
	end := c.furthest(folded, places)
	return difference{want: len(want), got: end}, end < len(got)
}

// advance appends each place that can follow a wanted line that is read at a place.
func (c comparison) advance(next []place, want string, got []string, at place) []place {
	if at.line == len(got) {
		return next
	}
	rest := got[at.line][at.used:]
	below := place{line: at.line + 1}
	anyWords := c.anyError && strings.HasPrefix(want, "Error:")
	if rest == c.fold(want) || anyWords && strings.HasPrefix(rest, c.fold("Error:")) {
		next = append(next, below)
	}
	if prompt, _, ok := cutPrompt(want); ok && c.optionalEcho {
		spaced := c.fold(prompt + " ")
		if rest == c.fold(prompt) {
			// The line ended here, either for the prompt or for a blank line after it.
			next = append(next, place{line: at.line, used: len(got[at.line])}, below)
		} else if strings.HasPrefix(rest, spaced) {
			next = append(next, place{line: at.line, used: at.used + len(spaced)})
		}
	}
	return next
}

// prune sorts places, and keeps the furthest few so that no output is slow to compare.
func prune(places []place) []place {
	const most = 8
	slices.SortFunc(places, func(a, b place) int { return cmp.Or(a.line-b.line, a.used-b.used) })
	places = slices.Compact(places)
	return places[max(len(places)-most, 0):]
}

// furthest returns the line that the most advanced of the sorted places has reached.
func (c comparison) furthest(got []string, places []place) int {
	return c.skipBlank(got, places[len(places)-1]).line
}

func (c comparison) skipBlank(got []string, at place) place {
	for c.ignoreSpace && at.line < len(got) && at.used == len(got[at.line]) {
		at = place{line: at.line + 1}
	}
	return at
}

// fold drops from a line what is to be ignored.
func (c comparison) fold(line string) string {
	if c.ignoreSpace {
		line = strings.Join(strings.Fields(line), "")
	}
	if c.ignoreCase {
		line = strings.ToLower(line)
	}
	return line
}
