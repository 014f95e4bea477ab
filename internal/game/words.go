package game

import (
	"maps"
	"slices"
	"strings"

	"parlor/internal/game/save"
)

// SetByWords changes a setup by settings that are typed without dashes: a value alone, as
// expert is to --mode, or a name and then a value. The settings in fixed were chosen on the
// same line, and stay. It stops at the first word that is no setting, and returns that.
func (k *Kind) SetByWords(setup save.Setup, words, fixed []string) (unknown string, ok bool) {
	for len(words) > 0 {
		option, value, used := k.readWords(setup, words, fixed)
		if option == nil {
			return words[0], false
		}
		option.setIn(setup, value, fixed)
		fixed = append(slices.Clip(fixed), option.Name)
		words = words[used:]
	}
	return "", true
}

// readWords returns the setting that some words begin with, or nil, and how many of them it takes.
func (k *Kind) readWords(setup save.Setup, words, fixed []string) (option *Option, value string, used int) {
	var open []*Option
	for _, option := range k.Options() {
		if option.File == nil && option.Unranks == save.Ranked && !slices.Contains(fixed, option.Name) {
			open = append(open, &option)
		}
	}
	for _, option := range open {
		if len(words) > 1 && !option.isSwitch() && strings.EqualFold(words[0], option.Name) {
			return option, words[1], 2
		}
	}
	// An abbreviation comes last, so that it takes no word from a setting whose value it is.
	for _, valueOf := range []func(*Option, string) string{(*Option).plainValue, (*Option).abbreviatedValue} {
		for _, option := range open {
			value := valueOf(option, words[0])
			if value != "" && k.accepts(setup, option, value, fixed) {
				return option, value, 1
			}
		}
	}
	return nil, "", 0
}

// plainValue returns the value that a word would give the option. A switch is turned on by its name.
func (o *Option) plainValue(word string) string {
	switch {
	case !o.isSwitch():
		return word
	case strings.EqualFold(word, o.Name):
		return "true"
	default:
		return ""
	}
}

func (o *Option) abbreviatedValue(word string) string {
	if o.Abbreviation == nil {
		return ""
	}
	return o.Abbreviation(word)
}

// accepts reports whether a game could begin with the option so set.
func (k *Kind) accepts(setup save.Setup, option *Option, value string, fixed []string) bool {
	if option.isSwitch() {
		return true // its name can mean nothing else, so any fault is told as the game begins
	}
	setup.Settings = maps.Clone(setup.Settings)
	setup.Files = maps.Clone(setup.Files)
	option.setIn(setup, value, fixed)
	_, err := k.Begin(setup)
	return err == nil
}

// setIn sets the option, and drops the settings that it replaces unless they are fixed.
func (o *Option) setIn(setup save.Setup, value string, fixed []string) {
	for _, name := range o.Replaces {
		if !slices.Contains(fixed, name) {
			delete(setup.Settings, name)
			delete(setup.Files, name)
		}
	}
	setup.Settings[o.Name] = value
}
