package save

import (
	"strconv"
	"strings"

	"parlor/rules"
)

// Resignation is the move that gives a game up.
const Resignation = "resign"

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

// ResignationLines returns the lines with which the seat in turn resigns a shared game.
func ResignationLines() string { return Entry{Move: Resignation}.String() + TurnLine(0) }

// ResignerLines returns the lines with which a seat resigns out of turn.
func ResignerLines(seat int) string { return Entry{Move: ResignationBy(seat)}.String() + TurnLine(0) }

// CalledOffLines returns the lines that end a shared game with no result.
func CalledOffLines(name string) string { return nameLine("called-off", name) + TurnLine(0) }

// ClaimedLines returns the lines with which one person resigns for another who has stayed away.
func ClaimedLines(name string) string { return nameLine("claimed", name) + ResignationLines() }
