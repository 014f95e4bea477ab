package render

import (
	"bytes"
	"unicode/utf8"

	"parlor/rules"
)

// A charGrid holds the characters of a canvas. A script draws one for each of its
// lines, so a place takes just two bytes, and a row prints by being copied.
type charGrid struct {
	width   int            // of each row of text and styles, used or not
	text    []byte         // row after row; a space where nothing has been put
	styles  []Style        // for each byte of text
	lengths []int          // how far each row has been written
	others  map[Point]rune // the characters that text holds as notASCII
}

// notASCII stands in a charGrid's text for a character that does not fit in a byte.
const notASCII = utf8.RuneSelf

// height returns the number of rows that have been written.
func (s *charGrid) height() int { return len(s.lengths) }

func (s *charGrid) index(at Point) int { return at.Y*s.width + at.X }

// char returns what is at a point that has been written.
func (s *charGrid) char(at Point) Char {
	i := s.index(at)
	if s.text[i] == notASCII {
		return Char{Rune: s.others[at], Style: s.styles[i]}
	}
	return Char{Rune: rune(s.text[i]), Style: s.styles[i]}
}

// reserve makes room for a drawing of this size, which must hold all that has
// been written. It only saves time: put makes room too.
func (s *charGrid) reserve(size rules.Size) {
	old := *s
	s.width = size.Width
	s.text = bytes.Repeat([]byte{' '}, size.Area())
	s.styles = make([]Style, size.Area())
	s.lengths = append(make([]int, 0, size.Height), old.lengths...)
	for y, length := range old.lengths {
		from := y * old.width
		copy(s.text[y*s.width:], old.text[from:from+length])
		copy(s.styles[y*s.width:], old.styles[from:from+length])
	}
}

// extend makes sure that row y exists, and has room for so many characters.
func (s *charGrid) extend(y, length int) {
	room := rules.Size{Width: s.width, Height: cap(s.lengths)}
	needed := room
	if length > room.Width {
		needed.Width = length * 3 / 2
	}
	if y >= room.Height {
		needed.Height = y*3/2 + 1
	}
	if needed != room {
		s.reserve(needed)
	}
	s.lengths = s.lengths[:max(len(s.lengths), y+1)]
}

// put writes text at a point, and returns the point after it.
func (s *charGrid) put(at Point, text string, style Style) Point {
	if at.Y >= len(s.lengths) || at.X+len(text) > s.width {
		s.extend(at.Y, at.X+len(text))
	}
	start := at.Y * s.width
	row := s.text[start:]
	styles := s.styles[start:]
	for _, r := range text {
		if r >= notASCII {
			s.putOther(at, r)
			r = notASCII
		}
		row[at.X] = byte(r)
		styles[at.X] = style
		at.X++
	}
	s.lengths[at.Y] = max(s.lengths[at.Y], at.X)
	return at
}

func (s *charGrid) putOther(at Point, r rune) {
	if s.others == nil {
		s.others = map[Point]rune{}
	}
	s.others[at] = r
}

// set replaces one ASCII character, within what has been written of its row.
func (s *charGrid) set(at Point, symbol byte, style Style) {
	i := s.index(at)
	s.text[i] = symbol
	s.styles[i] = style
}

// setPair is set for two characters, which together look square.
func (s *charGrid) setPair(at Point, pair string, style Style) {
	i := s.index(at)
	s.text[i], s.text[i+1] = pair[0], pair[1]
	s.styles[i], s.styles[i+1] = style, style
}

// putRight writes ASCII text so that it ends just before a point.
func (s *charGrid) putRight(end Point, text string, style Style) {
	s.put(Point{end.X - len(text), end.Y}, text, style)
}

// appendRow adds a row to out, without its trailing spaces.
func (s *charGrid) appendRow(out []byte, y int, palette *Palette) []byte {
	start := y * s.width
	row := bytes.TrimRight(s.text[start:start+s.lengths[y]], " ")
	if palette == nil && s.others == nil {
		return append(out, row...)
	}
	run := len(out) // where the characters of the present style begin
	for x := range row {
		char := s.char(Point{x, y})
		out = utf8.AppendRune(out, char.Rune)
		endsRun := x+1 == len(row) || s.styles[start+x+1] != char.Style
		if palette != nil && endsRun {
			out = palette.paint(out[:run], string(out[run:]), char.Style)
			run = len(out)
		}
	}
	return out
}
