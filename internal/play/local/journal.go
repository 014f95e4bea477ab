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

func keepIn(journal *store.Journal, a account.Account, round *session.Round, written session.Ranking) *Mode {
	m := &Mode{
		unkept:  unkept{Plain: session.Plain{Round: round}, account: a},
		journal: journal,
		running: runningScore{round: round, account: a},
		written: written,
	}
	round.Mode = m
	return m
}

// Begin stores the game before it has any move of the player's.
func (m *Mode) Begin() {
	m.Round.Begun = true
	m.journal.Create(m.Round.ForDataFolder().String())
}

// CountIdleTime adds to the clock the time for which the game was left. Where people
// compete, leaving to think must gain nothing.
func (m *Mode) CountIdleTime() {
	if m.Round.Game().Scoring().IsTimed() && !m.Round.Game().Over() {
		m.Round.Clock.Set(m.Round.Clock.Read() + max(m.journal.Idle, 0))
		m.journal.Idle = 0
		m.addClock()
	}
}

// Greet implements session.Mode.
func (m *Mode) Greet() []string {
	m.account.Store.GoTo(store.InGame)
	return nil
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
	m.write()
	if m.TakenOver() {
		return
	}
	if m.Round.Game().Over() {
		m.closeLive()
	} else if m.live == nil {
		m.live = m.account.Store.GoLive(m.Round.Kind().Name, m.Round.ForDataFolder().String())
	}
	if !m.Unlisted {
		m.running.update()
	}
}

func (m *Mode) write() {
	lines := m.takeUnwritten()
	if lines == "" {
		return
	}
	// A game that has ended gets no new file, which could push out an unfinished one.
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
	if now.ID != m.written.ID {
		lines += save.IDLine(now.ID)
	}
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
func (m *Mode) End() {
	if !m.Round.Begun {
		return
	}
	safe := !m.Round.IsFirstResult() || m.record()
	m.account.Store.Shelve(m.Round.ForDataFolder())
	if safe { // or else the journal stays, so that --resume tries again
		m.journal.Remove()
	}
}

// record stores the game's result, and reports whether that is safe.
func (m *Mode) record() (safe bool) {
	data := m.account.Store
	result := m.account.Result(m.Round)
	if m.Round.Ranking.IsRanked() && !m.Unlisted {
		result = m.account.RankedResult(m.Round)
	}
	if !data.Record(result) {
		return false
	}
	m.running.becomeResult()
	// A place by time depends on the clock, so a pipe is not told it.
	if result.Score.Points > 0 || result.Score.Millis > 0 && m.account.Terminal {
		m.Round.Ranking.Place = data.Scores(result.Game)[result.ScoreTable].Place(result.ID)
	}
	return true
}

// Close implements session.Mode.
func (m *Mode) Close() (goOnWith string) {
	if m.Round.Clock.Running() {
		m.journal.Append(save.ElapsedLine(m.Round.Clock.Read()))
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
