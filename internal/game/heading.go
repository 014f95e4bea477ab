package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game/save"
	"parlor/internal/text"
	"parlor/render"
)

// Args returns the flags that give a setup, but for its seed.
func (k *Kind) Args(setup save.Setup) []string {
	var words []string
	for _, option := range k.Options() {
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

// A headingFlag is one setting as the first line of a game shows it.
type headingFlag struct {
	text      string // as " --size 3x3", quoted for a shell
	isDefault bool
}

func (k *Kind) headingFlags(setup save.Setup) []headingFlag {
	var flags []headingFlag
	for _, option := range k.Options() {
		words := option.appendArgs(nil, setup)
		if len(words) == 0 {
			continue
		}
		isDefault := option.Default != "" && option.Default == setup.Settings[option.Name]
		flags = append(flags, headingFlag{text: " " + shellquote.Join(words...), isDefault: isDefault})
	}
	return flags
}

// Heading returns the first line of the game. With its seed, the game can be played
// again from it. If the line would be too long, it leaves out defaults, from the last.
func (b Beginning) Heading(withSeed bool) string {
	seed := ""
	if withSeed {
		seed = " --seed " + strconv.FormatUint(uint64(b.Setup.Seed), 10)
	}
	length := len(b.kind.Title) + len(":") + len(seed)
	for _, flag := range b.flags {
		length += len(flag.text)
	}
	flags := ""
	for _, flag := range slices.Backward(b.flags) {
		if flag.isDefault && length > text.LineWidth {
			length -= len(flag.text)
			continue
		}
		flags = flag.text + flags
	}
	return render.Escape(b.kind.Title + ":" + flags + seed)
}

// ranking returns the name of the score table that a setup belongs to and, if it
// is not ranked at all, why.
func (k *Kind) ranking(setup save.Setup) (table string, unranked save.Reason) {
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
