package store

import (
	"os"
	"slices"
)

// How many games of each kind a player keeps.
const (
	keptUnfinished = 10
	keptFinished   = 20
)

// prune deletes the oldest of a folder's games of one kind, until so many are left.
//
// Second tries go first, and never cost a real game its place. It spares the file
// just written, any game that is being played and any that it cannot read, so a few
// more may be left.
func (s *Store) prune(folder, justWritten string, kept int) {
	paths := s.games(folder, gameOf(justWritten))
	if len(paths) <= kept {
		return
	}
	real, secondTries := splitSecondTries(paths)
	worthMostFirst := slices.Concat(real, secondTries)
	for i, path := range worthMostFirst {
		if i >= kept && path != justWritten && !isClaimed(path) {
			os.Remove(path)
		}
	}
}

// splitSecondTries sorts files, the last changed first, into two lists in that order.
// A second try is a copy of another game, or a later ending of one that was undone.
func splitSecondTries(paths []string) (real, secondTries []string) {
	seen := map[string]bool{}
	for _, path := range slices.Backward(paths) {
		game, err := readBeforeMoves(path)
		if err != nil {
			continue
		}
		if game.WhyUnranked.IsCopy() || game.ID != "" && seen[game.ID] {
			secondTries = append(secondTries, path)
		} else {
			real = append(real, path)
		}
		seen[game.ID] = true
	}
	slices.Reverse(real)
	slices.Reverse(secondTries)
	return real, secondTries
}
