//go:build unix

package prompt

import (
	"strings"
	"time"
	"unicode/utf8"
)

// A keyFilter holds an escape sequence back until it is whole, and passes it on only if
// liner knows it. liner would type the tail of any other, such as Alt-Left's, into the line.
type keyFilter struct {
	sequence string // so far, from its Esc
}

// longestSequence is longer than any key's.
const longestSequence = 32

// add takes the next byte from the keyboard, and returns what the editor is to get.
func (f *keyFilter) add(key byte) string {
	typed := string([]byte{key})
	switch {
	case f.sequence == "" && typed != esc:
		return typed
	case typed == esc && f.sequence != esc: // some terminals send Alt as a second Esc
		f.sequence = esc
		return ""
	case key < ' ' && typed != esc && key != '\b':
		f.sequence = "" // so that half a sequence cannot swallow Enter
		return typed
	}
	f.sequence += typed
	if !isWhole(f.sequence) && len(f.sequence) < longestSequence {
		return ""
	}
	whole := f.sequence
	f.sequence = ""
	if !editorKnows(whole) {
		return ""
	}
	return whole
}

// timeout returns where to learn that the rest of a sequence is not coming. It is nil outside one.
func (f *keyFilter) timeout() <-chan time.Time {
	switch strings.TrimLeft(f.sequence, esc) {
	case f.sequence:
		return nil
	case "", "[", "O": // these may be whole keys: Esc, Alt-[ and Alt-O
		return time.After(moment)
	}
	return time.After(time.Second)
}

// expire gives the sequence up, and returns what the editor is to get: Esc, if it was only that.
func (f *keyFilter) expire() string {
	unfinished := f.sequence
	f.sequence = ""
	if strings.TrimLeft(unfinished, esc) == "" {
		return esc
	}
	return ""
}

// isWhole reports whether a sequence has come to its end.
func isWhole(sequence string) bool {
	body := strings.TrimLeft(sequence, esc)
	switch {
	case body == "", body == "[", body == "O", body == "[[": // the last begins F1 on Linux's console
		return false
	case body[0] == '[', body[0] == 'O':
		last := body[len(body)-1]
		return last >= '@' || last == '$' // rxvt ends a shifted key so
	}
	return utf8.FullRuneInString(body) // Alt with a character
}

// editorKnows reports whether liner does anything with a sequence.
func editorKnows(sequence string) bool {
	switch strings.TrimPrefix(sequence, esc) {
	case "[A", "[B", "[C", "[D": // the arrows
	case "[H", "[F", "OH", "OF", "[1~", "[4~", "[7~", "[8~": // Home and End
	case "[3~", "[Z": // Delete and Shift-Tab
	case "[1;5C", "[1;5D", "Oc", "Od": // Ctrl-Right and Ctrl-Left
	case "b", "d", "f", "y", "\x7f": // Alt with those
	default:
		return false
	}
	return true
}
