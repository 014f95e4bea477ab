package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// decode sends chunks with a pause after each and a long one at the end. It writes
// a character as itself, another event in brackets, and pasted text in capitals.
func decode(pause time.Duration, chunks ...string) string {
	var d Decoder
	var events []tcell.Event
	now := time.Unix(0, 0)
	for _, chunk := range chunks {
		events = append(events, d.Decode([]byte(chunk), now)...)
		now = now.Add(pause)
		if deadline, ok := d.Deadline(); ok && !now.Before(deadline) {
			events = append(events, d.Expire()...)
		}
	}
	var got strings.Builder
	for _, event := range append(events, d.Expire()...) {
		switch event := event.(type) {
		case *Paste:
			got.WriteString(strings.ToUpper(event.Text))
		case *tcell.EventMouse:
			x, y := event.Position()
			fmt.Fprintf(&got, "<%d at %d,%d>", event.Buttons(), x, y)
		case *tcell.EventKey:
			if event.Key() == tcell.KeyRune {
				got.WriteRune(event.Rune())
			} else {
				fmt.Fprintf(&got, "<%s>", tcell.KeyNames[event.Key()])
			}
		}
	}
	return got.String()
}

// sequences are what terminals send in one piece.
var sequences = map[string]string{
	"\x1b[A": "<Up>", "\x1bOD": "<Left>", "\x1b[1;5C": "<Right>", "\x1b[5~": "<PgUp>", "\x1b[6;2~": "<PgDn>",
	"\x1bOP": "<F1>", "\x1b[15~": "", "\x1b[I": "", "\x1b[99;5u": "<Ctrl-C>",
	"\x1bOp": "0", "\x1bOq": "1", "\x1bOy": "9", "\x1bOM": "<Enter>", "\x1bOn": ".",
	"ф": "ф", "日": "日", "🐧": "🐧",
	"\x1b[<0;10;5M": "<1 at 9,4>", "\x1b[<2;300;5M": "<2 at 299,4>", "\x1b[<0;10;5m": "<0 at 9,4>", "\x1b[<65;1;1M": "<512 at 0,0>",
	"\x1b[M *%": "<1 at 9,4>", "\x1b[M#*%": "<0 at 9,4>", "\x1b[M\"\xffq": "<2 at 222,80>", "\x1b[M \x00%": "",
	"\x1b[?62;4c": "", "\x1b[12;40R": "", "\x1b[?2026;2$y": "", "\x1b[<0;1M": "", "\x1b[99999999999999999999;1A": "",
	"\x1b]11;rgb:dddd/aaaa/dddd\a": "", "\x1b]0;quit\x1b\\": "", "\x1bP>|XTerm(390)\x1b\\": "", "\x1b_Gi=1;OK\x1b\\": "",
	"\x1b[200~q\r\nn\x1b[201~": "Q  N",
}

func TestASequenceSplitAnywhereIsItself(t *testing.T) {
	for sequence, want := range sequences {
		for at := range len(sequence) {
			for _, pause := range []time.Duration{0, 120 * time.Millisecond, 300 * time.Millisecond} {
				got := decode(pause, sequence[:at], sequence[at:], "z")
				if at > 0 && sequence[at-1] == esc && pause > escapeWait {
					got = strings.Replace(got, "<Esc>", "", 1) // nothing tells it from the key
				}
				if got != want+"z" {
					t.Errorf("%q, %v, %q is %q, want %q", sequence[:at], pause, sequence[at:], got, want+"z")
				}
			}
		}
		var single []string
		for i := range len(sequence) {
			single = append(single, sequence[i:i+1])
		}
		if got := decode(120*time.Millisecond, single...); got != want {
			t.Errorf("%q, byte by byte, is %q, want %q", sequence, got, want)
		}
	}
}

func TestAVeryLateTailIsNoOtherKey(t *testing.T) {
	for sequence, want := range sequences {
		for at := range len(sequence) {
			if got := decode(time.Minute, sequence[:at], sequence[at:]); strings.Replace(got, "<Esc>", "", 1) != want {
				t.Errorf("%q, a minute, %q is %q, want %q", sequence[:at], sequence[at:], got, want)
			}
		}
	}
}

func TestChunks(t *testing.T) {
	const soon, later = 100 * time.Millisecond, time.Second
	for _, c := range []struct {
		pause  time.Duration
		chunks []string
		want   string
	}{
		{0, []string{"a\r\n\t\x7f\b\x1a"}, "a<Enter><Ctrl-J><Tab><Backspace><Backspace><Ctrl-Z>"},
		{0, []string{"\xffa\xe9b\xc0\x80\xed\xa0\x80\xc2\x9b\xf0\x9fф"}, "abф"},
		{0, []string{"\x1bq\x1bф\x1b\r\x1b(Bz"}, "z"},
		{0, []string{"\x1b\x1b"}, "<Esc><Esc>"},
		{0, []string{"\x1b[[Az"}, "<F1>z"},
		{0, []string{"\x1bXquit\x1b\\\x1b^new\az"}, "z"},
		{0, []string{"\x1b[" + strings.Repeat("1;", 5000) + "Az"}, "z"},
		{0, []string{"\x1b]\x1b[A"}, "<Up>"},
		{0, []string{"\x1b[<32;2;2M\x1b[<0;2;2M\x1b[<32;3;2M"}, "<0 at 1,1><1 at 1,1><1 at 2,1>"},
		{soon, []string{"\x1b", "q"}, "<Esc>q"},
		{soon, []string{"\x1b", "[", " "}, "<Esc>[ "},
		{soon, []string{"\x1b", "] "}, "<Esc>] "},
		{later, []string{"\x1b", "[", "[", "2"}, "<Esc>[[2"},
		{later, []string{"\x1b", "[", "2"}, "<Esc>[2"},
		{later, []string{"\x1b]0;never closed", "q"}, "q"},
		{later, []string{"\x1b[1;2;3;", "q"}, "q"},
		{0, []string{"\x1b[200~a\x03\x1a\x04\x1b[A\x1b\x1b]b\x1b[201~z"}, "Az"},
		{0, []string{"\x1b[200~a\x03"}, "A<Ctrl-C>"},
		{0, []string{"\x1b[200~a\x1b"}, "A<Esc>"},
		{later, []string{"\x1b[200~a", "\r"}, "A<Enter>"},
	} {
		if got := decode(c.pause, c.chunks...); got != c.want {
			t.Errorf("%.60q, %v apart, is %q, want %q", c.chunks, c.pause, got, c.want)
		}
	}
}

func TestAltWithAnyCharacterIsIgnored(t *testing.T) {
	for r := ' '; r <= '~'; r++ {
		if got := decode(100*time.Millisecond, "\x1b"+string(r), "z"); got != "z" {
			t.Errorf("Alt-%c and then z is %q", r, got)
		}
	}
}

// FuzzCtrlCAlwaysGetsThrough reads each byte of cuts as the size of a chunk and the pause before it.
func FuzzCtrlCAlwaysGetsThrough(f *testing.F) {
	for sequence := range sequences {
		f.Add([]byte(sequence[:len(sequence)-1]), []byte{0x11, 0xf2})
	}
	f.Fuzz(func(t *testing.T, sent, cuts []byte) {
		var d Decoder
		var events []tcell.Event
		now := time.Unix(0, 0)
		for _, cut := range cuts {
			now = now.Add(time.Duration(cut>>4) * 50 * time.Millisecond)
			if deadline, ok := d.Deadline(); ok && now.After(deadline) {
				events = append(events, d.Expire()...)
			}
			size := min(int(cut&15), len(sent))
			events, sent = append(events, d.Decode(sent[:size], now)...), sent[size:]
		}
		for _, event := range append(events, d.Decode(sent, now)...) {
			if paste, ok := event.(*Paste); ok && strings.ContainsFunc(paste.Text, unicode.IsControl) {
				t.Errorf("pasted %q", paste.Text)
			}
		}
		if len(d.sequence) > maxSequence || len(d.held) > 2 || len(d.char) > 3 {
			t.Errorf("the decoder keeps too much: %+v", d)
		}
		last := d.Decode([]byte{ctrlC}, now)
		if _, ok := d.Deadline(); ok {
			last = append(last, d.Expire()...)
		}
		if !slices.ContainsFunc(last, func(event tcell.Event) bool {
			key, ok := event.(*tcell.EventKey)
			return ok && key.Key() == tcell.KeyCtrlC
		}) {
			t.Error("Ctrl-C was lost")
		}
	})
}
