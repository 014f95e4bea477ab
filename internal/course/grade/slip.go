package grade

import (
	"strings"
	"unicode"

	"parlor/internal/course/child"
)

// A slipKind names a small mistake that can fail many tests of a program that
// plays rightly. Course tools depend on these words, so they never change.
type slipKind string

const (
	letterCase slipKind = "letter-case"
	spacing    slipKind = "spacing"
	endOfInput slipKind = "end-of-input"
	exitStatus slipKind = "exit-status"
)

// slipKinds is the order in which a report tells of them.
var slipKinds = []slipKind{exitStatus, endOfInput, letterCase, spacing}

// A slip is one kind, as it showed in one test. A hidden test keeps only the kind.
type slip struct {
	kind     slipKind
	status   int       // of exitStatus
	stderr   string    // of endOfInput
	extra    string    // of endOfInput: the first line too many, if the program then ended by itself
	mismatch *mismatch // of letterCase and spacing
}

// findSlips returns the slips that together explain why an attempt failed. If it
// has a real fault, there are none, and beneath is that fault with any slips set aside.
func (e exercise) findSlips(a attempt) (slips []slip, beneath *failure) {
	if len(a.lines) == 0 || a.Outcome.LimitCode() != "" {
		return nil, nil
	}
	lenient := e.comparison
	lenient.ignoreCase = true
	lenient.ignoreSpace = e.comparison.ignoreSpace || !movesCells(e.output, a.lines)
	rest := e.differ(a.lines, lenient)
	if !e.isRightSoFar(rest) {
		if rest.cutShort && (a.Outcome != child.Exited || a.crashed()) {
			return nil, nil // the fault is whatever ended it
		}
		return nil, e.wrongOutputOf(a, rest)
	}
	if a.leaked() {
		return nil, nil
	}
	slips = e.slipsOfText(a.lines, lenient)
	ranOn := rest != nil || a.Outcome != child.Exited
	switch {
	case e.endsAtPrompt() && (ranOn || a.crashed()):
		end := slip{kind: endOfInput, stderr: a.lastWords()}
		if a.Outcome == child.Exited && !a.crashed() {
			end.extra = rest.actual
		}
		return append(slips, end), nil
	case ranOn || a.crashed():
		return nil, nil
	case a.Status != 0 && a.Status != e.status:
		return append(slips, slip{kind: exitStatus, status: a.Status}), nil
	}
	return slips, nil
}

// isRightSoFar reports whether an output has no mismatch before its input ends.
func (e exercise) isRightSoFar(m *mismatch) bool {
	return m == nil || m.onlyExtra && e.endsAtPrompt()
}

// slipsOfText returns which of letter case and spacing the lenient comparison had to ignore.
func (e exercise) slipsOfText(got []string, lenient comparison) []slip {
	var slips []slip
	strictCase := lenient
	strictCase.ignoreCase = e.comparison.ignoreCase
	if m := e.differ(got, strictCase); !e.isRightSoFar(m) {
		slips = append(slips, slip{kind: letterCase, mismatch: m})
	}
	strictSpace := lenient
	strictSpace.ignoreSpace = e.comparison.ignoreSpace
	if m := e.differ(got, strictSpace); !e.isRightSoFar(m) {
		slips = append(slips, slip{kind: spacing, mismatch: m})
	}
	return slips
}

// leaked reports whether a sanitizer found a leak, which it does after a program has ended well.
func (a attempt) leaked() bool {
	return strings.Contains(a.lastWords(), "LeakSanitizer")
}

// movesCells reports whether a row of a picture has the right width and marks, but
// in other places. Where an empty cell is a space, that is a wrong move and no slip.
func movesCells(want, got []string) bool {
	marksOf := comparison{ignoreSpace: true}.fold
	rows := map[string][]string{} // the wanted rows in order, by their marks
	for _, row := range want {
		if !strings.ContainsFunc(row, unicode.IsLower) {
			rows[marksOf(row)] = append(rows[marksOf(row)], row)
		}
	}
	for _, line := range got {
		row := withoutPrompts(line)
		marks := marksOf(row)
		if len(rows[marks]) == 0 {
			continue
		}
		wanted := rows[marks][0]
		rows[marks] = rows[marks][1:]
		sameSpaces := strings.Count(row, " ") == strings.Count(wanted, " ")
		if row != wanted && len(row) == len(wanted) && sameSpaces {
			return true
		}
	}
	return false
}
