package store

import "errors"

// Tallies counts one player's finished games, by kind.
type Tallies map[string]Tally

// A Tally counts finished games.
type Tally struct {
	Played int `json:"played"`
	Won    int `json:"won"`
}

// Check implements Document.
func (t Tallies) Check() error {
	for _, tally := range t {
		if tally.Won < 0 || tally.Won > tally.Played {
			return errors.New("it counts more games won than played, or fewer than none")
		}
	}
	return nil
}

func (t *Tallies) add(game string, won bool) {
	if *t == nil {
		*t = Tallies{}
	}
	tally := (*t)[game]
	tally.Played++
	if won {
		tally.Won++
	}
	(*t)[game] = tally
}

func talliesFile(player string) string { return "played-" + folderName(player) + ".json" }

// Tallies returns the player's counts.
func (s *Store) Tallies() Tallies {
	// The results come first, so that one that is being merged is found in one place or both.
	waiting := s.waitingResults()
	file := readOrSetAside[Tallies](s, talliesFile(s.player))
	for _, result := range waiting {
		if result.Name == s.player {
			file.countOnce(result.ID, result.addToTallies)
		}
	}
	return file.Data
}
