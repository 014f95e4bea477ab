// Package penguins has the rules of Penguins, and the state file of its contests.
//
// The players place their penguins on one-fish floes, then slide them along rows
// and columns. A penguin eats the fish where it stops, and the floe that it left
// sinks. When nobody can move, the most fish wins.
package penguins

import (
	"fmt"
	"slices"

	"parlor/rules"
)

// A Phase is a part of the game.
type Phase uint8

// The phases, in order.
const (
	Placement Phase = iota
	Movement
	Finished
)

func (p Phase) String() string { return [...]string{"placement", "movement", "finished"}[p] }

// Config describes the start of a game, which may be the middle of another.
type Config struct {
	Board    Board
	Players  int
	Penguins int   // for each player; with 0, placing is done
	Scores   []int // by seat; those left out are 0
	// First, if set, is in turn if it can be. Otherwise the first player with
	// the fewest penguins places, or the first player moves.
	First ID
}

type player struct {
	penguins []rules.Cell // shared between positions
	score    int
	moves    int
}

// A Position is a board, the players' scores and the turn. Nothing is hidden.
type Position struct {
	board   Board
	players []player
	each    int // penguins to place, for each player
	starts  int // free one-fish floes, while placing
	phase   Phase
	turn    ID
	skipped []ID
}

var _ rules.Position[Position, Move] = Position{}

// New returns the position that config describes.
func New(config Config) (Position, error) {
	if config.Players < 1 || config.Players > MaxPlayers {
		return Position{}, fmt.Errorf("a game seats up to %d players, not %d", MaxPlayers, config.Players)
	}
	if config.First < 0 || int(config.First) > config.Players {
		return Position{}, fmt.Errorf("there is no player %d to go first", config.First)
	}
	p := Position{
		board:   config.Board.Clone(),
		players: make([]player, config.Players),
		each:    config.Penguins,
		starts:  config.Board.Count(Floe(1)),
	}
	for seat := range min(len(config.Scores), config.Players) {
		p.players[seat].score = config.Scores[seat]
	}
	for cell := range p.board.Cells() {
		switch owner := p.board.At(cell).Owner(); {
		case int(owner) > config.Players:
			return Position{}, fmt.Errorf("the penguin at %s is player %d's, but the game has %d players",
				cell, owner, config.Players)
		case owner != 0:
			p.players[owner-1].penguins = append(p.players[owner-1].penguins, cell)
		}
	}
	p.passPlacing(max(config.First, 1))
	if p.phase == Placement && config.First != 0 && p.ToPlace(config.First) > 0 {
		p.turn = config.First
	}
	return p, nil
}

// Board returns a copy of the board.
func (p Position) Board() Board { return p.board.Clone() }

// Size returns the size of the board.
func (p Position) Size() rules.Size { return p.board.Size }

// At returns one tile of the board.
func (p Position) At(cell rules.Cell) Tile { return p.board.At(cell) }

// Players returns the number of players. Their IDs run from 1 to that.
func (p Position) Players() int { return len(p.players) }

// Phase returns the part of the game that is being played.
func (p Position) Phase() Phase { return p.phase }

// Over reports whether nobody can move.
func (p Position) Over() bool { return p.phase == Finished }

// Turn returns the player in turn. It means nothing when the game is over.
func (p Position) Turn() ID { return p.turn }

// Skipped returns the players who were just passed over for want of a move.
func (p Position) Skipped() []ID { return slices.Clone(p.skipped) }

// Penguins returns where a player's penguins stand.
func (p Position) Penguins(id ID) []rules.Cell { return slices.Clone(p.players[id-1].penguins) }

// ToPlace returns how many penguins a player has yet to place.
func (p Position) ToPlace(id ID) int {
	if p.phase != Placement {
		return 0
	}
	return max(p.each-len(p.players[id-1].penguins), 0)
}

// Score returns the fish that a player has eaten.
func (p Position) Score(id ID) int { return p.players[id-1].score }

// Scores returns every player's fish, in seat order.
func (p Position) Scores() []int {
	scores := make([]int, len(p.players))
	for seat, player := range p.players {
		scores[seat] = player.score
	}
	return scores
}

// MovesMade returns how often a player has placed or slid a penguin.
func (p Position) MovesMade(id ID) int { return p.players[id-1].moves }

// canMove reports whether any of a player's penguins has a floe to slide to.
func (p Position) canMove(id ID) bool {
	for _, penguin := range p.players[id-1].penguins {
		for range slides(p.board, penguin) {
			return true
		}
	}
	return false
}

// passPlacing gives the turn to the first player with the fewest penguins or,
// when placing is done, lets opener begin the moving.
func (p *Position) passPlacing(opener ID) {
	p.turn = 1
	for id := ID(2); int(id) <= len(p.players); id++ {
		if p.ToPlace(id) > p.ToPlace(p.turn) {
			p.turn = id
		}
	}
	if p.starts == 0 || p.ToPlace(p.turn) == 0 {
		p.phase = Movement
		p.passMoving(opener)
	}
}

// passMoving gives the turn to the first player, from next on, who can move.
func (p *Position) passMoving(next ID) {
	p.skipped = nil
	for range p.players {
		if p.canMove(next) {
			p.turn = next
			return
		}
		p.skipped = append(p.skipped, next)
		next = p.after(next)
	}
	p.phase, p.skipped = Finished, nil
}

func (p *Position) after(id ID) ID { return id%ID(len(p.players)) + 1 }
