package session

import (
	"context"
	"errors"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/render"
	"parlor/rules"
)

// A sharedKeeper keeps one side of a game that several processes play. Each move
// goes to the game's file at once, so it has nothing to flush.
type sharedKeeper struct {
	round      *Round
	store      *store.Store
	shared     *store.Shared
	noTerminal bool  // the player is a guest without a terminal
	lost       error // why the game's file can be followed no further
}

// errPlayedElsewhere refuses a move that another process has forestalled.
var errPlayedElsewhere = &rules.Refusal{Code: NotYourTurn, Message: "this turn has been played at another terminal."}

// keepShared makes a round the player's side of a shared game.
func keepShared(round *Round, data *store.Store, shared *store.Shared) {
	k := &sharedKeeper{round: round, store: data, shared: shared}
	k.noTerminal = round.limits.FairScores && !round.terminal
	k.readSeating()
	round.ownSeats = seatsOf(data, round.seating)
	for i := range round.game.Seats() {
		person, isPersons := round.seating.Seats[i+1]
		if isPersons && person.Name != data.Player() {
			round.game.Seats()[i].Player = remotePlayer{k}
			round.game.Seats()[i].Remote = true
		}
	}
	round.keeper = k
	if round.terminal {
		round.company = newCompany(round, data, shared.Listing())
	}
}

// sharedKeeper returns nil unless the game is shared, and has not ended.
func (r *Round) sharedKeeper() *sharedKeeper {
	keeper, _ := r.keeper.(*sharedKeeper)
	return keeper
}

// seatsOf returns the indexes of the seats that the player has in a shared game.
func seatsOf(data *store.Store, seating save.Seating) (indexes []int) {
	for number, seat := range seating.Seats {
		if data != nil && seat.Name == data.Player() {
			indexes = append(indexes, number-1)
		}
	}
	return indexes
}

// readSeating takes in who has joined.
func (k *sharedKeeper) readSeating() {
	k.round.seating = k.shared.Game().Seating
	game.NameSeats(k.round.game.Seats(), k.round.seating)
}

func (k *sharedKeeper) add(entry save.Entry) error {
	err := k.shared.Publish(store.SharedMove{
		Number:     k.round.game.At(),
		Move:       entry.Move,
		NextTurn:   k.round.seatInTurn(),
		NoTerminal: k.noTerminal,
	})
	k.readSeating()
	switch {
	case errors.Is(err, store.ErrAhead):
		return errPlayedElsewhere
	case errors.Is(err, store.ErrGone):
		k.lost = err
		return BadFile.Refuse("this game cannot go on.")
	case err != nil:
		return game.FileError{Cause: err}
	}
	return nil
}

func (k *sharedKeeper) flush() {}

func (k *sharedKeeper) canClaim() bool { return k.store.CheckClaim(k.shared.Listing()) == nil }

// whyGone says why the game cannot go on, or returns "" if it can.
func (k *sharedKeeper) whyGone() string {
	table := k.shared.Game().Seating
	switch {
	case table.CalledOffBy == k.store.Player() && table.CalledOffBy != "":
		return "You have called the game off. It counts for nobody."
	case table.CalledOffBy != "":
		return table.CalledOffBy + " has called the game off. It counts for nobody."
	case k.lost == nil || k.pendingPlayer() != nil:
		return ""
	case !errors.Is(k.lost, store.ErrGone):
		return "This game cannot be read any more: " + k.lost.Error() + "."
	case k.shared.WasSetAside():
		return "This game was found to be damaged, and has been set aside."
	}
	return "This game has made way for a newer one that " + table.Host + " opened. It counts for nobody."
}

// leaveIfGone ends the round of a shared game that cannot go on, and reports whether it is one.
func (r *Round) leaveIfGone(reply *Reply) bool {
	if keeper := r.sharedKeeper(); keeper != nil {
		r.whyGone = render.Escape(keeper.whyGone())
		if r.whyGone != "" {
			keeper.leaveGone()
		}
	}
	if r.whyGone != "" {
		reply.Exit = Back
	}
	return r.whyGone != ""
}

func (k *sharedKeeper) leaveGone() {
	if k.shared.Game().Seating.CalledOffBy != "" {
		k.shared.Finish()
	}
	k.shared.Close()
	k.round.keeper = noKeeper{}
}

// WhyGone returns the sentence on a shared game that has been called off or is gone, or "".
func (r *Round) WhyGone() string { return r.whyGone }

// finish counts the result and leaves the table. From then on nothing is kept, and
// every person's seat is at this keyboard, so that the game can be undone and studied.
func (k *sharedKeeper) finish() {
	round := k.round
	player := k.store.Player()
	stored := k.shared.Game()
	round.ranking.whyUnranked = stored.WhyUnranked
	if stored.Seating.MovedWithoutTerminal(player) {
		round.ranking.unrank(noTerminal)
	}

	safe := k.store.Record(sharedResult(round, player, stored))
	k.store.Shelve(round.forDataFolder())
	if safe {
		k.shared.Finish()
	}
	k.shared.Close()

	round.keeper = noKeeper{}
	for i, seat := range round.game.Seats() {
		if seat.Remote {
			round.game.Seats()[i] = game.Seat{Name: seat.Name}
		}
	}
}

func (k *sharedKeeper) close() (kept bool) {
	k.shared.Close()
	return true
}

// pendingPlayer finds a move of this player's or of a bot's, made in another process.
func (k *sharedKeeper) pendingPlayer() game.Player {
	if len(k.shared.Game().Entries) > k.round.game.At() {
		return remotePlayer{k}
	}
	return nil
}

func (k *sharedKeeper) takenOver() bool { return false }

// A remotePlayer makes the moves that other processes have stored. The rules
// check them as they do any other.
type remotePlayer struct{ keeper *sharedKeeper }

// Move implements game.Player.
func (p remotePlayer) Move(ctx context.Context, view game.View) (string, error) {
	shared := p.keeper.shared
	for len(shared.Game().Entries) <= view.At() {
		if shared.Game().Seating.CalledOffBy != "" {
			return "", store.ErrGone
		}
		err := shared.Wait(ctx)
		if errors.Is(err, store.ErrGone) {
			p.keeper.lost = err
		}
		if err != nil {
			return "", err
		}
		p.keeper.readSeating()
	}
	return shared.Game().Entries[view.At()].Move, nil
}

// seatInTurn returns the number of that seat, from 1, or 0 if the game has ended.
func (r *Round) seatInTurn() int {
	if r.game.Over() {
		return 0
	}
	return r.game.Turn() + 1
}
