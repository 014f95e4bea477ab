package store

// Preferences are the settings that one player chose last, by game and flag.
type Preferences map[string]string

// Check implements Document. A value that no game knows is merely not used.
func (Preferences) Check() error { return nil }

func (s *Store) preferencesFile() string { return "preferences-" + folderName(s.player) + ".json" }

// Preferences returns the player's.
func (s *Store) Preferences() Preferences { return Read[Preferences](s, s.preferencesFile()) }

// Prefer remembers a choice of the player's.
func (s *Store) Prefer(key, value string) {
	Update(s, s.preferencesFile(), func(p *Preferences) {
		if *p == nil {
			*p = Preferences{}
		}
		(*p)[key] = value
	})
}
