package store

// RematchOffer returns the name of whoever has invited the player to a rematch of a game, or "".
func (s *Store) RematchOffer(id string) (host string) {
	const query = `SELECT file FROM shared WHERE rematch_of = ? AND rematch_of != ''`
	for _, listing := range s.readShared(read(s, func(t *tx) []string { return column[string](t, query, id) })) {
		if listing.Urgency(s.player) == Invitation {
			return listing.Game.Seating.Host
		}
	}
	return ""
}
