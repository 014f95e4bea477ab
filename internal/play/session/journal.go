package session

import (
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
)

// A journalKeeper keeps a game that is played in this process alone. It writes each
// move to the game's journal, and to a copy for watchers.
type journalKeeper struct {
	round   *Round
	store   *store.Store
	journal *store.Journal
	live    *store.Live // the copy for watchers; nil while the game is over
	record  runningRecord

	unwritten       strings.Builder // the lines that the next flush writes
	writtenID       string
	writtenUnranked save.Reason
}

// keepInJournal gives a round to a journal. stored is what that holds so far.
func keepInJournal(round *Round, data *store.Store, journal *store.Journal, stored save.Game) *journalKeeper {
	k := &journalKeeper{
		round:           round,
		store:           data,
		journal:         journal,
		record:          runningRecord{round: round, store: data},
		writtenID:       stored.ID,
		writtenUnranked: stored.WhyUnranked,
	}
	round.keeper = k
	if round.ranking.isDaily() {
		round.keeper = keepDaily(k)
	}
	return k
}

func (k *journalKeeper) add(entry save.Entry) error {
	k.unwritten.WriteString(entry.String())
	return nil
}

// addClock makes the next flush write the clock, even if nothing else has changed.
func (k *journalKeeper) addClock() {
	k.unwritten.WriteString(save.ElapsedLine(k.round.clock.read()))
}

func (k *journalKeeper) flush() {
	// The write comes first, because it is what finds out a takeover.
	k.write()
	if k.takenOver() {
		return
	}
	if k.round.game.Over() {
		k.closeLive()
	} else if k.live == nil {
		k.live = k.store.GoLive(k.round.kind.Name, k.round.forDataFolder().String())
	}
	k.record.update()
}

func (k *journalKeeper) write() {
	lines := k.takeUnwritten()
	if lines == "" {
		return
	}
	// A game that has ended gets no new file, which could push out an unfinished one.
	if k.journal.NeedsFile() && k.round.begun && !k.round.game.Over() {
		k.journal.Create(k.round.forDataFolder().String())
	} else {
		k.journal.Append(lines)
	}
	if k.live != nil && !k.takenOver() {
		k.live.Add(lines)
	}
}

// takeUnwritten returns the lines that tell of all that has changed since it was last called.
func (k *journalKeeper) takeUnwritten() string {
	// These come before the moves, so that no half-written file has a move without them.
	lines := ""
	if id := k.round.ranking.id; id != k.writtenID {
		lines += save.IDLine(id)
		k.writtenID = id
	}
	if unranked := k.round.ranking.whyUnranked; unranked != k.writtenUnranked {
		lines += save.UnrankedLine(unranked)
		k.writtenUnranked = unranked
	}
	if k.round.game.Scoring().IsTimed() && k.unwritten.Len()+len(lines) > 0 {
		k.addClock()
	}
	lines += k.unwritten.String()
	k.unwritten.Reset()
	return lines
}

func (k *journalKeeper) finish() {
	round := k.round
	if !round.begun {
		return
	}
	if round.isFirstResult() {
		result := ownResult(round, k.store.Player())
		if !k.store.Record(result) {
			k.store.Shelve(round.forDataFolder())
			return // the journal stays, so that --resume tries again
		}
		k.record.becomeResult()
		// A place by time depends on the clock, so a pipe is not told it.
		if result.Score.Points > 0 || result.Score.Millis > 0 && round.terminal {
			round.ranking.place = k.store.Scores(result.Game)[result.ScoreTable].Place(result.ID)
		}
	}
	k.store.Shelve(round.forDataFolder())
	k.journal.Remove()
}

func (k *journalKeeper) close() (kept bool) {
	if k.round.clock.running() {
		k.journal.Append(save.ElapsedLine(k.round.clock.read()))
	}
	k.closeLive()
	k.journal.Close()
	return k.journal.Kept()
}

func (k *journalKeeper) closeLive() {
	if k.live != nil {
		k.live.Close()
		k.live = nil
	}
}

func (k *journalKeeper) pendingPlayer() game.Player { return nil }

func (k *journalKeeper) takenOver() bool { return k.journal.TakenOver() }
