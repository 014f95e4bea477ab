package save

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlor/rules"
)

// The first line of a saved game names its format.
const (
	magic         = "parlor save "
	currentFormat = 4
)

var header = magic + strconv.Itoa(currentFormat)

// ErrNewer is the cause given for a format that only a later parlor reads.
var ErrNewer = errors.New("written by a newer parlor")

// CheckHeader returns an error unless a text begins as a saved game that this release reads.
func CheckHeader(text string) error {
	_, _, err := findHeader(text)
	return err
}

// findHeader returns the format of a saved game, and the number of the line that names it.
func findHeader(text string) (format, number int, err error) {
	for number, line := range rules.Lines(text) {
		if isSkipped(line) {
			continue
		}
		format, err := readHeader(line)
		if err != nil {
			return 0, 0, fmt.Errorf("line %d: %w", number, err)
		}
		return format, number, nil
	}
	return 0, 0, errors.New("line 1: this is not a saved game, but an empty file")
}

func readHeader(line string) (format int, err error) {
	line = line[:min(len(line), longestLine)]
	words := strings.Fields(strings.ToLower(line))
	rest, isSave := strings.CutPrefix(strings.Join(words, " "), magic)
	format, err = strconv.Atoi(rest)
	switch {
	case !isSave || err != nil || format < 1:
		return 0, fmt.Errorf("this is not a saved game, which begins with %q", header)
	case format > currentFormat:
		return 0, fmt.Errorf("save format %d was %w; this one reads up to format %d", format, ErrNewer, currentFormat)
	}
	return format, nil
}
