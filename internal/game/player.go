package game

import (
	"context"
	"errors"
	"fmt"

	"parlor/internal/lists"
	"parlor/rules"
)

// A Player is whoever is not at this keyboard: a bot, another program, or a
// person at another terminal.
type Player interface {
	// Move returns the player's move, as it could be typed. It returns the
	// error of ctx soon after that is cancelled.
	Move(ctx context.Context, view View) (string, error)
}

// A View is what the player in turn may see of a game that is not over. Later
// moves do not change it. Its text is only made for a player that asks for it.
type View interface {
	// At returns the number of moves made.
	At() int
	// Lines returns the position as plain text.
	Lines() []string
	// Moves lists the moves to choose from, as they could be typed. There is at least one.
	Moves() []string
	// Check returns the refusal of a line that is no legal move. One that is not listed may be legal.
	Check(line string) error
}

// NewView returns the view of a history's present position. The game's own
// bots are given visible, and any other player can read the lines.
func NewView[V any, P rules.Position[P, M], M fmt.Stringer](
	history *History[P, M], visible V, lines func(Moment[P, M]) []string,
) View {
	return NewViewWithMoves(history, visible, lines, nil)
}

// NewViewWithMoves is NewView for a game that lists other moves than those of its rules.
func NewViewWithMoves[V any, P rules.Position[P, M], M fmt.Stringer](
	history *History[P, M], visible V, lines func(Moment[P, M]) []string, moves func(P) []string,
) View {
	return &view[V, P, M]{at: history.At(), position: history.Position(), visible: visible, lines: lines, moves: moves}
}

// A view holds the whole position, secrets and all, but never hands it out.
type view[V any, P rules.Position[P, M], M fmt.Stringer] struct {
	at       int
	position P
	visible  V
	lines    func(Moment[P, M]) []string
	moves    func(P) []string // nil for those of the rules
}

func (v *view[V, P, M]) At() int { return v.at }

func (v *view[V, P, M]) Lines() []string { return v.lines(Moment[P, M]{Position: v.position}) }

func (v *view[V, P, M]) Moves() []string {
	if v.moves != nil {
		return v.moves(v.position)
	}
	return lists.Map(v.position.Moves(), M.String)
}

func (v *view[V, P, M]) Check(line string) error {
	move, err := v.position.ParseMove(line)
	if err != nil {
		return err
	}
	_, err = v.position.Play(move)
	return err
}

func (v *view[V, P, M]) forBot() V { return v.visible }

// A playerFunc is a Player that is only a function.
type playerFunc func(ctx context.Context, view View) (string, error)

func (f playerFunc) Move(ctx context.Context, view View) (string, error) { return f(ctx, view) }

var errOtherGame = errors.New("this bot plays another game")

// NewPlayer returns the Player that moves as choose says, in one game's own types: V is
// what the game gives NewView as visible, and M is its move.
func NewPlayer[V any, M fmt.Stringer](choose func(ctx context.Context, visible V) (M, error)) Player {
	return playerFunc(func(ctx context.Context, view View) (string, error) {
		own, ok := view.(interface{ forBot() V })
		if !ok {
			return "", errOtherGame
		}
		move, err := choose(ctx, own.forBot())
		if err != nil {
			return "", err
		}
		return move.String(), nil
	})
}

// Hinted returns the Player that makes the moves which the hints of a game give.
func Hinted(g Game) Player {
	return playerFunc(func(ctx context.Context, _ View) (string, error) {
		hint, err := g.Hint(ctx)
		return hint.Move, err
	})
}
