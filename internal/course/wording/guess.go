package wording

import (
	"cmp"
	"slices"
	"strings"
)

// These limits keep the search short, whatever a program prints.
const (
	mostGuesses     = 32  // for one output
	longestAddition = 40  // lines
	lookAhead       = 200 // lines, by which a guess is judged
)

// explain reads an output, and at each fault adds the edit with which the reading gets furthest.
func (v vocabulary) explain(t test) reading {
	var edits []edit
	for guesses := 0; ; guesses++ {
		r := reading{test: t, edits: edits, anyPunctuation: true}
		r.readTo(len(t.want))
		if r.isFinished() || guesses == mostGuesses {
			return r
		}
		best, found := v.bestGuess(r)
		if !found {
			return r
		}
		edits = best.addedTo(edits)
	}
}

// A guess is an edit or two that may explain a fault.
type guess struct {
	uses     []use
	likeness int // decides between guesses that get equally far
	reached  int // the expected line
}

func (g guess) addedTo(edits []edit) []edit {
	edits = slices.Clone(edits)
	for _, u := range g.uses {
		edits = append(edits, u.edit)
	}
	return edits
}

func (v vocabulary) bestGuess(stuck reading) (best guess, found bool) {
	guesses := v.guessesAt(stuck)
	if stuck.lastPrompt.line < stuck.line && stuck.want[stuck.line-1].Prompt {
		// The fault may be the rest of a longer prompt.
		earlier := reading{test: stuck.test, edits: stuck.edits, position: stuck.lastPrompt}
		earlier.readTo(stuck.line - 1)
		guesses = append(guesses, v.rewordings(earlier)...)
	}
	for _, g := range guesses {
		r := reading{test: stuck.test, edits: g.addedTo(stuck.edits), anyPunctuation: true, position: stuck.lastPrompt}
		r.readTo(stuck.line + lookAhead)
		g.reached = r.line
		if r.isFinished() {
			g.reached++
		}
		if g.reached > stuck.line && cmp.Or(g.reached-best.reached, g.likeness-best.likeness) > 0 {
			best, found = g, true
		}
	}
	return best, found
}

// guessesAt returns the guesses for a fault, the likelier first.
func (v vocabulary) guessesAt(r reading) []guess {
	guesses := v.rewordings(r)
	if r.line < len(r.want) && v.canOmit(r.want[r.line]) {
		guesses = append(guesses, guess{uses: []use{omission(r.want[r.line])}})
	}
	start := r.offset
	for range longestAddition {
		if r.rest() == "" || !v.canAdd(r.restOfLine()) {
			break
		}
		r.takeLine()
		added := addition(r.got[start:r.offset])
		r.takeBlankLines()
		guesses = append(guesses, guess{uses: []use{added}})
		for _, next := range v.rewordings(r) {
			if u := next.uses[0]; sharedWords(u.expected, u.actual) > 0 {
				next.uses = append(next.uses, added)
				guesses = append(guesses, next)
			}
		}
	}
	return guesses
}

// rewordings returns the ways to take what comes next for the expected line. A prompt may end anywhere in its line.
func (v vocabulary) rewordings(r reading) []guess {
	if r.line == len(r.want) {
		return nil
	}
	want, actual := r.want[r.line], r.restOfLine()
	if !want.Prompt {
		if !canReword(want, actual) || v.takesForAnother(want.Text, actual) {
			return nil
		}
		return []guess{{uses: []use{rewording(want, actual)}, likeness: sharedWords(want.Text, actual)}}
	}
	var guesses []guess
	nearby := r.rest()[:min(len(r.rest()), lookAhead*longestLine)]
	for _, span := range slices.Backward(token().FindAllStringIndex(actual[:min(len(actual), longestLine)], -1)) {
		prompt := actual[:span[1]]
		if canReword(want, prompt) && !v.takesForAnother(want.Text, prompt) {
			// A prompt comes again, and what follows it on its line seldom does.
			repeats := strings.Count(nearby, prompt) - 1
			likeness := repeats + sharedWords(want.Text, prompt)
			guesses = append(guesses, guess{uses: []use{rewording(want, prompt)}, likeness: likeness})
		}
	}
	return guesses
}
