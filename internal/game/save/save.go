// Package save reads and writes the text of a saved game. The same format holds
// an unfinished game, to which entries are added as it is played.
package save

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/rules"
)

// A File is the text that a flag such as --board gave.
type File struct {
	Name, Text string
	// Imported text has yet to be converted from the forms that other tools write.
	// Any other is in the plain form, whose reading never changes.
	Imported bool

	// The conversion sets these, and a save holds neither.
	Original string // the text as it was given
	Warning  string // what the player should know of how it was read
}

// Setup is how a game begins.
type Setup struct {
	Game     string
	Seed     rules.Seed
	Settings map[string]string // by flag, as text
	Files    map[string]File   // by flag
	// Start is the opening position, where a generator made it.
	Start string
	Day   Day // whose daily game it is; empty for any other game
}

// Warnings returns what the player should know of how the files were read.
func (s Setup) Warnings() []string {
	var warnings []string
	for _, flag := range slices.Sorted(maps.Keys(s.Files)) {
		if warning := s.Files[flag].Warning; warning != "" {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

// A Game is a setup and what has happened since.
type Game struct {
	Setup
	Entries []Entry

	// Only a game in the data folder has the rest.
	ID          string // names its result in the scores and tallies
	WhyUnranked Reason
	Elapsed     time.Duration
	// ClockStopped says that a console game has had a move that was not made in real time.
	ClockStopped bool
	Seating      Seating // of a shared game
	// Result is how a finished game ended. It spares a list of games from replaying
	// each.
	Result string
}

// At returns the number of moves that lead to the present position.
func (g Game) At() int {
	at := 0
	for _, entry := range g.Entries {
		if entry.IsSeek() {
			at = entry.At
		} else {
			at++
		}
	}
	return at
}

// An Entry is a move or, if Move is empty, a step to the position after move At.
// A move made there replaces those that followed.
type Entry struct {
	Move string
	At   int
	Line int // where it was read
}

// IsSeek reports whether the entry is an undo or a redo, and not a move.
func (e Entry) IsSeek() bool { return e.Move == "" }

// String returns the entry's line.
func (e Entry) String() string {
	if e.IsSeek() {
		return "at " + strconv.Itoa(e.At) + "\n"
	}
	return "move " + e.Move + "\n"
}

// Size returns the length of the entry's line.
func (e Entry) Size() int {
	if e.IsSeek() {
		return len(e.String())
	}
	return len("move \n") + len(e.Move)
}

// IDLine returns the line that gives ID.
func IDLine(id string) string { return "id " + id + "\n" }

// UnrankedLine returns the line that gives WhyUnranked.
func UnrankedLine(reason Reason) string { return "unranked " + string(reason) + "\n" }

// ElapsedLine returns the line that gives Elapsed.
func ElapsedLine(elapsed time.Duration) string {
	return "elapsed " + strconv.FormatInt(elapsed.Milliseconds(), 10) + "\n"
}

// ClockStoppedLine returns the line that sets ClockStopped.
func ClockStoppedLine() string { return "clock stopped\n" }

func resultLine(result string) string { return "result " + oneLine.Replace(result) + "\n" }

// String returns the text of the file.
func (g Game) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\ngame %s\nseed %d\n", header, g.Game, g.Seed)
	if g.Day != "" {
		fmt.Fprintf(&text, "daily %s\n", g.Day)
	}
	for _, flag := range slices.Sorted(maps.Keys(g.Settings)) {
		fmt.Fprintf(&text, "set %s %s\n", flag, g.Settings[flag])
	}
	for _, flag := range slices.Sorted(maps.Keys(g.Files)) {
		keyword := "file "
		if g.Files[flag].Imported {
			keyword = "import "
		}
		writeBlock(&text, keyword+flag+" "+oneLine.Replace(g.Files[flag].Name), g.Files[flag].Text)
	}
	if g.Start != "" {
		writeBlock(&text, "start", g.Start)
	}
	if g.ID != "" {
		text.WriteString(IDLine(g.ID))
	}
	if g.WhyUnranked != Ranked {
		text.WriteString(UnrankedLine(g.WhyUnranked))
	}
	if g.Elapsed > 0 {
		text.WriteString(ElapsedLine(g.Elapsed))
	}
	if g.ClockStopped {
		text.WriteString(ClockStoppedLine())
	}
	if g.Result != "" {
		text.WriteString(resultLine(g.Result))
	}
	if g.Seating.IsShared() {
		text.WriteString(g.Seating.String())
	}
	for _, entry := range g.Entries {
		text.WriteString(entry.String())
	}
	return text.String()
}

var oneLine = strings.NewReplacer("\n", `\n`, "\r", `\r`)

func writeBlock(text *strings.Builder, title, content string) {
	text.WriteString(strings.TrimSpace(title) + "\n")
	for _, line := range rules.Lines(content) {
		text.WriteString("|" + line + "\n")
	}
}
