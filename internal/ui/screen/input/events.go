package input

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

const (
	pasteStart       = "\x1b[200~"
	pasteEnd         = "\x1b[201~"
	oldMouse         = "\x1b[M" // then the button, column and row, each as a byte 32 higher
	linuxFunctionKey = "\x1b[[" // then a letter
)

// interpret acts on a whole sequence. One that it does not know is ignored.
func (d *Decoder) interpret(sequence string) {
	opener, body := sequence[1], sequence[2:]
	switch {
	case sequence == pasteStart:
		d.pasting = true
		d.events = append(d.events, &Paste{})
	case sequence == pasteEnd:
		d.pasting = false
		d.held = nil
	case d.pasting || opener != '[' && opener != 'O':
	case strings.HasPrefix(sequence, oldMouse):
		d.mouse(int(body[1])-32, int(body[2])-32, int(body[3])-32, false)
	case opener == 'O' && len(body) == 1 && strings.Contains("Mjklmnopqrstuvwxy", body):
		d.key(rune(body[0] - 64)) // the keypad, in application mode
	default:
		d.interpretNumbers(body)
	}
}

// interpretNumbers acts on a body that is numbers, if any, and then what they are for.
func (d *Decoder) interpretNumbers(body string) {
	final := body[len(body)-1:]
	numbers := parseNumbers(strings.TrimPrefix(body[:len(body)-1], "<"))
	switch {
	case body[0] == '<' && len(numbers) == 3 && strings.EqualFold(final, "m"):
		d.mouse(numbers[0], numbers[1], numbers[2], final == "m")
	case body == "99;5u", body == "27;5;99~": // another program may have left a keyboard protocol on
		d.key(ctrlC)
	case body == "27u":
		d.key(esc)
	case len(numbers) == 2 && final == "~":
		d.namedKey(strconv.Itoa(numbers[0]) + final)
	case len(numbers) == 2 && numbers[0] == 1:
		d.namedKey(final)
	default:
		d.namedKey(body)
	}
}

// parseNumbers reads a list such as 1;5. It returns nil for anything else.
func parseNumbers(list string) []int {
	var numbers []int
	for field := range strings.SplitSeq(list, ";") {
		n, err := strconv.ParseUint(field, 10, 16)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}

// namedKeys has the keys by their sequences, without the Esc, the opener and the modifiers.
var namedKeys = map[string]tcell.Key{
	"A":   tcell.KeyUp,
	"B":   tcell.KeyDown,
	"C":   tcell.KeyRight,
	"D":   tcell.KeyLeft,
	"H":   tcell.KeyHome,
	"1~":  tcell.KeyHome,
	"F":   tcell.KeyEnd,
	"4~":  tcell.KeyEnd,
	"2~":  tcell.KeyInsert,
	"3~":  tcell.KeyDelete,
	"5~":  tcell.KeyPgUp,
	"6~":  tcell.KeyPgDn,
	"P":   tcell.KeyF1,
	"11~": tcell.KeyF1,
	"[A":  tcell.KeyF1,
	"Z":   tcell.KeyBacktab,
}

func (d *Decoder) namedKey(name string) {
	if key, ok := namedKeys[name]; ok {
		d.events = append(d.events, tcell.NewEventKey(key, 0, tcell.ModNone))
	}
}

// key reports a character, as a key or as pasted text.
func (d *Decoder) key(r rune) {
	switch {
	case d.pasting && unicode.IsSpace(r):
		d.events = append(d.events, &Paste{Text: " "})
	case d.pasting && unicode.IsControl(r):
	case d.pasting:
		d.events = append(d.events, &Paste{Text: string(r)})
	case r < ' ' && !strings.ContainsRune("\b\t\r\x1b", r):
		d.events = append(d.events, tcell.NewEventKey(tcell.KeyCtrlSpace+tcell.Key(r), 0, tcell.ModCtrl))
	case r <= unicode.MaxASCII || !unicode.IsControl(r):
		d.events = append(d.events, tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
}

// firstWheelCode parts the codes of the buttons from those of the wheel.
const firstWheelCode = 64

// buttons has the mouse's buttons by their codes. Any other code gives ButtonNone.
var buttons = map[int]tcell.ButtonMask{
	0:                  tcell.ButtonPrimary,
	1:                  tcell.ButtonMiddle,
	2:                  tcell.ButtonSecondary,
	firstWheelCode:     tcell.WheelUp,
	firstWheelCode + 1: tcell.WheelDown,
}

// mouse reports which button is down. The terminal counts columns and rows from 1.
func (d *Decoder) mouse(code, column, row int, released bool) {
	const modifiers, motion = 4 | 8 | 16, 32
	if code < 0 || column < 1 || row < 1 {
		return
	}
	button := buttons[code&^(modifiers|motion)]
	if released || code&motion != 0 && !d.dragging { // some terminals name a button in every motion
		button = tcell.ButtonNone
	}
	if code < firstWheelCode {
		d.dragging = button != tcell.ButtonNone
	}
	d.events = append(d.events, tcell.NewEventMouse(column-1, row-1, button, tcell.ModNone))
}
