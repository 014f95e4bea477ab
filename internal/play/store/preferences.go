package store

import "maps"

// Preferences are what one player chose last, by game and flag, as "mines --size".
type Preferences map[string]string

// Check implements Document. A value that no game knows is merely not used.
func (Preferences) Check() error { return nil }

func (s *Store) preferencesFile() string { return "preferences-" + folderName(s.player) + ".json" }

// Preferences returns the player's.
func (s *Store) Preferences() Preferences { return Read[Preferences](s, s.preferencesFile()) }

// Prefer remembers some choices of the player's. An empty value forgets one. It writes
// nothing if they are all as they were.
func (s *Store) Prefer(choices Preferences) {
	known := s.Preferences()
	choices = maps.Clone(choices)
	maps.DeleteFunc(choices, func(key, value string) bool { return known[key] == value })
	if len(choices) == 0 {
		return
	}
	Update(s, s.preferencesFile(), func(p *Preferences) {
		if *p == nil {
			*p = Preferences{}
		}
		maps.Copy(*p, choices)
		maps.DeleteFunc(*p, func(_, value string) bool { return value == "" })
	})
}
