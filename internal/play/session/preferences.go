package session

import (
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/rules"
)

func preferenceKey(kind *game.Kind, flag string) string { return kind.Name + " --" + flag }

// remembers reports whether this run reads and writes preferences. A script's game never depends on them.
func (c Config) remembers() bool { return c.Terminal && c.Store != nil }

// applyPreferences fills in the settings that the player chose last, and remembers
// any that are chosen now.
func applyPreferences(data *store.Store, kind *game.Kind, settings map[string]string) {
	for _, option := range kind.Options() {
		if !option.Remembered {
			continue
		}
		key := preferenceKey(kind, option.Name)
		last := data.Preferences()[key]
		chosen := strings.ToLower(settings[option.Name])
		switch {
		case chosen == "" && slices.Contains(option.Choices, last):
			settings[option.Name] = last
		case chosen != last && slices.Contains(option.Choices, chosen):
			data.Prefer(store.Preferences{key: chosen})
		}
	}
}

func isKept(option game.Option) bool { return option.Asked || option.Kept }

// rememberSettings keeps a new game's settings for LastSetup. A game with a given board or
// deal, or in the bare form, is an errand, and leaves them as they were.
func (c Config) rememberSettings(round *Round) {
	if !c.remembers() || round.beginning.WhyUnranked != save.Ranked || round.IsBare() {
		return
	}
	choices := store.Preferences{}
	for _, option := range round.kind.Options() {
		if !isKept(option) {
			continue
		}
		value := round.beginning.Setup.Settings[option.Name]
		if value == option.Default {
			value = ""
		}
		choices[preferenceKey(round.kind, option.Name)] = value
	}
	c.Store.Prefer(choices)
}

// LastSetup returns the setup of a game like the last of its kind that the player started at a
// terminal. If there was none, or no game can begin so, it has nothing set but the seed.
func (c Config) LastSetup(kind *game.Kind, seed rules.Seed) save.Setup {
	setup := kind.NewSetup(seed)
	if !c.remembers() {
		return setup
	}
	last := c.Store.Preferences()
	for _, option := range kind.Options() {
		value := last[preferenceKey(kind, option.Name)]
		if isKept(option) && value != "" {
			setup.Settings[option.Name] = value
		}
	}
	if _, err := kind.Begin(setup); err != nil {
		return kind.NewSetup(seed)
	}
	return setup
}

// frontEndFlag is the flag under which a game's last front end is kept.
const frontEndFlag = "screen"

// RememberFrontEnd keeps the player's choice between the full screen and the prompt, for one game.
func (c Config) RememberFrontEnd(kind *game.Kind, fullScreen bool) {
	if c.remembers() {
		c.Store.Prefer(store.Preferences{preferenceKey(kind, frontEndFlag): strconv.FormatBool(fullScreen)})
	}
}

// LastFrontEnd returns that choice, and whether the player has made one.
func (c Config) LastFrontEnd(kind *game.Kind) (fullScreen, chosen bool) {
	if !c.remembers() {
		return false, false
	}
	fullScreen, err := strconv.ParseBool(c.Store.Preferences()[preferenceKey(kind, frontEndFlag)])
	return fullScreen, err == nil
}
