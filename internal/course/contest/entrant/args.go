package entrant

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	games "parlor/internal/games/penguins"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/penguins"
)

const usage = `Usage: parlor phase=placement penguins=N IN OUT
       parlor phase=movement IN OUT
       parlor name
Also:  name=NAME bot=bot|easy|random seed=N time=MS
`

var keys = []string{"phase", "penguins", "name", "bot", "seed", "time"}

// Matches reports whether the arguments are the protocol's. A word after a flag
// does not count, so "--name id" is left to the game.
func Matches(args []string) bool {
	for i, word := range args {
		if strings.HasPrefix(word, "-") {
			break
		}
		if _, _, ok := cutSetting(word); ok || i == 0 && asksName(word) {
			return true
		}
	}
	return false
}

func cutSetting(word string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(word, "=")
	return key, value, ok && slices.Contains(keys, key)
}

func asksName(word string) bool { return word == "name" || word == "id" }

// A request is what the arguments ask for.
type request struct {
	nameOnly bool
	phase    string
	penguins int // 0 when moving
	in, out  string
	name     string
	player   string
	seed     rules.Seed
	time     time.Duration
}

func parseArgs(args []string) (request, error) {
	r := request{name: "parlor", player: "bot", seed: rules.Seed(rand.Uint64()), time: 100 * time.Millisecond}
	var files []string
	for _, word := range args {
		if key, value, ok := cutSetting(word); !ok {
			files = append(files, word)
		} else if err := r.set(key, value); err != nil {
			return request{}, err
		}
	}
	switch {
	case r.phase == "" && len(files) == 1 && asksName(files[0]):
		r.nameOnly = true
		return r, nil
	case r.phase == "" || len(files) != 2:
		return request{}, explain(r.phase, files)
	case r.phase == "movement":
		r.penguins = 0
	case r.penguins == 0:
		return request{}, errors.New("phase=placement needs penguins=N")
	}
	r.in, r.out = files[0], files[1]
	return r, nil
}

// explain says what is wrong with the words that are no settings.
func explain(phase string, files []string) error {
	for _, word := range files {
		if key, _, ok := strings.Cut(word, "="); ok {
			if nearest, ok := text.Nearest(key, keys); ok {
				return fmt.Errorf("%s is not a setting; did you mean %s?", rules.Quote(key), nearest)
			}
			return fmt.Errorf("%s is not a setting", rules.Quote(key))
		}
	}
	if phase == "" {
		return errors.New("give phase=placement or phase=movement")
	}
	return fmt.Errorf("give two files, IN and OUT, not %d", len(files))
}

func (r *request) set(key, value string) (err error) {
	const hour = 3_600_000
	switch key {
	case "phase":
		r.phase, err = value, oneOf(key, value, []string{"placement", "movement"})
	case "bot":
		r.player, err = value, oneOf(key, value, games.Bots(time.Time{}).Names())
	case "penguins":
		r.penguins, err = number(key, value, 1, penguins.MaxSide*penguins.MaxSide)
	case "time":
		var milliseconds int
		milliseconds, err = number(key, value, 0, hour)
		r.time = time.Duration(milliseconds) * time.Millisecond
	case "name":
		r.name, err = value, checkName(value)
	case "seed":
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return fmt.Errorf("seed must be a whole number from 0, not %s", rules.Quote(value))
		}
		r.seed = rules.Seed(seed)
	}
	return err
}

func oneOf(key, value string, choices []string) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s must be %s, not %s", key, text.List(choices, "or"), rules.Quote(value))
	}
	return nil
}

func number(key, value string, least, most int) (int, error) {
	n, ok := rules.ParseNumber(value)
	if !ok || n < least || n > most {
		return 0, fmt.Errorf("%s must be a number from %d to %d, not %s", key, least, most, rules.Quote(value))
	}
	return n, nil
}

// checkName refuses a name under which the player would not find its row again.
func checkName(name string) error {
	unfit := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	if strings.Trim(name, "#/") == "" || len(name) > penguins.MaxName || strings.ContainsFunc(name, unfit) {
		return fmt.Errorf("name must be one word of up to %d bytes, not %s", penguins.MaxName, rules.Quote(name))
	}
	return nil
}
