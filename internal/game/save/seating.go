package save

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"parlor/rules"
)

// A Seating says who sits where in a shared game. Of two lines on one thing, the
// later counts.
type Seating struct {
	Host  string           // who opened the game
	Seats map[int]Occupant // the people's, by number from 1
	Turn  int              // the seat in turn; 0 once the game has ended
	// NoTerminal holds the seats from which a guest has moved without a terminal.
	// A program may have played for that guest, who so gains nothing from the game.
	NoTerminal map[int]bool
	// Moved holds the seats that have made a move.
	Moved map[int]bool
	// RematchOf is the ID of the game that this one follows, if any.
	RematchOf string

	// At most one of these is set, to the name of whoever ended the game in that way.
	CalledOffBy string
	ClaimedBy   string
}

// IsShared reports whether this is the seating of a shared game. Any other game has the zero Seating.
func (t Seating) IsShared() bool { return t.Host != "" }

// An Occupant is the person who has, or may take, a seat of a shared game.
type Occupant struct {
	State SeatState
	Name  string // empty while it is open
}

// A SeatState says how far a seat's person has come.
type SeatState string

// The states of a seat.
const (
	Open    SeatState = "open"    // for whoever joins first
	Invited SeatState = "invited" // for one name, who has not come yet
	Taken   SeatState = "taken"
	Done    SeatState = "done" // its person has seen the end, and the result is counted
)

// Joined reports whether the seat's person has come.
func (s Occupant) Joined() bool { return s.State == Taken || s.State == Done }

// Line returns the line that gives the seat with this number.
func (s Occupant) Line(number int) string {
	return strings.TrimSpace(fmt.Sprintf("seat %d %s %s", number, s.State, url.PathEscape(s.Name))) + "\n"
}

// TurnLine returns the line that gives Turn.
func TurnLine(seat int) string { return "turn " + strconv.Itoa(seat) + "\n" }

// NoTerminalLine returns the line that adds a seat to NoTerminal.
func NoTerminalLine(seat int) string { return "no-terminal " + strconv.Itoa(seat) + "\n" }

// nameLine returns a line that gives a name, or nothing if there is none.
func nameLine(keyword, name string) string {
	if name == "" {
		return ""
	}
	return keyword + " " + url.PathEscape(name) + "\n"
}

// Numbers lists the people's seats in order.
func (t Seating) Numbers() []int { return slices.Sorted(maps.Keys(t.Seats)) }

// Ended reports whether the game has ended.
func (t Seating) Ended() bool { return t.Turn == 0 }

// Counted reports whether the game's duels are in the scores. Whoever first sees the
// end counts them for everybody.
func (t Seating) Counted() bool {
	return t.Has(func(seat Occupant) bool { return seat.State == Done })
}

// Answered reports whether two people have moved.
func (t Seating) Answered() bool {
	movers := map[string]bool{}
	for number, seat := range t.Seats {
		if t.Moved[number] {
			movers[seat.Name] = true
		}
	}
	return len(movers) > 1
}

// Has reports whether any seat passes a test.
func (t Seating) Has(test func(Occupant) bool) bool {
	for _, seat := range t.Seats {
		if test(seat) {
			return true
		}
	}
	return false
}

// SeatsOf lists the seats of one name that are in one state. An open seat's name is "".
func (t Seating) SeatsOf(state SeatState, name string) []int {
	var numbers []int
	for _, number := range t.Numbers() {
		if t.Seats[number] == (Occupant{State: state, Name: name}) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// HasSeat reports whether SeatsOf lists any.
func (t Seating) HasSeat(state SeatState, name string) bool { return len(t.SeatsOf(state, name)) > 0 }

// HasJoined reports whether the person with this name has come.
func (t Seating) HasJoined(name string) bool { return t.HasSeat(Taken, name) || t.HasSeat(Done, name) }

// MovedWithoutTerminal reports whether any seat of this name is in NoTerminal.
func (t Seating) MovedWithoutTerminal(name string) bool {
	for number := range t.NoTerminal {
		if t.Seats[number].Name == name {
			return true
		}
	}
	return false
}

func (t Seating) String() string {
	lines := nameLine("host", t.Host)
	for _, number := range t.Numbers() {
		lines += t.Seats[number].Line(number)
		if t.NoTerminal[number] {
			lines += NoTerminalLine(number)
		}
	}
	lines += nameLine("rematch", t.RematchOf)
	lines += nameLine("called-off", t.CalledOffBy)
	lines += nameLine("claimed", t.ClaimedBy)
	return lines + TurnLine(t.Turn)
}

func (t *Seating) read(keyword, rest string) (err error) {
	switch keyword {
	case "host":
		t.Host, err = url.PathUnescape(rest)
	case "rematch":
		t.RematchOf, err = url.PathUnescape(rest)
	case "called-off":
		t.CalledOffBy, err = url.PathUnescape(rest)
	case "claimed":
		t.ClaimedBy, err = url.PathUnescape(rest)
	default:
		err = t.readNumbered(keyword, rest)
	}
	return err
}

// readNumbered reads a line that goes on with the number of a seat.
func (t *Seating) readNumbered(keyword, rest string) error {
	word, rest := cutWord(rest)
	number, ok := rules.ParseNumber(word)
	if !ok || number < 0 || number == 0 && keyword != "turn" {
		return fmt.Errorf("%s is not the number of a seat", rules.Quote(word))
	}
	switch keyword {
	case "seat":
		return t.readSeat(number, rest)
	case "no-terminal":
		t.NoTerminal = withSeat(t.NoTerminal, number)
	default:
		t.Turn = number
	}
	return nil
}

func (t *Seating) readSeat(number int, rest string) error {
	word, escapedName := cutWord(rest)
	state := SeatState(word)
	if !slices.Contains([]SeatState{Open, Invited, Taken, Done}, state) {
		return fmt.Errorf("%s is not the state of a seat", rules.Quote(word))
	}
	name, err := url.PathUnescape(escapedName)
	if err != nil {
		return err
	}
	if t.Seats == nil {
		t.Seats = map[int]Occupant{}
	}
	t.Seats[number] = Occupant{State: state, Name: name}
	return nil
}

// withSeat adds to a set, which may be nil.
func withSeat(set map[int]bool, seat int) map[int]bool {
	if set == nil {
		set = map[int]bool{}
	}
	set[seat] = true
	return set
}
