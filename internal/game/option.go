package game

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game/save"
	"parlor/internal/text"
	"parlor/rules"
)

// An Option is one flag. Help, the manual page, completion, the menu, new and
// saved games all work from this description.
type Option struct {
	Name    string
	Arg     string // what stands for its value in help; empty for a switch
	Help    string
	Default string
	Choices []string
	Phrase  Phrase // nil leaves its value out of the title

	// One of these two is where the game's settings hold it.
	Value Value
	File  *File

	// Abbreviation, if set, returns the value that a word alone stands for, or "".
	Abbreviation func(word string) string
	// Check, if set, refuses the other settings when this one is newly chosen.
	Check func(settings map[string]string) error

	Kept         bool        // a menu at a terminal keeps its last value
	Replaces     []string    // the settings of the last game that it drops, in new
	Unranks      save.Reason // why a game that sets it is not ranked
	SharesScores bool        // games that differ only in this share a score table
	Remembered   bool        // at a terminal, the player's last choice is its default
	Private      bool        // a watcher sees the game without it

	Defaults   map[string]string // the defaults of other options, when this one is given
	ForProgram string            // its value in a game that a program plays, if that needs one
}

// valueIn returns the text that a setup has for the option: for a file, its name.
func (o *Option) valueIn(setup save.Setup) (value string, given bool) {
	if file, ok := setup.Files[o.Name]; ok {
		return file.Name, true
	}
	value, given = setup.Settings[o.Name]
	return value, given
}

func (o *Option) isSwitch() bool { return o.Arg == "" }

// givenIn reports whether a setup gives the option a value or, if it is a switch, turns it on.
func (o *Option) givenIn(setup save.Setup) bool {
	value, given := o.valueIn(setup)
	if o.isSwitch() {
		return strings.EqualFold(value, "true")
	}
	return given
}

// read sets the option's field from a setup, or else to its default.
func (o *Option) read(setup save.Setup) error {
	value, given := o.valueIn(setup)
	switch {
	case o.File != nil:
		*o.File = File{File: setup.Files[o.Name], Given: given}
		return nil
	case !given && o.Default == "":
		return nil
	case !given:
		value = o.Default
	case o.Choices != nil && !slices.Contains(o.Choices, strings.ToLower(value)):
		return fmt.Errorf("--%s cannot be %s; %s", o.Name, rules.Quote(value), text.Suggest(value, o.Choices))
	}
	err := o.Value.set(value)
	if err == errNoNumber {
		return fmt.Errorf("--%s needs a whole number, not %s", o.Name, rules.Quote(value))
	}
	return err
}

// SizeOption returns the flag --size, as most games have it.
func SizeOption(field *rules.Size, usual, limits string) Option {
	return Option{
		Name:     "size",
		Arg:      "WxH",
		Help:     "the size of the board: " + limits,
		Phrase:   Worded("%s"),
		Default:  usual,
		Value:    Size(field),
		Kept:     true,
		Replaces: []string{"board"},
	}
}

// BoardOption returns the flag --board, for a file of the given form.
func BoardOption(field *File, form string) Option {
	return Option{
		Name:    "board",
		Arg:     "FILE",
		Help:    "start from this position: " + form,
		File:    field,
		Unranks: "its board was given",
	}
}

var twoPeople = map[string]string{"players": "human,human"}

// BareOption returns the flag --bare, which also seats two people in a game for several.
func BareOption(field *bool) Option {
	return Option{
		Name:         "bare",
		Help:         "print only the position and the prompt, for grading",
		Value:        Switch(field),
		SharesScores: true,
		Defaults:     twoPeople,
	}
}
