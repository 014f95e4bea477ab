package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/store/save"
	"parlor/internal/text"
	"parlor/render"
)

// Args returns the flags that give a setup, but for its seed.
func (k *Kind) Args(setup save.Setup) []string { return args(k.Options(), setup) }

func args(options []Option, setup save.Setup) []string {
	words := make([]string, 0, 2*len(options))
	for _, option := range options {
		words = option.appendArgs(words, setup)
	}
	return words
}

// appendArgs adds the option's flag and its value to words, if the setup has it.
func (o *Option) appendArgs(words []string, setup save.Setup) []string {
	value, given := o.valueIn(setup)
	switch {
	case !given:
		return words
	case o.isSwitch():
		return append(words, "--"+o.Name)
	}
	return append(words, "--"+o.Name, value)
}

// Heading returns the first line of a game. With its seed, the game can be played
// again from it. If the line would be too long, it leaves out defaults, from the last.
func (k *Kind) Heading(setup save.Setup, withSeed bool) string {
	shown := k.Options()
	line := k.heading(shown, setup, withSeed)
	for i, option := range slices.Backward(k.Options()) {
		if len(line) <= text.LineWidth {
			break
		}
		if option.Default != "" && option.Default == setup.Settings[option.Name] {
			shown = slices.Concat(shown[:i], shown[i+1:])
			line = k.heading(shown, setup, withSeed)
		}
	}
	return render.Escape(line)
}

func (k *Kind) heading(shown []Option, setup save.Setup, withSeed bool) string {
	words := args(shown, setup)
	if withSeed {
		words = append(words, "--seed", strconv.FormatUint(uint64(setup.Seed), 10))
	}
	return k.Title + ": " + shellquote.Join(words...)
}

// Ranking returns the name of the score table that a setup belongs to and, if it
// is not ranked at all, why.
func (k *Kind) Ranking(setup save.Setup) (table string, unranked save.Reason) {
	var words []string
	for _, option := range k.Options() {
		if unranked == save.Ranked && option.givenIn(setup) {
			unranked = option.Unranks
		}
		if !option.SharesScores && option.Unranks == "" {
			words = option.appendArgs(words, setup)
		}
	}
	return strings.Join(words, " "), unranked
}
