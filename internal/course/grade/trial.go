package grade

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"parlor/internal/text"
	"parlor/rules"
)

// defaultTrialTime is how long a program may think over all the games of one trial.
const defaultTrialTime = 2 * time.Minute

// A trial is a test that measures a player. Its file has the head of a transcript,
// and then, in place of output, the lines that say how the result is marked.
type trial struct {
	figure       string // the name of the reading that is marked, or "" for the main one
	figureLine   int
	nothing, all bound
	time         time.Duration
}

// A bound is a figure at one end of the marks.
type bound struct {
	value   float64 // for a percentage, from 0 to 1
	percent bool
	line    int // in the file; 0 until it has been read
}

// The keys of a trial's lines.
const (
	figureKey  = "figure"
	nothingKey = "earns nothing"
	allKey     = "earns all"
	timeKey    = "time"
)

// isTrialCommand reports whether a command line begins "parlor bench".
func isTrialCommand(command string) bool {
	words := strings.Fields(command)
	return len(words) > 1 && strings.EqualFold(words[1], "bench")
}

// readTrial reads the lines that follow the command line.
func (t transcript) readTrial() (*trial, error) {
	read := &trial{time: defaultTrialTime}
	given := map[string]int{} // the line of each key
	for i, line := range t.output {
		number := t.lineNumber(i)
		line = strings.Join(strings.Fields(line), " ")
		if line == "" || line[0] == '#' {
			continue
		}
		key, value, ok := strings.Cut(line, ":")
		if !ok {
			return nil, fmt.Errorf(`line %d: %s has no colon; a trial's lines are like "%s: 90%%"`,
				number, rules.Quote(line), allKey)
		}
		key = strings.ToLower(strings.TrimSpace(key))
		if earlier := given[key]; earlier > 0 {
			return nil, fmt.Errorf("line %d: %s is given on line %d too", number, rules.Quote(key), earlier)
		}
		given[key] = number
		if err := read.set(key, strings.TrimSpace(value), number); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	for _, key := range []string{nothingKey, allKey} {
		if given[key] == 0 {
			return nil, fmt.Errorf(`line %d: a trial needs a line "%s: FIGURE" below its command`, t.commandLine(), key)
		}
	}
	if read.nothing.value == read.all.value {
		return nil, fmt.Errorf("line %d: the same figure cannot earn both nothing and all", read.all.line)
	}
	return read, nil
}

func (t *trial) set(key, value string, line int) (err error) {
	switch key {
	case figureKey:
		t.figure = strings.ToLower(value)
		t.figureLine = line
	case nothingKey:
		t.nothing, err = parseBound(value, line)
	case allKey:
		t.all, err = parseBound(value, line)
	case timeKey:
		t.time, err = time.ParseDuration(strings.ReplaceAll(value, " ", ""))
		if err != nil || t.time <= 0 {
			return fmt.Errorf("%s is not a time such as 90s or 5m", rules.Quote(value))
		}
	case "points", "hidden":
		return errors.New(`the points, and whether a trial is hidden, go in comments: "# points: 10" and "# hidden"`)
	default:
		keys := []string{figureKey, nothingKey, allKey, timeKey}
		return fmt.Errorf("a trial has no %s; %s", rules.Quote(key), text.Suggest(key, keys))
	}
	return err
}

// plainFigure takes no comma, which is a decimal point to some and parts thousands for others.
var plainFigure = text.Pattern(`^([-+]?\d{1,12}(?:\.\d+)?) ?(%?)$`)

func parseBound(given string, line int) (bound, error) {
	match := plainFigure().FindStringSubmatch(given)
	if match == nil {
		return bound{}, fmt.Errorf("%s is not a figure such as 1500, 2.5 or 90%%", rules.Quote(given))
	}
	value, err := strconv.ParseFloat(match[1], 64)
	if match[2] == "" {
		return bound{value: value, line: line}, err
	}
	if value < 0 || value > 100 {
		return bound{}, fmt.Errorf("%s is not from 0%% to 100%%", rules.Quote(given))
	}
	return bound{value: value / 100, percent: true, line: line}, err
}

// reach returns how far a figure has come: 0 where it earns nothing, and 1 where it earns all.
// It goes on beyond both. A trial whose figure should be low has all below nothing.
func (t *trial) reach(figure float64) float64 {
	return (figure - t.nothing.value) / (t.all.value - t.nothing.value)
}

// earned returns the points for a share of the marks, to the nearest whole point.
// Only the whole share earns them all.
func earned(share float64, maxPoints int) int {
	const rounding = 1e-9 // a mean of exactly 90% may come out a hair below it
	if share >= 1-rounding {
		return maxPoints
	}
	points := int(math.Round(share * float64(maxPoints)))
	return max(0, min(points, maxPoints-1))
}
