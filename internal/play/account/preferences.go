package account

import (
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

func preferenceKey(kind *game.Kind, flag string) string { return kind.Name + " --" + flag }

// Remembers reports whether this run reads and writes preferences. A script's game never depends on them.
func (a Account) Remembers() bool { return a.Terminal && a.Store != nil }

// applyPreferences fills in the settings that the player chose last, and remembers
// any that are chosen now.
func (a Account) applyPreferences(kind *game.Kind, settings map[string]string) {
	for _, option := range kind.Options() {
		if !option.Remembered || !a.Remembers() {
			continue
		}
		key := preferenceKey(kind, option.Name)
		last := a.Store.Preferences()[key]
		chosen := strings.ToLower(settings[option.Name])
		switch {
		case chosen == "" && slices.Contains(option.Choices, last):
			settings[option.Name] = last
		case chosen != last && slices.Contains(option.Choices, chosen):
			a.Store.Prefer(store.Preferences{key: chosen})
		}
	}
}

// RememberSettings keeps a new game's settings for LastSetup. A game with a given board or
// deal, or in the bare form, is an errand, and leaves them as they were.
func (a Account) RememberSettings(round *session.Round) {
	if !a.Remembers() || round.Beginning().WhyUnranked != save.Ranked || round.IsBare() {
		return
	}
	choices := store.Preferences{}
	for _, option := range round.Kind().Options() {
		if !option.Kept {
			continue
		}
		value := round.Setup().Settings[option.Name]
		if value == option.Default {
			value = ""
		}
		choices[preferenceKey(round.Kind(), option.Name)] = value
	}
	a.Store.Prefer(choices)
}

// LastSetup returns the setup of a game like the last of its kind that the player started at a
// terminal. If there was none, or no game can begin so, it has nothing set but the seed.
func (a Account) LastSetup(kind *game.Kind, seed rules.Seed) save.Setup {
	setup := kind.NewSetup(seed)
	if !a.Remembers() {
		return setup
	}
	last := a.Store.Preferences()
	for _, option := range kind.Options() {
		value := last[preferenceKey(kind, option.Name)]
		if option.Kept && value != "" {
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
func (a Account) RememberFrontEnd(kind *game.Kind, fullScreen bool) {
	if a.Remembers() {
		a.Store.Prefer(store.Preferences{preferenceKey(kind, frontEndFlag): strconv.FormatBool(fullScreen)})
	}
}

// LastFrontEnd returns that choice, and whether the player has made one.
func (a Account) LastFrontEnd(kind *game.Kind) (fullScreen, chosen bool) {
	if !a.Remembers() {
		return false, false
	}
	fullScreen, err := strconv.ParseBool(a.Store.Preferences()[preferenceKey(kind, frontEndFlag)])
	return fullScreen, err == nil
}
