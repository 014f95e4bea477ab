package store

import "parlor/internal/game"

const learnerFile = "learner.json"

// Memory returns what keeps the learner's brain, or nil for a nil store.
func (s *Store) Memory() game.Memory {
	if s == nil {
		return nil
	}
	return memory{s}
}

type memory struct{ store *Store }

func (m memory) Recall() game.Brain { return Read[game.Brain](m.store, learnerFile) }

func (m memory) LearnOnce(gameID string, teach func(game.Brain)) (known bool) {
	return UpdateOnce(m.store, learnerFile, gameID, func(brain *game.Brain) {
		if *brain == nil {
			*brain = game.Brain{}
		}
		teach(*brain)
	})
}

func (m memory) Forget() {
	Update(m.store, learnerFile, func(brain *game.Brain) { *brain = game.Brain{} })
}
