// Package shared is the mode of a game whose people sit at terminals of their own. Each
// process adds its moves to the game's file at once, and reads the others' from it.
package shared

import (
	"context"
	"errors"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// Refused is the code of a line that a shared game does not allow, or that only such a game does.
const Refused rules.Code = "shared-game"

type mode struct {
	session.Plain
	account account.Account
	file    *store.Shared
	seating save.Seating // as it was last read
	// left says that the game has ended or gone. From then on nothing is kept, and every
	// person's seat is at this keyboard, so that the game can be undone and studied.
	left bool
	lost error // why the file can be followed no further

	others *others // outlasts the game's end, after which one of them may offer a rematch
}

// keep makes a round the player's side of a shared game.
func keep(a account.Account, round *session.Round, file *store.Shared) {
	m := &mode{Plain: session.Plain{Round: round}, account: a, file: file}
	m.others = newOthers(a.Store, file.Listing())
	m.readSeating()
	seats := round.Game().Seats()
	for i := range seats {
		person, isPersons := m.seating.Seats[i+1]
		if isPersons && person.Name != a.Store.Player() {
			seats[i].Player = remotePlayer{m}
			seats[i].Remote = true
		}
	}
	round.Mode = m
}

// readSeating takes in who has joined.
func (m *mode) readSeating() {
	m.seating = m.file.Game().Seating
	m.account.Seat(m.Round, m.seating)
}

// seatInTurn returns the number of that seat, from 1, or 0 if the game has ended.
func seatInTurn(round *session.Round) int {
	if round.Game().Over() {
		return 0
	}
	return round.Game().Turn() + 1
}

func (m *mode) Add(entry save.Entry) error {
	if m.left {
		return nil
	}
	err := m.file.Publish(store.SharedMove{
		Number:     m.Round.Game().At(),
		Move:       entry.Move,
		NextTurn:   seatInTurn(m.Round),
		NoTerminal: m.account.MayBeProgram(),
	})
	m.readSeating()
	switch {
	case errors.Is(err, store.ErrAhead):
		return session.ErrPlayedElsewhere
	case errors.Is(err, store.ErrGone):
		m.lost = err
		return session.BadFile.Refuse("this game cannot go on.")
	case err != nil:
		return game.FileError{Cause: err}
	}
	return nil
}

// End counts the result and leaves the table.
func (m *mode) End() {
	if m.left {
		return
	}
	data := m.account.Store
	stored := m.file.Game()
	m.Round.Ranking.WhyUnranked = stored.WhyUnranked
	if stored.Seating.MovedWithoutTerminal(data.Player()) {
		m.Round.Ranking.Unrank(account.NoTerminal)
	}

	if data.End(m.ending(stored)) {
		m.file.Finish()
	}
	m.leave()

	seats := m.Round.Game().Seats()
	for i, seat := range seats {
		if seat.Remote {
			seats[i] = game.Seat{Name: seat.Name}
		}
	}
}

func (m *mode) leave() {
	m.file.Close()
	m.left = true
}

func (m *mode) Close() (goOnWith string) {
	if m.left {
		return ""
	}
	isGone := m.WhyGone() != ""
	if m.file.Game().Seating.CalledOffBy != "" {
		m.file.Finish()
	}
	m.leave()
	if isGone {
		return ""
	}
	return "join"
}

func (m *mode) Summarize(ending *session.Ending) {
	seats := m.Round.Game().Seats()
	if seat, resigned := m.resigner(); resigned && len(seats) > 2 && m.Round.Endings() == 1 {
		ending.Summary = append(ending.Summary, "In the scores, only "+seats[seat-1].Name+" has lost.")
	}
	if m.seating.ClaimedBy != "" && m.Round.Endings() == 1 {
		claim := text.Escape(m.seating.ClaimedBy) + " claimed the game, after a week without a move."
		ending.Summary = slices.Insert(ending.Summary, 0, claim)
	}
}

func (m *mode) Company() session.Company { return m }

// Pending finds a move of this player's or of a bot's, made in another process.
func (m *mode) Pending() game.Player {
	if !m.left && len(m.file.Game().Entries) > m.Round.Game().At() {
		return remotePlayer{m}
	}
	return nil
}

func (m *mode) WhyGone() string {
	table := m.file.Game().Seating
	switch {
	case table.CalledOffBy == m.account.Store.Player() && table.CalledOffBy != "":
		return "You have called the game off. It counts for nobody."
	case table.CalledOffBy != "":
		return table.CalledOffBy + " has called the game off. It counts for nobody."
	case m.left || m.lost == nil || m.Pending() != nil:
		return ""
	case !errors.Is(m.lost, store.ErrGone):
		return "This game cannot be read any more: " + m.lost.Error() + "."
	case m.file.WasSetAside():
		return "This game was found to be damaged, and has been set aside."
	}
	return "This game has expired, or made way for a newer one of " + table.Host + "'s. It counts for nobody."
}

// A remotePlayer makes the moves that other processes have stored. The rules
// check them as they do any other.
type remotePlayer struct{ mode *mode }

// Move implements game.Player.
func (p remotePlayer) Move(ctx context.Context, view game.View) (string, error) {
	file := p.mode.file
	for len(file.Game().Entries) <= view.At() {
		if file.Game().Seating.CalledOffBy != "" {
			return "", store.ErrGone
		}
		err := file.Wait(ctx)
		if errors.Is(err, store.ErrGone) {
			p.mode.lost = err
		}
		if err != nil {
			return "", err
		}
		p.mode.readSeating()
	}
	return file.Game().Entries[view.At()].Move, nil
}
