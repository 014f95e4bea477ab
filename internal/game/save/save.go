// Package save reads and writes the text of a saved game. The same format holds
// an unfinished game, to which entries are added as it is played.
package save

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/rules"
)

const (
	magic        = "parlor save "
	newestFormat = 3
)

// Resignation is the move that gives a game up.
const Resignation = "resign"

// ErrNewer is the cause given for a format that only a later parlor reads.
var ErrNewer = errors.New("written by a newer parlor")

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

// Format returns the oldest format that can hold the file.
func (f File) Format() int {
	if f.Imported {
		return 2
	}
	return 1
}

// Setup is how a game begins.
type Setup struct {
	// Format is the oldest that can hold the game, so that older releases read
	// what they can, and leave the rest alone. 0 means 1.
	Format   int
	Game     string
	Seed     rules.Seed
	Settings map[string]string // by flag, as text
	Files    map[string]File   // by flag
	// Start is the opening position, where a generator made it.
	Start string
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
	Day     Day // whose daily game it is; empty for any other game

	// Only a game in the data folder has the rest.
	ID          string // names its result in the scores and tallies
	WhyUnranked Reason
	Elapsed     time.Duration
	Seating     Seating // of a shared game
	// Result is how a finished game ended. It spares a list of games from replaying
	// each. It is stored as a note, which older releases skip.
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

// resultNote begins the line that gives Result.
const resultNote = "# result "

// IDLine returns the line that gives ID.
func IDLine(id string) string { return "id " + id + "\n" }

// UnrankedLine returns the line that gives WhyUnranked.
func UnrankedLine(reason Reason) string { return "unranked " + string(reason) + "\n" }

// ElapsedLine returns the line that gives Elapsed.
func ElapsedLine(elapsed time.Duration) string {
	return "elapsed " + strconv.FormatInt(elapsed.Milliseconds(), 10) + "\n"
}

// String returns the text of the file.
func (g Game) String() string {
	var text strings.Builder
	format := max(g.Format, 1)
	if g.Day != "" {
		format = max(format, dailyFormat)
	}
	if slices.ContainsFunc(g.Entries, Entry.resignsOutOfTurn) {
		format = max(format, resignerFormat)
	}
	fmt.Fprintf(&text, "%s%d\ngame %s\nseed %d\n", magic, format, g.Game, g.Seed)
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
	if g.Result != "" {
		text.WriteString(resultNote + oneLine.Replace(g.Result) + "\n")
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

// Format returns the format of a saved game, or an error unless this release reads it.
func Format(text string) (int, error) {
	for number, line := range rules.Lines(text) {
		if isSkipped(line) {
			continue
		}
		format, err := readFirstLine(line)
		if err != nil {
			return 0, fmt.Errorf("line %d: %w", number, err)
		}
		return format, nil
	}
	return 0, errors.New("line 1: this is not a saved game, but an empty file")
}

func readFirstLine(line string) (format int, err error) {
	line = line[:min(len(line), longestLine)]
	words := strings.Fields(strings.ToLower(line))
	rest, isSave := strings.CutPrefix(strings.Join(words, " "), magic)
	format, err = strconv.Atoi(rest)
	switch {
	case !isSave || err != nil || format < 1:
		return 0, fmt.Errorf("this is not a saved game, which begins with \"%s1\"", magic)
	case format > newestFormat:
		return 0, fmt.Errorf("save format %d was %w; this one reads up to format %d", format, ErrNewer, newestFormat)
	}
	return format, nil
}

func isSkipped(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}
