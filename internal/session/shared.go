package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game"
	"parlor/internal/store"
	"parlor/internal/store/save"
	"parlor/internal/text"
	"parlor/render"
)

// The words of --players that have a meaning in a shared game.
const (
	you    = "human"
	anyone = "anyone"
)

const (
	playersFlag = "players"
	mostShared  = 100 // games that one name has opened and not finished
)

func (s *Session) share(request Request) (Reply, error) { return s.shareWith(request, nil) }

// shareWith opens a shared game for these people or, if they are nil, for those of --players.
func (s *Session) shareWith(request Request, people map[int]save.Seat) (Reply, error) {
	if !slices.ContainsFunc(request.Kind.Options(), func(o game.Option) bool { return o.Name == playersFlag }) {
		return Reply{}, fmt.Errorf("%s is for one player, so it cannot be shared; others can follow it with watch", request.Kind.Title)
	}
	request.Setup.Settings[playersFlag] = cmp.Or(request.Setup.Settings[playersFlag], you+","+anyone)
	r, err := s.deal(request)
	if err != nil {
		return Reply{}, err
	}
	name, most := s.config.Store.Player(), mostShared
	if s.config.Restricted {
		most = guestShared
	}
	if people == nil {
		people = seatPeople(r.features.Seats, name)
	}
	saved := r.record()
	saved.Format, saved.ID, saved.Unranked = 2, r.ranking.id, r.ranking.unranked
	saved.Table = save.Table{Host: name, Seats: people, Turn: r.turn()}
	if !saved.Table.Has(save.Seat.Joined) {
		return Reply{}, fmt.Errorf("a shared game needs a seat for you, as in --players %s,%s", you, anyone)
	}
	shared, err := s.config.Store.Share(saved, most)
	if err != nil {
		return Reply{}, game.FileError{Cause: err}
	}
	r.sit(shared, name)
	return s.enter(r, "Others take their seats by typing join "+shellquote.Join(name)+", after parlor or in its menu."), nil
}

func seatPeople(seats []game.Seat, host string) map[int]save.Seat {
	people := map[int]save.Seat{}
	for i, seat := range seats {
		switch {
		case seat.Player != nil:
		case strings.EqualFold(seat.Name, anyone):
			people[i+1] = save.Seat{State: save.Open}
		case strings.EqualFold(seat.Name, you) || seat.Name == host:
			people[i+1] = save.Seat{State: save.Taken, Name: host}
		default:
			people[i+1] = save.Seat{State: save.Invited, Name: seat.Name}
		}
	}
	return people
}

func (s *Session) join(request Request) (Reply, error) {
	reply, err := s.joinAny(func(g store.Listing) bool { return request.Name == "" || g.Table.Host == request.Name })
	switch name := s.config.Store.Player(); {
	case err != store.ErrNoGame:
		return reply, err
	case request.Name != "":
		return Reply{}, fmt.Errorf("%s has opened no game with a seat for %s; who lists the open seats", request.Name, name)
	default:
		return Reply{}, fmt.Errorf("no shared game has a seat for %s; open one with --shared", name)
	}
}

func (s *Session) joinAny(wanted func(store.Listing) bool) (Reply, error) {
	shared, err := s.config.Store.Join(wanted)
	if err != nil {
		return Reply{}, err
	}
	saved := shared.Game()
	r, err := s.restoreUnfinished(saved)
	if err == nil && (r.features.Solo() || r.game.At() != len(saved.Entries)) {
		err = errors.New("it is no game for several, or it has moves that were taken back")
	}
	if err != nil {
		shared.SetAside(err)
		return Reply{}, fmt.Errorf("the game that %s opened cannot be played: %w", saved.Table.Host, err)
	}
	if s.config.Restricted && !s.config.Terminal {
		r.ranking.unranked = cmp.Or(r.ranking.unranked, noTerminal) // for all, once a move is made from here
	}
	r.sit(shared, s.config.Store.Player())
	return s.enter(r, fmt.Sprintf("Joined the game that %s opened, after %s.", saved.Table.Host, text.Count(r.game.At(), "move"))), nil
}

// rematch follows a shared game with another between the same people. If one of
// them has asked for it already, it joins that.
func (s *Session) rematch(request Request) (Reply, error) {
	name := s.config.Store.Player()
	if maps.Equal(request.Setup.Settings, s.setup.Settings) {
		reply, err := s.joinAny(func(g store.Listing) bool {
			return g.Game.Game == s.kind.Name && g.Call(name) == store.Invitation && s.table.Has(func(seat save.Seat) bool { return seat.Name == g.Table.Host })
		})
		if err != store.ErrNoGame {
			return reply, err
		}
	}
	if request.Setup.Settings[playersFlag] != s.setup.Settings[playersFlag] {
		return s.share(request)
	}
	people := maps.Clone(s.table.Seats)
	for number, seat := range people {
		if seat.Name == name {
			people[number] = save.Seat{State: save.Taken, Name: name}
		} else if seat.Joined() {
			people[number] = save.Seat{State: save.Invited, Name: seat.Name}
		}
	}
	return s.shareWith(request, people)
}

// sit makes a round one side of a shared game. The game's own file keeps its moves.
func (r *round) sit(shared *store.Shared, name string) {
	r.shared, r.autosave.journal = shared, nil
	r.readTable()
	for i := range r.features.Seats {
		if person, ok := r.table.Seats[i+1]; ok && person.Name != name {
			r.features.Seats[i].Player, r.features.Seats[i].Remote = remotePlayer{r}, true
		}
	}
}

// nameSeats gives the people's seats the names of those who have joined.
func (r *round) nameSeats(table save.Table) {
	for i := range r.features.Seats {
		if name := table.Seats[i+1].Name; name != "" {
			r.features.Seats[i].Name = render.Escape(name)
		}
	}
}

// readTable takes in who has joined the shared game.
func (r *round) readTable() {
	r.table = r.shared.Game().Table
	r.nameSeats(r.table)
}

// A remotePlayer makes the moves that other processes have stored. The rules
// check them as they do any other.
type remotePlayer struct{ *round }

func (p remotePlayer) Move(ctx context.Context, _ game.View) (string, error) {
	for !p.behind() {
		if err := p.shared.Wait(ctx); err != nil {
			return "", err
		}
		p.readTable()
	}
	return p.shared.Game().Entries[p.game.At()].Move, nil
}

// behind reports whether the shared game has a move that has not been made here.
func (r *round) behind() bool { return r.shared != nil && len(r.shared.Game().Entries) > r.game.At() }

// turn returns the number of the seat in turn, from 1, or 0 if the game has ended.
func (r *round) turn() int {
	if r.game.Over() {
		return 0
	}
	return r.features.Turn() + 1
}

// publish stores the move just made, or takes it back.
func (r *round) publish() error {
	at := r.game.At()
	err := r.shared.Publish(at, r.game.Stored(at), r.turn(), r.ranking.unranked)
	r.readTable()
	if err == nil {
		return nil
	}
	r.game.Seek(at - 1)
	if err == store.ErrAhead {
		return NotYourTurn.Refuse("this turn has been played at another terminal.")
	}
	return game.FileError{Cause: err}
}

// finishShared counts the result, unless another process has, and leaves the
// table. From then on every person's seat is at this keyboard, for undo.
func (r *round) finishShared() {
	r.ranking.unranked = r.shared.Game().Unranked
	r.shelve()
	counted := r.table.Has(func(seat save.Seat) bool { return seat.State == save.Done })
	if counted || r.ranking.finish(result{duels: sharedDuels(r.table, r.game.Outcome().Standings, r.ranking.id)}) {
		r.shared.Finish()
	}
	r.shared.Close()
	r.shared, r.ranking.finished = nil, true
	for i, seat := range r.features.Seats {
		if seat.Remote {
			r.features.Seats[i] = game.Seat{Name: seat.Name}
		}
	}
}

// sharedDuels compares each person who came with each other.
func sharedDuels(table save.Table, standings []int, id string) (duels []store.Duel) {
	best := map[string]int{}
	for i, standing := range standings {
		if earlier, met := best[table.Seats[i+1].Name]; table.Seats[i+1].Joined() && (!met || standing > earlier) {
			best[table.Seats[i+1].Name] = standing
		}
	}
	for _, name := range slices.Sorted(maps.Keys(best)) {
		others := maps.Clone(best)
		delete(others, name)
		for _, duel := range compare(best[name], others) {
			duel.Name, duel.Last = name, id
			duels = append(duels, duel)
		}
	}
	return duels
}

// WaitingFor says whom a shared game is waiting for.
func WaitingFor(seat game.Seat) string {
	if strings.EqualFold(seat.Name, anyone) {
		return "Waiting for anyone to join and move."
	}
	return "Waiting for " + seat.Name + " to move."
}
