package contest

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/course/child"
	"parlor/rules"
	"parlor/rules/penguins"
)

// A seat is one player's part in one game.
type seat struct {
	*player
	id     penguins.ID
	random rules.Rand
	folder *child.Folder // nil until an entrant needs it
	guise  guise
	fish   int // eaten by its own moves, not by its stand-in's
	foul   *foul
	clock  clock
}

// A game is the true state of one game.
//
// After a foul, a stand-in makes random moves for that seat. Penguins that went
// missing or stood still would give the others a state that the rules cannot reach.
type game struct {
	match
	seats    []*seat
	position penguins.Position
	record   Game
}

func newGame(m match, number, boardNumber int, players []*player) (*game, error) {
	board, err := m.board(boardNumber, len(players))
	if err != nil {
		return nil, err
	}
	start, err := penguins.New(penguins.Config{Board: board, Players: len(players), Penguins: m.Penguins})
	if err != nil {
		return nil, err
	}
	record := Game{Number: number, Seed: m.Seed.Derive(boardNumber), Start: start}
	g := &game{match: m, position: start, record: record}
	for i, p := range players {
		id := penguins.ID(i + 1)
		random := rules.NewRand(record.Seed.Derive(i))
		g.seats = append(g.seats, &seat{player: p, id: id, random: random, guise: newGuise(id)})
		g.record.Labels = append(g.record.Labels, p.label)
	}
	return g, nil
}

// play plays the game until it is over, or decided by fouls.
func (g *game) play(ctx context.Context) error {
	defer func() {
		for _, s := range g.seats {
			s.leaveFolder()
		}
	}()
	for !g.position.Over() && !g.decided() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := g.playTurn(ctx, g.seats[g.position.Turn()-1]); err != nil {
			return err
		}
	}
	return g.logGame(false)
}

// decided reports whether fouls have settled the game. The last player left
// must still make a legal move to win it.
func (g *game) decided() bool {
	left := g.left()
	return len(left) == 0 || len(left) == 1 && g.joined(left[0])
}

// left returns the seats that have not fouled.
func (g *game) left() []*seat {
	return slices.DeleteFunc(slices.Clone(g.seats), func(s *seat) bool { return s.foul != nil })
}

// joined reports whether a seat has moved, and so has a row in the state file.
func (g *game) joined(s *seat) bool { return g.position.MovesMade(s.id) > 0 }

func (g *game) playTurn(ctx context.Context, s *seat) error {
	if s.foul != nil {
		return g.apply(s, rules.Pick(&s.random, g.position.Moves()))
	}
	if s.builtIn != nil {
		began := time.Now()
		move, err := s.builtIn(ctx, g.position, &s.random)
		if err != nil {
			return err
		}
		s.clock.add(time.Since(began))
		return g.apply(s, move)
	}
	t, err := g.ask(ctx, s)
	if err != nil {
		return err
	}
	s.clock.add(t.run.Elapsed)
	if t.foul != nil {
		return g.forfeit(s, t)
	}
	return g.apply(s, t.move)
}

func (g *game) apply(s *seat, move penguins.Move) error {
	next, err := g.position.Play(move)
	if err != nil {
		return err
	}
	g.position = next
	if s.foul == nil {
		s.fish = g.position.Score(s.id)
	}
	g.record.Moves = append(g.record.Moves, move)
	if g.Watch != nil {
		g.Watch(g.record, g.position)
	}
	return nil
}

// forfeit hands the seat in turn to its stand-in.
func (g *game) forfeit(s *seat, t turn) error {
	f := t.foul
	f.game = g.record.Number
	f.turn = len(g.record.Moves) + 1
	f.size = g.position.Size()
	f.seat = s.id
	f.stdout = t.run.LastOutput()
	f.stderr = t.run.LastWords()
	if t.run.Outcome == child.Exited && t.run.Status != 0 {
		f.hint = t.run.Advice()
	}
	err := errors.Join(g.logFoul(t), g.logGame(true))
	s.foul = f
	g.record.Labels[s.id-1] = "stand-in for " + s.label
	return err
}
