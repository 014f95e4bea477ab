package game

import "errors"

// A Memory keeps a learner's Brain from run to run. Several processes may share one.
// It tells of its own trouble, which never stops a game.
type Memory interface {
	// Recall returns the brain as it is kept now, or nil.
	Recall() Brain
	// LearnOnce lets teach change the kept brain, which is never nil, while no other process
	// can. It does not call teach if the game with this ID is known already, or on trouble.
	LearnOnce(gameID string, teach func(Brain)) (known bool)
	// Forget empties the brain.
	Forget()
}

// A Brain is what a learner knows, by size of board.
type Brain map[string]Shelf

// A Shelf is a learner's boxes and record for one size of board.
type Shelf struct {
	Won  int
	Lost int
	// Boxes holds the struck-out moves, by position.
	Boxes map[string][]string
}

// Check returns an error if a brain that was stored makes no sense.
func (b Brain) Check() error {
	for _, shelf := range b {
		if shelf.Won < 0 || shelf.Lost < 0 {
			return errors.New("it counts fewer than no games")
		}
	}
	return nil
}
