package store

import "maps"

// Preferences are what one player chose last, by game and flag, as "mines --size".
type Preferences map[string]string

// Preferences returns the player's.
func (s *Store) Preferences() Preferences {
	return read(s, func(t *tx) Preferences {
		preferences := Preferences{}
		for scan := range t.rows(`SELECT flag, value FROM preferences WHERE name = ?`, s.player) {
			var flag, value string
			scan(&flag, &value)
			preferences[flag] = value
		}
		return preferences
	})
}

// Prefer remembers some choices of the player's. An empty value forgets one. It writes
// nothing if they are all as they were.
func (s *Store) Prefer(choices Preferences) {
	known := s.Preferences()
	choices = maps.Clone(choices)
	maps.DeleteFunc(choices, func(flag, value string) bool { return known[flag] == value })
	if len(choices) > 0 {
		s.write(func(t *tx) { prefer(t, s.player, choices) })
	}
}

func prefer(t *tx, name string, choices Preferences) {
	for flag, value := range choices {
		t.exec(`INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)`, name, flag, value)
	}
	t.exec(`DELETE FROM preferences WHERE name = ? AND value = ''`, name)
}
