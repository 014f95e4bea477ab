// Package rulestest checks that a game keeps the contract of package rules.
package rulestest

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlor/rules"
)

// Check runs a property on a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		seed.Value.Set("1")
	}
	rapid.Check(t, property)
}

// Seed draws a seed.
func Seed(t *rapid.T) rules.Seed { return rules.Seed(rapid.Uint64().Draw(t, "seed")) }

// Size draws a size with both sides in a range.
func Size(t *rapid.T, least, most int) rules.Size {
	side := rapid.IntRange(least, most)
	return rules.Size{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")}
}

// Near draws a cell that is on a board, or just off it.
func Near(t *rapid.T, size rules.Size) rules.Cell {
	row := rapid.IntRange(-1, size.Height).Draw(t, "row")
	col := rapid.IntRange(-1, size.Width).Draw(t, "col")
	return rules.Cell{Row: row, Col: col}
}

// Must returns a value, or panics with the error that came with it.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Code returns the code of a refusal, or "" for no error.
func Code(err error) rules.Code {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal.Code
	} else if err != nil {
		return rules.Code("no refusal: " + err.Error())
	}
	return ""
}

// Try parses a move and plays it.
func Try[P rules.Position[P, M], M fmt.Stringer](p P, text string) (P, error) {
	move, err := p.ParseMove(text)
	if err != nil {
		return p, err
	}
	return p.Play(move)
}

// After plays moves that must be legal.
func After[P rules.Position[P, M], M fmt.Stringer](p P, moves ...string) P {
	for _, move := range moves {
		p = Must(Try(p, move))
	}
	return p
}

// Refusals checks the code that each move gets in one position.
func Refusals[P rules.Position[P, M], M fmt.Stringer](t *testing.T, p P, codes map[string]rules.Code) {
	t.Helper()
	for move, want := range codes {
		if _, err := Try(p, move); Code(err) != want {
			t.Errorf("%q: got %q (%v), want %q", move, Code(err), err, want)
		}
	}
}

// Rejects checks that each text is refused with an error that holds the given words.
func Rejects[T any](t *testing.T, parse func(string) (T, error), words map[string]string) {
	t.Helper()
	for text, want := range words {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got error %v, want one with %q", text, err, want)
		}
	}
}

// Contract plays random games. In each position it checks that Play leaves its
// receiver alone, that a drawn move is accepted exactly when it is listed, and
// that a move's text reads back. step checks the game's own sums.
func Contract[P rules.Position[P, M], M fmt.Stringer](
	t *testing.T,
	start func(*rapid.T) P,
	anyMove func(*rapid.T, P) M,
	step func(t *rapid.T, before P, move M, after P),
) {
	const longest = 30
	Check(t, func(t *rapid.T) {
		p := start(t)
		for range longest {
			was, legal := fmt.Sprint(p), p.Moves()
			if p.Over() != (len(legal) == 0) {
				t.Fatalf("Over is %v with %d moves", p.Over(), len(legal))
			}
			for range 4 {
				move := anyMove(t, p)
				_, err := p.Play(move)
				listed := slices.ContainsFunc(legal, func(m M) bool { return m.String() == move.String() })
				if listed != (err == nil) {
					t.Fatalf("%v: listed by Moves is %v, but Play gives %v", move, listed, err)
				} else if err != nil && !strings.HasSuffix(err.Error(), ".") {
					t.Fatalf("the refusal %q must end in a full stop", err)
				}
			}
			if p.Over() {
				return
			}
			move := legal[rapid.IntRange(0, len(legal)-1).Draw(t, "move")]
			next, err := Try(p, move.String())
			if err != nil || fmt.Sprint(next) != fmt.Sprint(Must(p.Play(move))) {
				t.Fatalf("%v does not read back: %v", move, err)
			}
			if fmt.Sprint(p) != was {
				t.Fatalf("Play changed its receiver")
			}
			step(t, p, move, next)
			p = next
		}
	})
}

// FuzzMoves checks that any lines are either played or refused in printable ASCII.
func FuzzMoves[P rules.Position[P, M], M fmt.Stringer](f *testing.F, start P, scripts ...string) {
	for _, script := range scripts {
		f.Add(script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		p := start
		for line := range strings.Lines(script) {
			next, err := Try(p, line)
			if err == nil {
				p = next
			} else if !errors.As(err, new(*rules.Refusal)) || !printable(err.Error()) {
				t.Fatalf("%q: %q is no proper refusal", line, err)
			}
		}
	})
}

// FuzzFile checks that any text is either read, and then passes check, or is
// refused in printable ASCII with a line number.
func FuzzFile[T any](f *testing.F, parse func(string) (T, error), check func(*testing.T, T), samples ...string) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if value, err := parse(text); err == nil {
			check(t, value)
		} else if !strings.HasPrefix(err.Error(), "line ") || !printable(err.Error()) {
			t.Fatalf("%q is no proper error", err)
		}
	})
}

func printable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

// Diagram checks that the state diagram on a page of the docs has exactly the
// rows of a machine.
func Diagram[State, Event ~string](t *testing.T, page string, machine rules.Machine[State, Event]) {
	t.Helper()
	var drawn, table []string
	for line := range strings.Lines(string(Must(os.ReadFile(page)))) {
		if strings.Contains(line, "-->") && !strings.Contains(line, "[*]") {
			drawn = append(drawn, strings.TrimSpace(line))
		}
	}
	for _, row := range machine {
		table = append(table, fmt.Sprintf("%s --> %s: %s", row.From, row.To, row.On))
	}
	if !slices.Equal(drawn, table) {
		t.Errorf("%s should draw:\n%s", page, strings.Join(table, "\n"))
	}
}
