package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/game/save"
)

// An allowance is what the games of a program's run have used between them.
type allowance struct {
	time     atomic.Int64 // a time.Duration
	timeouts atomic.Int64
	answered atomic.Bool
}

// errCutShort ends a run that has passed Config.MostTime or Config.MostTimeouts.
var errCutShort = errors.New("the program has used up its allowance")

// A rationed is the program in one game, with its time counted against the allowance.
type rationed struct {
	*program.Player
	run     *run
	counted time.Duration // as much of its time as the allowance holds
}

// Move refuses to ask a program that has used up its time.
func (p *rationed) Move(ctx context.Context, view game.View) (string, error) {
	if p.countTime() {
		return "", errCutShort
	}
	return p.Player.Move(ctx, view)
}

// countTime brings the allowance up to date, and reports whether its time is used up.
func (p *rationed) countTime() bool {
	if p.run.MostTime == 0 {
		return false
	}
	more := p.Used() - p.counted
	p.counted += more
	return p.run.used.time.Add(int64(more)) > int64(p.run.MostTime)
}

// measureProgram plays game number n, from 1, with the program in a seat and bot in the others.
func (r *run) measureProgram(ctx context.Context, n int, setup save.Setup, seat int) (result, error) {
	began := time.Now()
	if r.seats > 1 {
		setup = game.SeatProgram(setup, seat, r.seats, game.BotName)
	}
	beginning, err := r.Kind.BeginAfter(game.Beginning{}, nil, setup)
	if err != nil {
		return result{}, err
	}
	g := beginning.Game
	place := program.Place{Game: r.Kind.Name, Seat: seat, Seats: r.seats}
	player := &rationed{Player: r.Program.Player(place, r.Timeout), run: r}
	record := &record{number: n, place: place, saved: save.Game{Setup: beginning.Setup}}

	t := r.newTable(g)
	t.Players = rivals(g, t.bench.TimedBot)
	t.Players[seat] = player
	if r.seats == 1 {
		t.limit = r.Terms.Moves // alone, a program may make moves that lead nowhere
	}
	if r.log != nil {
		t.Moved = record.add
	}
	moves, err := t.PlayOut(ctx)
	closeErr := player.Close()
	player.countTime()
	foul, isFoul := errors.AsType[*game.Foul](err)
	if isFoul {
		message := fmt.Sprintf("move %d: %s", moves+1, foul.Message)
		record.foul = &Foul{Code: foul.Code, Message: message, Game: n, Hint: foul.Hint}
		record.add(save.Resignation)
		err = g.Resign()
	}
	if err := errors.Join(err, closeErr); err != nil {
		return result{}, err
	}
	if player.Answers() > 0 {
		r.used.answered.Store(true)
	}

	result, err := r.read(ctx, t, setup, game.Played{Seat: seat, Rival: game.BotName}, moves)
	if err != nil {
		return result, err
	}
	result.took = time.Since(began)
	result.foul = record.foul
	if r.log == nil {
		return result, nil
	}
	record.stderr = player.Stderr()
	record.merit = merit(ctx, g, t.bench, result.readings)
	record.lost = isLost(g, t.bench, seat)
	return result, r.log.add(record)
}

// rivals returns the player of each seat, which is nil for the program's.
func rivals(g game.Game, timedBot game.Player) []game.Player {
	seats := g.Seats()
	players := make([]game.Player, len(seats))
	for i, seat := range seats {
		players[i] = seat.Player
		if timedBot != nil {
			players[i] = timedBot
		}
	}
	return players
}

// hasTooManyTimeouts counts a game's foul, and reports whether the run should end there.
func (r *run) hasTooManyTimeouts(foul *Foul) bool {
	if r.MostTimeouts == 0 || foul == nil || foul.Code != program.Timeout {
		return false
	}
	timeouts := r.used.timeouts.Add(1)
	return timeouts >= int64(r.MostTimeouts) || !r.used.answered.Load()
}

// isLost reports whether a seat has lost. A game that was stopped or drawn is not lost.
func isLost(g game.Game, bench game.Bench, seat int) bool {
	if !g.Over() || bench.Completed != nil && bench.Completed() {
		return false
	}
	outcome := g.Outcome()
	if game.IsSolo(g) {
		return !outcome.Won
	}
	return outcome.Standings[seat] < slices.Max(outcome.Standings)
}

// merit says how well a game went; lower is worse.
func merit(ctx context.Context, g game.Game, bench game.Bench, readings []game.Reading) float64 {
	if bench.Merit != nil {
		return bench.Merit(ctx)
	}
	if points, ok := g.Scoring().Points(); ok {
		return float64(points)
	}
	return readings[len(readings)-1].Value
}

// ProgramReadings returns what a run with a Program measures, with no values. It plays
// nothing, and its error is that of a bad setting.
func (c Config) ProgramReadings() ([]game.Reading, error) {
	g, err := c.sample()
	if err != nil {
		return nil, err
	}
	readings := g.Features().Bench(c.Terms).Readings(game.Played{Rival: game.BotName})
	for i := range readings {
		readings[i].Value = 0
	}
	return readings, nil
}
