package save

import (
	"net/url"
	"strconv"
	"strings"

	"parlor/rules"
)

// resignerFormat is the first format in which a seat can resign out of turn.
const resignerFormat = 3

// ResignationBy returns the move with which a seat, from 1, gives up while another is in turn.
func ResignationBy(seat int) string { return Resignation + " " + strconv.Itoa(seat) }

// ParseResignation reports whether a move gives the game up. The seat is 0 for the one in turn.
func ParseResignation(move string) (seat int, ok bool) {
	if len(move) < len(Resignation) || !strings.EqualFold(move[:len(Resignation)], Resignation) {
		return 0, false
	}
	rest := move[len(Resignation):]
	if rest == "" {
		return 0, true
	}
	seat, ok = rules.ParseNumber(strings.TrimSpace(rest))
	return seat, ok && seat > 0
}

func (e Entry) resignsOutOfTurn() bool {
	seat, resigns := ParseResignation(e.Move)
	return resigns && seat > 0
}

// Release 1.1.0 may be at the other terminal of a shared game, and would refuse a new
// kind of line. So whatever it does not know is written as one of these notes, which it skips.
const (
	rematchNote   = "# rematch of "
	presenceNote  = "# presence of "
	resignerNote  = "# resigned by seat "
	calledOffNote = "# called off by "
	claimedNote   = "# claimed by "
)

// PresenceLine returns the line that adds a name to ShowsPresence.
func PresenceLine(name string) string { return nameNote(presenceNote, name) }

// ResignerLine returns the line with which a seat resigns out of turn.
func ResignerLine(seat int) string { return resignerNote + strconv.Itoa(seat) + "\n" }

// ResignationLines returns the lines with which the seat in turn resigns.
func ResignationLines() string { return Entry{Move: Resignation}.String() + TurnLine(0) }

// CalledOffLines returns the lines that call a game off. To release 1.1.0 they are an
// unranked resignation.
func CalledOffLines(name string) string {
	return nameNote(calledOffNote, name) + UnrankedLine("it was called off") + ResignationLines()
}

// ClaimedLines returns the lines with which one person resigns for another who has stayed away.
func ClaimedLines(name string) string { return nameNote(claimedNote, name) + ResignationLines() }

func nameNote(note, name string) string { return note + url.PathEscape(name) + "\n" }

// readSharedNote reads a note of a shared game. Any that it does not know is only a note.
func (p *Parser) readSharedNote(line string) {
	split := strings.LastIndexByte(line, ' ') + 1
	note := line[:split]
	value, err := url.PathUnescape(line[split:])
	if err != nil {
		return
	}
	table := &p.Game.Seating
	switch {
	case note == rematchNote:
		table.RematchOf = value
	case note == presenceNote:
		table.ShowsPresence = withKey(table.ShowsPresence, value)
	case table.Ended():
		// The other notes end a game, and only its first ending counts.
	case note == claimedNote:
		table.ClaimedBy = value
	case note == calledOffNote:
		table.CalledOffBy = value
		table.endByNote()
	case note == resignerNote:
		p.readResigner(value)
	}
}

func (p *Parser) readResigner(number string) {
	table := &p.Game.Seating
	seat, _ := rules.ParseNumber(number)
	if !table.Seats[seat].Joined() {
		return
	}
	p.Game.Entries = append(p.Game.Entries, Entry{Move: ResignationBy(seat), Line: p.lines})
	table.Resigner = seat
	table.endByNote()
}

func (t *Seating) endByNote() {
	t.OlderTurn = t.Turn
	t.Turn = 0
}

// endedByNote reports whether the game has ended in a way that release 1.1.0 does not
// see. Any moves that follow are not part of the game.
func (t Seating) endedByNote() bool { return t.Resigner > 0 || t.CalledOffBy != "" }

// withKey adds to a set, which may be nil.
func withKey[Key comparable](set map[Key]bool, key Key) map[Key]bool {
	if set == nil {
		set = map[Key]bool{}
	}
	set[key] = true
	return set
}
