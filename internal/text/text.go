// Package text words the small phrases that many messages share, wraps lines, and
// holds patterns until they are needed.
package text

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Count returns "1 row" or "3 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// List returns "a, b and c", with the given word before the last item.
func List[T any](items []T, conjunction string) string {
	var list strings.Builder
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			list.WriteString(" " + conjunction + " ")
		default:
			list.WriteString(", ")
		}
		fmt.Fprint(&list, item)
	}
	return list.String()
}

// Nearest returns the choice that word is most likely a slip for, if any is near.
func Nearest(word string, choices []string) (nearest string, ok bool) {
	const longestSlip = 32
	word = strings.ToLower(word)
	if len(word) < 2 || len(word) > longestSlip {
		return "", false
	}
	least := 2 // one slip is forgiven, and two in a long word
	if len(word) >= 6 {
		least++
	}
	for _, choice := range choices {
		if distance := slips(word, choice, least); distance < least {
			nearest = choice
			least = distance
			ok = true
		}
	}
	return nearest, ok
}

// slips counts the slips that turn a choice into a word. It may give up at most.
func slips(word, choice string, most int) int {
	cutShort := len(word) >= 3 && strings.HasPrefix(choice, word)
	runsOn := len(choice) >= 4 && strings.HasPrefix(word, choice)
	switch {
	case word == choice:
		return 0
	case cutShort || runsOn || swapped(word, choice):
		return 1
	}
	// Each letter that the choice lacks takes a slip. That rules out most choices quickly.
	lacking := 0
	for _, letter := range word {
		if !strings.ContainsRune(choice, letter) {
			lacking++
		}
	}
	if lacking >= most {
		return most
	}
	return levenshtein.ComputeDistance(word, choice)
}

// Suggest words the way on from a mistyped choice.
func Suggest(typed string, choices []string) string {
	if nearest, ok := Nearest(typed, choices); ok {
		return "did you mean " + nearest + "?"
	}
	return "choose " + List(choices, "or")
}

// swapped reports whether two words differ only in the order of two neighbouring letters.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Join returns the items' texts with a separator between them.
func Join[T fmt.Stringer](items []T, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, separator)
}

// SplitBetween puts a space wherever a character of one kind is followed by one of another.
func SplitBetween(line string, first, second func(rune) bool) string {
	var split strings.Builder
	last := ' '
	for _, r := range line {
		if first(last) && second(r) {
			split.WriteByte(' ')
		}
		split.WriteRune(r)
		last = r
	}
	return split.String()
}
