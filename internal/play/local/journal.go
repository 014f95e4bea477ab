package local

import (
	"strings"

	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
)

// A Mode writes each move to the game's journal, and to a copy for watchers.
type Mode struct {
	unkept
	// Unlisted keeps the game out of the high scores, for a mode that has a table of its own.
	Unlisted bool

	journal *store.Journal
	live    *store.Live // the copy for watchers; nil while the game is over
	running runningScore

	unwritten strings.Builder // the lines that the next Flush writes
	written   session.Ranking // as the journal has it
}

func keepIn(journal *store.Journal, a account.Account, round *session.Round) *Mode {
	m := &Mode{
		unkept:  unkept{Plain: session.Plain{Round: round}, account: a},
		journal: journal,
		running: runningScore{round: round, store: a.Store},
		written: round.Ranking,
	}
	round.Mode = m
	return m
}

// Begin stores the game before it has any move of the player's, and reports whether that is safe.
func (m *Mode) Begin() (safe bool) {
	m.Round.Begun = true
	m.written = m.Round.Ranking
	m.journal.Create(m.Round.ForDataFolder().String())
	return m.journal.Kept()
}

// Greet implements session.Mode.
func (m *Mode) Greet() []string {
	m.account.Store.GoTo(store.InGame)
	return m.account.MakeRoom()
}

// Add implements session.Mode.
func (m *Mode) Add(entry save.Entry) error {
	m.unwritten.WriteString(entry.String())
	return nil
}

// addClock makes the next Flush write the clock, even if nothing else has changed.
func (m *Mode) addClock() { m.unwritten.WriteString(save.ElapsedLine(m.Round.Clock.Read())) }

// Flush implements session.Mode.
func (m *Mode) Flush() {
	// The write comes first, because it is what finds out a takeover.
	wasRanked := m.written.WhyUnranked == save.Ranked
	hasMoved := m.unwritten.Len() > 0
	m.write()
	if m.TakenOver() {
		if wasRanked {
			m.unrankOriginal(hasMoved)
		}
		return
	}
	if m.Round.Game().Over() {
		m.closeLive()
	} else if m.live == nil {
		m.live = m.account.Store.GoLive(m.Round.Kind().Name, m.Round.ForDataFolder().String())
	}
	if !m.Unlisted {
		m.running.update(false)
	}
}

// unrankOriginal is for a copy whose game another process has taken over. If the copy shows
// what the game hides, the game is no longer ranked. With the seed in view, a move shows nothing new.
func (m *Mode) unrankOriginal(hasMoved bool) {
	round := m.Round
	if !round.Kind().Hides || round.Evicted() {
		return
	}
	if hasMoved && round.Mode.Seed() == nil {
		round.Ranking.Unrank("it was played on in a copy")
	}
	if reason := round.Ranking.WhyUnranked; reason != save.Ranked {
		m.account.Store.Unrank(round.Ranking.ID, reason)
		m.written = round.Ranking
	}
}

func (m *Mode) write() {
	lines := m.takeUnwritten()
	if lines == "" {
		return
	}
	if m.journal.NeedsFile() && m.Round.Begun && !m.Round.Game().Over() {
		m.journal.Create(m.Round.ForDataFolder().String())
	} else {
		m.journal.Append(lines)
	}
	if m.live != nil && !m.TakenOver() {
		m.live.Add(lines)
	}
}

// takeUnwritten returns the lines that tell of all that has changed since it was last called.
func (m *Mode) takeUnwritten() string {
	// These come before the moves, so that no half-written file has a move without them.
	lines := ""
	now := m.Round.Ranking
	if now.WhyUnranked != m.written.WhyUnranked {
		lines += save.UnrankedLine(now.WhyUnranked)
	}
	if now.ClockStopped != m.written.ClockStopped {
		lines += save.ClockStoppedLine()
	}
	m.written = now
	if m.Round.Game().Scoring().IsTimed() && m.unwritten.Len()+len(lines) > 0 {
		m.addClock()
	}
	lines += m.unwritten.String()
	m.unwritten.Reset()
	return lines
}

// End implements session.Mode.
func (m *Mode) End() { m.Store(m.Ending()) }

// Ending returns what is stored of the game, which is over.
func (m *Mode) Ending() store.Ending {
	if m.Round.Ranking.IsRanked() {
		m.Round.Ranking.Unrank(m.account.Store.WhyUnranked(m.Round.Ranking.ID))
	}
	return m.account.Ending(m.Round, !m.Unlisted)
}

// Store keeps an ending. If that fails the journal stays, so that the game is resumed and ends again.
func (m *Mode) Store(ending store.Ending) {
	if !m.Round.Begun || !m.account.Store.End(ending) {
		return
	}
	m.journal.Remove()
	m.running.entered = false // it is a result now, even if the game is then undone
	// A place by time depends on the clock, so a pipe is not told it.
	if ending.ScoreTable != nil && (m.account.Terminal || !m.Round.Game().Scoring().IsTimed()) {
		m.Round.Ranking.Place = m.account.Store.Place(m.Round.Ranking.ID)
	}
}

// Close implements session.Mode.
func (m *Mode) Close() (goOnWith string) {
	if m.Round.Clock.Running() {
		m.journal.Append(save.ElapsedLine(m.Round.Clock.Read()))
	}
	if !m.Unlisted && m.journal.Kept() {
		m.running.update(true)
	}
	m.closeLive()
	m.journal.Close()
	if !m.journal.Kept() {
		return ""
	}
	return "resume"
}

func (m *Mode) closeLive() {
	if m.live != nil {
		m.live.Close()
		m.live = nil
	}
}

// TakenOver implements session.Mode.
func (m *Mode) TakenOver() bool { return m.journal.TakenOver() }
