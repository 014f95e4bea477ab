package wording

import (
	"slices"
	"strings"
	"unicode"

	"parlor/internal/text"
)

var (
	number = text.Pattern(`-?\d+(?:\.\d+)?`)
	word   = text.Pattern(`\pL+|\d+`)
	token  = text.Pattern(`\pL+|\d+|\S`)
)

// anyNumber stands for a number in a shape.
const anyNumber = "0"

// flatten drops spacing and letter case.
func flatten(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
}

// shapeOf is flatten, with every number alike. It differs from the flat text if there is any number.
func shapeOf(s string) string {
	if !strings.ContainsAny(s, "0123456789") {
		return flatten(s)
	}
	return flatten(number().ReplaceAllString(s, "<"+anyNumber+">"))
}

// cutFlat returns how many bytes at the start of s flatten to the given text.
func cutFlat(s, flat string) (length int, ok bool) {
	for i, r := range s {
		if flat == "" {
			return i, true
		}
		if unicode.IsSpace(r) {
			continue
		}
		flat, ok = strings.CutPrefix(flat, string(unicode.ToLower(r)))
		if !ok {
			return 0, false
		}
	}
	if flat != "" {
		return 0, false
	}
	return len(s), true
}

func isBlank(s string) bool { return strings.TrimSpace(s) == "" }

// wordsOf returns the words in lower case, with every number alike.
func wordsOf(s string) []string {
	return word().FindAllString(number().ReplaceAllString(strings.ToLower(s), anyNumber), -1)
}

// isProse tells a sentence from a board's row, whose cells are signs, digits, capitals or a pair of letters.
func isProse(s string) bool {
	const leastLetters = 3
	for _, w := range word().FindAllString(s, -1) {
		letters := []rune(strings.ToLower(w))
		slices.Sort(letters)
		if strings.ContainsFunc(w, isSmallLetter) && len(slices.Compact(letters)) >= leastLetters {
			return true
		}
	}
	return false
}

// isSmallLetter also holds for a letter of a script that has no capitals.
func isSmallLetter(r rune) bool { return unicode.IsLetter(r) && !unicode.IsUpper(r) }

// keepsNumbers reports whether a rewording has the line's own numbers. A line with none may gain some.
func keepsNumbers(expected, actual string) bool {
	numbers := number().FindAllString(expected, -1)
	return len(numbers) == 0 || slices.Equal(numbers, number().FindAllString(actual, -1))
}

// onlyPunctuationDiffers allows for hyphens, and for the stops that follow a word.
func onlyPunctuationDiffers(expected, actual string) bool {
	return keepsNumbers(expected, actual) && slices.Equal(unpunctuated(expected), unpunctuated(actual))
}

func unpunctuated(s string) []string {
	var words []string
	separates := func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == '_' }
	for field := range strings.FieldsFuncSeq(strings.ToLower(s), separates) {
		if trimmed := strings.TrimRight(field, ".,:;!?"); trimmed != "" {
			words = append(words, trimmed)
		}
	}
	return words
}

func sharedWords(a, b string) int {
	others := wordsOf(b)
	return len(slices.DeleteFunc(wordsOf(a), func(w string) bool { return !slices.Contains(others, w) }))
}

// A change is what the edits of one slip have in common: a full stop after each of several lines is one change.
type change struct{ removed, inserted string }

func (u use) change() change {
	if u.isAddition() || u.isOmission() {
		return change{removed: "\n" + u.from, inserted: "\n" + u.to}
	}
	before := token().FindAllString(strings.ToLower(u.expected), -1)
	after := token().FindAllString(strings.ToLower(u.actual), -1)
	keptBefore, removed := sift(before, after)
	keptAfter, inserted := sift(after, before)
	if !slices.Equal(keptBefore, keptAfter) {
		// Words in another order may be a wrong answer, so other lines are no evidence for them.
		return change{removed: "\n" + u.from, inserted: "\n" + u.to}
	}
	return change{removed: removed, inserted: inserted}
}

// sift returns the tokens that the others have too, and the set of the rest.
func sift(tokens, others []string) (kept []string, rest string) {
	others = slices.Clone(others)
	var own []string
	for _, t := range tokens {
		if i := slices.Index(others, t); i >= 0 {
			others = slices.Delete(others, i, i+1)
			kept = append(kept, t)
		} else {
			own = append(own, t)
		}
	}
	slices.Sort(own)
	return kept, strings.Join(slices.Compact(own), " ")
}
