package wording

import (
	"slices"
	"strings"
)

// A vocabulary is every line that the tests expect.
type vocabulary struct {
	shapes  map[string]bool
	phrases map[string]bool // the words of each line of prose
	prompts []string        // flat
	testsOf map[string]set  // by a flat line, the tests that expect it
	// kinds holds the flat lines that tell of one thing, as "White wins" and "Black wins" do.
	kinds map[string][]string
}

// A set holds the indexes of tests.
type set map[int]bool

func (s set) contains(other set) bool {
	for i := range other {
		if !s[i] {
			return false
		}
	}
	return true
}

func newVocabulary(tests []test) vocabulary {
	v := vocabulary{
		shapes:  map[string]bool{},
		phrases: map[string]bool{},
		testsOf: map[string]set{},
		kinds:   map[string][]string{},
	}
	for i, t := range tests {
		for _, l := range t.want {
			if v.testsOf[l.flat] == nil {
				v.add(l)
			}
			v.testsOf[l.flat][i] = true
		}
	}
	return v
}

func (v *vocabulary) add(l line) {
	v.testsOf[l.flat] = set{}
	v.shapes[l.shape] = true
	if l.Prompt || l.AnyEnd {
		v.prompts = append(v.prompts, l.flat)
	}
	if len(l.Text) > longestLine || !isProse(l.Text) {
		return
	}
	v.phrases[phrase(wordsOf(l.Text))] = true
	for _, kind := range kindsOf(l) {
		v.kinds[kind] = append(v.kinds[kind], l.flat)
	}
}

func (v vocabulary) isPrompt(flat string) bool { return slices.Contains(v.prompts, flat) }

func phrase(words []string) string { return strings.Join(words, " ") }

// kindsOf returns a line with any numbers, and with any word in the place of each of its own.
func kindsOf(l line) []string {
	kinds := []string{l.shape}
	fields := strings.Fields(l.Text)
	if len(fields) < 2 || l.Prompt {
		return kinds
	}
	for i := range fields {
		kinds = append(kinds, phrase(fields[:i])+"\n"+phrase(fields[i+1:]))
	}
	return kinds
}

// variantsOf returns the other flat lines of a line's kinds.
func (v vocabulary) variantsOf(l line) []string {
	var variants []string
	for _, kind := range kindsOf(l) {
		variants = append(variants, v.kinds[kind]...)
	}
	return slices.DeleteFunc(variants, func(flat string) bool { return flat == l.flat })
}

// canOmit reports whether a line tells nothing: wherever one of its kind is expected, so is this very line.
// That holds for "Level: 1", with which each game begins, and not for "White wins".
func (v vocabulary) canOmit(l line) bool {
	if len(l.Text) > longestLine || !isProse(l.Text) || l.AnyEnd {
		return false
	}
	return !slices.ContainsFunc(v.variantsOf(l), func(variant string) bool {
		return !v.testsOf[l.flat].contains(v.testsOf[variant])
	})
}

// canAdd reports whether a line is the program's own, and no expected one in the wrong place.
func (v vocabulary) canAdd(actual string) bool {
	if len(actual) > longestLine || v.shapes[shapeOf(actual)] || v.phrases[phrase(wordsOf(actual))] {
		return false
	}
	flat := flatten(actual)
	return !slices.ContainsFunc(v.prompts, func(prompt string) bool { return strings.HasPrefix(flat, prompt) })
}

// takesForAnother reports whether a rewording says what some other expected line says.
func (v vocabulary) takesForAnother(expected, actual string) bool {
	if shape := shapeOf(actual); v.shapes[shape] && shape != shapeOf(expected) {
		return true
	}
	own, words := wordsOf(expected), wordsOf(actual)
	for start := range words {
		for end := start + 1; end <= len(words); end++ {
			part := phrase(words[start:end])
			if v.phrases[part] && !strings.Contains(" "+phrase(own)+" ", " "+part+" ") {
				return true
			}
		}
	}
	// "Black's turn" for "White to move" has the word that would make it another line.
	for i := range own {
		for _, w := range words {
			swapped := slices.Concat(own[:i], []string{w}, own[i+1:])
			if !slices.Contains(words, own[i]) && !slices.Contains(own, w) && v.phrases[phrase(swapped)] {
				return true
			}
		}
	}
	return false
}
