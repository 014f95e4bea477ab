package save

// This file has all that parlor knows of formats 1 to 3.

import (
	"fmt"
	"net/url"
	"strings"

	"parlor/rules"
)

// Upgrade returns the text of a saved game in the current format. Only its header is judged.
//
// Every line keeps its number, so that an error names a line of the file that was given.
// A line that no longer holds becomes a comment, and new lines follow the last.
func Upgrade(text string) (string, error) {
	format, headerNumber, err := findHeader(text)
	if err != nil || format == currentFormat {
		return text, err
	}
	var old oldGame
	var upgraded strings.Builder
	upgraded.Grow(len(text))
	for number, line := range rules.Lines(text) {
		if number == headerNumber {
			line = header
		} else if number > headerNumber && !old.read(strings.TrimSpace(line)) {
			upgraded.WriteString("# ")
		}
		upgraded.WriteString(line)
		upgraded.WriteByte('\n')
	}
	upgraded.WriteString(old.newLines.String())
	return upgraded.String(), nil
}

// An oldGame follows a game of an old format, line by line.
type oldGame struct {
	seating Seating
	// endedByNote says that a comment has ended the game. Release 1.1.0 did not read
	// comments and may have played on, but its moves are no part of the game.
	endedByNote bool
	newLines    strings.Builder
}

// read takes in a line, and reports whether it means the same in the current format.
func (g *oldGame) read(line string) (holds bool) {
	if strings.HasPrefix(line, "#") {
		g.readNote(line)
		return true
	}
	keyword, rest := cutWord(line)
	if g.endedByNote && (keyword == "move" || keyword == "turn") {
		return false
	}
	switch keyword {
	case "host", "seat", "turn":
		g.seating.read(keyword, rest) // the parser reports any fault
	case "id":
		if strings.HasSuffix(rest, "-line") {
			g.newLines.WriteString(ClockStoppedLine())
		}
	case "unranked":
		var seat int
		_, err := fmt.Sscanf(rest, "seat %d was played without a terminal", &seat)
		if err == nil && g.seating.Seats[seat].Joined() {
			g.newLines.WriteString(NoTerminalLine(seat))
			return false
		}
	}
	return true
}

// readNote reads a comment, some of which had a meaning.
func (g *oldGame) readNote(line string) {
	if result, ok := strings.CutPrefix(line, "# result "); ok {
		g.newLines.WriteString(resultLine(result))
		return
	}
	split := strings.LastIndexByte(line, ' ') + 1
	note := line[:split]
	value, err := url.PathUnescape(line[split:])
	seat, _ := rules.ParseNumber(value)
	switch {
	case err != nil || !g.seating.IsShared():
	case note == "# rematch of ":
		g.newLines.WriteString(nameLine("rematch", value))
	case g.endedByNote || g.seating.Ended():
		// The other notes end a game, and only its first ending counts.
	case note == "# claimed by ":
		g.newLines.WriteString(nameLine("claimed", value))
	case note == "# called off by ":
		g.newLines.WriteString(CalledOffLines(value))
		g.endedByNote = true
	case note == "# resigned by seat " && g.seating.Seats[seat].Joined():
		g.newLines.WriteString(ResignerLines(seat))
		g.endedByNote = true
	}
}
