package game

import (
	"fmt"
	"strconv"
	"strings"

	"parlor/internal/game/save"
	"parlor/internal/text"
)

// A Phrase puts the value of a setting in words, for a title.
type Phrase func(value string) string

// Worded returns the phrase that puts the value in a format, such as "level %s".
func Worded(format string) Phrase {
	return func(value string) string { return fmt.Sprintf(format, value) }
}

// Counted returns the phrase for a number of things, such as "10 mines".
func Counted(noun string) Phrase {
	return func(value string) string {
		n, _ := strconv.Atoi(value) // the game has begun with it
		return text.Count(n, noun)
	}
}

// TitleOf names a game in words, with each setting that is not the usual one: "Minesweeper: 9x9, 10 mines".
func (k *Kind) TitleOf(setup save.Setup) string {
	var phrases []string
	for _, option := range k.Options() {
		value, _ := option.valueIn(setup)
		switch {
		case !option.givenIn(setup), value == option.Default:
		case option.File != nil:
			phrases = append(phrases, "a given "+option.Name)
		case option.isSwitch():
			phrases = append(phrases, option.Name)
		case option.Phrase != nil:
			phrases = append(phrases, option.Phrase(value))
		}
	}
	if len(phrases) == 0 {
		return k.Title
	}
	return k.Title + ": " + strings.Join(phrases, ", ")
}
