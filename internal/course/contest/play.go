package contest

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"parlor/internal/course/bench"
	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/textfile"
	"parlor/rules"
)

// A result is how one player did in one game.
type result struct {
	*player
	score int         // by its own moves, not by its stand-in's
	foul  *bench.Foul // nil if there was none
	clock clock
}

// A fixture is one game of a match.
//
// After a foul, a stand-in makes random moves for that seat. Pieces that went
// missing or stood still would give the others a state that the rules cannot reach.
type fixture struct {
	match
	number   int // from 1
	saved    save.Game
	table    bench.Table
	entrants map[int]entrant // by seat
	results  []result        // by seat
}

// playGame plays a game until it is over, or decided by fouls.
func (m match) playGame(ctx context.Context, number, board int, players []*player) (results []result, err error) {
	beginning, err := m.begin(board, players)
	if err != nil {
		return nil, err
	}
	f := &fixture{match: m, number: number, saved: save.Game{Setup: beginning.Setup}, entrants: map[int]entrant{}}
	f.table = bench.Table{Game: beginning.Game, Moved: f.moved, Decided: f.isDecided}
	f.results = make([]result, len(players))
	for seat, p := range players {
		f.results[seat].player = p
		f.table.Players = append(f.table.Players, f.newPlayer(seat))
	}
	for _, e := range f.entrants {
		defer func() { err = errors.Join(err, e.close()) }()
	}
	if board > 0 {
		if err := f.playOpening(); err != nil {
			return nil, err
		}
	}
	return f.results, f.play(ctx)
}

// playOpening makes a board's random moves, which are the same for every pair. None ends the game.
func (f *fixture) playOpening() error {
	g := f.table.Game
	random := rules.NewRand(f.saved.Seed)
	for range f.Game().openingMoves {
		if err := g.Play(rules.Pick(&random, g.View().Moves())); err != nil {
			return err
		}
		if g.Over() {
			g.Seek(g.At() - 1)
			break
		}
		f.moved(g.Stored(g.At()))
	}
	return nil
}

func (f *fixture) newPlayer(seat int) game.Player {
	r := &f.results[seat]
	if r.builtIn {
		began := time.Now()
		sinceBeginning := func() time.Duration { return time.Since(began) }
		return timed{f.Game().newBot(r.name, f.saved.Seed.Derive(seat)), sinceBeginning, &r.clock}
	}
	e := f.newEntrant(r.player, seat, len(f.results))
	f.entrants[seat] = e
	return timed{e, e.Used, &r.clock}
}

func (f *fixture) play(ctx context.Context) error {
	for {
		_, err := f.table.PlayOut(ctx)
		if err == nil {
			return f.logGame()
		}
		foul, isFoul := errors.AsType[*game.Foul](err)
		if !isFoul {
			return err
		}
		if err := f.forfeit(foul); err != nil {
			return err
		}
	}
}

// isDecided reports whether fouls have settled the game. The last player left
// must still make a legal move to win it.
func (f *fixture) isDecided() bool {
	left := slices.DeleteFunc(slices.Clone(f.results), result.fouled)
	return len(left) == 0 || len(left) == 1 && left[0].clock.moves > 0
}

func (r result) fouled() bool { return r.foul != nil }

func (f *fixture) moved(stored string) {
	f.saved.Entries = append(f.saved.Entries, save.Entry{Move: stored})
	g := f.table.Game
	heading := fmt.Sprintf("Game %d, move %d: %s", f.number, g.At(), g.Move(g.At()))
	for seat, score := range f.scores(g) {
		if r := &f.results[seat]; r.fouled() {
			heading += "; a stand-in plays for " + r.label
		} else {
			r.score = score
		}
	}
	if f.Watch != nil {
		f.Watch(heading, g)
	}
}

// forfeit hands the seat in turn to its stand-in.
func (f *fixture) forfeit(cause *game.Foul) error {
	if err := f.logGame(save.Entry{Move: save.Resignation}); err != nil {
		return err
	}
	seat := f.table.Game.Turn()
	turn := f.table.Game.At() + 1
	foul := &bench.Foul{
		Code:    cause.Code,
		Message: fmt.Sprintf("turn %d: %s", turn, cause.Message),
		Hint:    cause.Hint,
		Game:    f.number,
		Turn:    turn,
		Seat:    seat,
	}
	foul.Details = f.entrants[seat].lastWords(cause)
	f.results[seat].foul = foul
	f.table.Players[seat] = f.Game().newBot("random", f.saved.Seed.Derive(seat))
	return f.logFoul(foul)
}

// logGame keeps the game's record when that ends: with the game, or with its first foul.
func (f *fixture) logGame(ending ...save.Entry) error {
	if f.log == nil || slices.ContainsFunc(f.results, result.fouled) {
		return nil
	}
	saved := f.saved
	saved.Entries = slices.Concat(saved.Entries, ending)
	return textfile.Write(filepath.Join(f.log.current, fmt.Sprintf("game-%04d.txt", f.number)), saved.String(), 0o666)
}

// logFoul keeps the files of a foul, and adds where they are to its details.
func (f *fixture) logFoul(foul *bench.Foul) error {
	if f.log == nil {
		return nil
	}
	name := fmt.Sprintf("game-%04d-turn-%d", f.number, foul.Turn)
	where, err := f.entrants[foul.Seat].keep(filepath.Join(f.log.current, name), filepath.Join(f.LogDir, name))
	foul.Details += where
	return err
}
