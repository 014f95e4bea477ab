// Package input turns the bytes that a terminal sends into tcell's events.
//
// It stands in for tcell's own parser, which hangs on a byte that is not UTF-8,
// never gives up an unfinished string, and reads the late end of a sequence as keys.
package input

import (
	"bytes"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	ctrlC = 0x03
	bell  = 0x07
	esc   = 0x1b

	// openers follow an Esc to begin a sequence, and stringOpeners a string of any length.
	openers       = "[O" + stringOpeners
	stringOpeners = "]PX^_"

	maxSequence = 64 // bytes that are kept; no key is so long
	maxTyped    = 16 // bytes that a person's keys bring at once
)

const (
	together   = 25 * time.Millisecond  // bytes this close are not separate keys
	escapeWait = 200 * time.Millisecond // after this, an Esc is the key
	patience   = 500 * time.Millisecond // after this, a string or a paste may be given up
)

// A Paste is the next part of pasted text, with no control characters. The first part is empty.
type Paste struct {
	tcell.EventTime
	Text string
}

// A Decoder decodes one terminal's input. Its zero value is ready to use.
type Decoder struct {
	sequence []byte // an unfinished escape sequence
	char     []byte // an unfinished UTF-8 character
	held     []byte // keys, unless what follows makes them part of a sequence or a paste
	pasting  bool
	dragging bool
	last     time.Time // when bytes last came
	events   []tcell.Event
}

// Decode returns the events that are completed by bytes which came at one time.
func (d *Decoder) Decode(chunk []byte, now time.Time) []tcell.Event {
	if len(chunk) == 0 {
		return nil
	}
	pause := now.Sub(d.last)
	d.last = now
	d.events = nil
	if d.pasting && pause > patience && !looksLikeTail(chunk, pasteEnd) {
		d.pasting = false
	}
	if pause > together && len(d.sequence) == 1 && strings.ContainsRune(openers, rune(chunk[0])) {
		// After an Esc, a person too may press a key such as [.
		d.held = append(d.held, chunk[0])
		d.sequence = append(d.sequence, chunk[0])
		chunk = chunk[1:]
	}
	if pause > together && len(d.sequence) > 0 && len(chunk) > 0 && !d.resumes(chunk, pause) {
		d.release()
		d.sequence = nil
	}
	for _, b := range chunk {
		d.decodeByte(b)
	}
	return d.events
}

// Deadline says when to call Expire if no more bytes have come, and whether to.
func (d *Decoder) Deadline() (time.Time, bool) {
	if d.pasting {
		return d.last.Add(patience), len(d.held) > 0
	}
	return d.last.Add(escapeWait), len(d.held) > 0
}

// Expire returns the keys that were held back. Their sequence is remembered, so
// that its end is not read as keys, however late it comes.
func (d *Decoder) Expire() []tcell.Event {
	d.events = nil
	d.release()
	return d.events
}

// release takes what was held for keys. They also end a paste that was never closed.
func (d *Decoder) release() {
	for _, b := range d.held {
		d.pasting = false
		d.key(rune(b))
	}
	d.held = nil
}

// resumes reports whether bytes that came after a pause are the rest of the
// sequence, and not new keys.
func (d *Decoder) resumes(chunk []byte, pause time.Duration) bool {
	next := rune(chunk[0])
	if len(d.sequence) == 1 {
		return next == '\\' // the end of a string
	}
	opener := rune(d.sequence[1])
	empty := len(d.sequence) == 2 // nothing has followed the opener
	isString := strings.ContainsRune(stringOpeners, opener)
	switch {
	case isString && looksLikeTail(chunk, "\a", "\x1b\\"), bytes.HasPrefix(d.sequence, []byte(oldMouse)):
		return true
	case empty && len(chunk) == 1 && (next == '[' || pause > patience && unicode.IsDigit(next)):
		return false
	case isString && empty:
		return strings.ContainsRune("0123456789>!G", next)
	case isString:
		return pause <= patience && next >= ' '
	case opener == 'O':
		return strings.ContainsRune("0123456789;ABCDEFHMPQRSXjklmnopqrstuvwxy", next)
	case opener == '[' && empty:
		return strings.ContainsRune("0123456789<>?[ABCDEFHIMOPQSZ", next)
	}
	return opener == '[' && strings.ContainsRune("0123456789;$~^ABCDEFHMPQRScmntuy", next)
}

// looksLikeTail reports whether a chunk holds one of the ends, or is too long to have been typed.
func looksLikeTail(chunk []byte, ends ...string) bool {
	holds := func(end string) bool { return bytes.Contains(chunk, []byte(end)) }
	return slices.ContainsFunc(ends, holds) || len(chunk) > maxTyped
}

func (d *Decoder) decodeByte(b byte) {
	if b < utf8.RuneSelf {
		d.char = nil
	}
	switch {
	case b == ctrlC && d.pasting:
		d.held = []byte{ctrlC} // it counts only if the paste is never closed
		d.sequence = nil
	case b == ctrlC:
		d.held = nil
		d.sequence = nil
		d.key(ctrlC)
	case b == esc:
		if !d.pasting {
			d.release()
		}
		d.sequence = []byte{esc}
		if len(d.held) == 0 {
			d.held = []byte{esc}
		}
	case len(d.sequence) > 0:
		if !bytes.HasPrefix(d.held, []byte{ctrlC}) {
			d.held = nil
		}
		d.extendSequence(b)
	default:
		d.extendChar(b)
	}
}

// extendChar drops whatever is not UTF-8.
func (d *Decoder) extendChar(b byte) {
	if utf8.RuneStart(b) {
		d.char = nil
	}
	d.char = append(d.char, b)
	if !utf8.FullRune(d.char) {
		return
	}
	r, _ := utf8.DecodeRune(d.char)
	d.char = nil
	if r != utf8.RuneError {
		d.key(r)
	}
}

// extendSequence adds a byte to the sequence, and acts on it if that is its end.
func (d *Decoder) extendSequence(b byte) {
	if len(d.sequence) < maxSequence {
		d.sequence = append(d.sequence, b)
	}
	sequence := string(d.sequence)
	var ended bool
	opener := rune(sequence[1])
	switch {
	case len(sequence) == 2: // any other key with Alt ends here, and is ignored
		ended = !strings.ContainsRune(openers+"N#%()*+", opener)
	case strings.ContainsRune(stringOpeners, opener):
		ended = b == bell // or else an Esc ends it
	case strings.HasPrefix(sequence, oldMouse):
		ended = len(sequence) == len(oldMouse)+3
	case b < ' ' || b > '~':
		d.sequence = nil
		d.extendChar(b)
	default:
		ended = b >= '@' && sequence != linuxFunctionKey
	}
	if ended {
		d.sequence = nil
		d.interpret(sequence)
	}
}
