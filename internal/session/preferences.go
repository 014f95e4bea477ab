package session

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/store"
)

// applyPreferences fills in the settings that the player chose last, and remembers
// any that are chosen now.
func applyPreferences(data *store.Store, kind *game.Kind, settings map[string]string) {
	for _, option := range kind.Options() {
		if !option.Remembered {
			continue
		}
		key := kind.Name + " --" + option.Name
		last := data.Preferences()[key]
		chosen := strings.ToLower(settings[option.Name])
		switch {
		case chosen == "" && slices.Contains(option.Choices, last):
			settings[option.Name] = last
		case chosen != last && slices.Contains(option.Choices, chosen):
			data.Prefer(key, chosen)
		}
	}
}
