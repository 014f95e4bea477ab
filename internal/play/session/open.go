package session

import (
	"errors"
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// ErrNoStore answers a request for stored games in a run that keeps none.
var ErrNoStore = errors.New("games are kept only at a terminal or with --data DIR, and not with --record")

// An opener makes the round that a Request asks for.
type opener struct {
	config   Config
	previous *Round // the round that the new one follows; nil for the first
}

// An opening is a new round, and what the player is told of it.
type opening struct {
	round *Round
	notes []string
}

func opened(round *Round, notes ...string) opening { return opening{round: round, notes: notes} }

func (o opener) open(request Request) (opening, error) {
	switch request.Action {
	case Start:
		return o.start(request)
	case Load:
		return o.load(request.Kind, request.Name)
	case Puzzle:
		return o.puzzles(request)
	}
	if o.config.Store == nil {
		return opening{}, ErrNoStore
	}
	switch request.Action {
	case Share:
		return o.share(request)
	case Join:
		return o.join(request)
	case Daily:
		return o.daily(request.Kind, request.Day)
	case Reopen:
		return o.reopen(request.Name)
	default:
		return o.resume(request.Kind)
	}
}

func (o opener) start(request Request) (opening, error) {
	round, err := o.deal(request)
	if err != nil {
		return opening{}, err
	}
	o.config.rememberSettings(round)
	o.keepNew(round)
	return opened(round), nil
}

// deal makes the round of a new game, and settles whether it is ranked.
func (o opener) deal(request Request) (*Round, error) {
	config := o.config
	if config.Store == nil {
		return o.newRound(request.Kind, request.Setup)
	}
	if config.Terminal {
		applyPreferences(config.Store, request.Kind, request.Setup.Settings)
	}
	unfair := save.Ranked
	if config.Limits.FairScores {
		unfair = whyNotFair(request.SeedChosen, config.Terminal)
	}
	isSecret := config.Limits.FairScores && unfair == save.Ranked
	if isSecret {
		request.Setup.Seed = secretSeed()
	}

	round, err := o.newRound(request.Kind, request.Setup)
	if err != nil {
		return nil, err
	}
	round.secretSeed = isSecret
	round.ranking.unrank(unfair)
	round.ranking.unrank(config.Limits.whyNoNewTable(config.Store, round))
	return round, nil
}

// newRound begins a game. Nothing keeps its moves yet.
func (o opener) newRound(kind *game.Kind, setup save.Setup) (*Round, error) {
	var previous game.Beginning
	if o.previous != nil {
		previous = o.previous.beginning
	}
	beginning, err := kind.BeginAfter(previous, o.config.Store.Memory(), setup)
	if err != nil {
		return nil, err
	}
	round := &Round{
		kind:      kind,
		beginning: beginning,
		game:      beginning.Game,
		features:  beginning.Game.Features(),
		keeper:    noKeeper{},
		limits:    o.config.Limits,
		terminal:  o.config.Terminal,
	}
	round.ranking.settings = beginning.ScoreTable
	round.ranking.whyUnranked = beginning.WhyUnranked
	round.ranking.clockStopped = round.features.Console() != nil // until a front end says otherwise
	if o.config.Store != nil {
		round.ranking.hasScores = true
		round.ranking.id = store.NewID()
	}
	if o.config.Program != nil {
		err = round.seatProgram(o.config.Program)
	}
	return round, err
}

// keepNew gives a round a journal of its own, if there is a store.
func (o opener) keepNew(round *Round) {
	data := o.config.Store
	if data == nil {
		return
	}
	// The journal's file will be made from the whole game, so it lacks nothing so far.
	stored := save.Game{ID: round.ranking.id, WhyUnranked: round.ranking.whyUnranked}
	keepInJournal(round, data, data.NewJournal(round.kind.Name), stored)
}

// replay plays a saved game through the rules. If kind is not nil, the game must be of it.
func (o opener) replay(kind *game.Kind, saved save.Game) (round *Round, err error) {
	if kind == nil {
		kind, err = o.config.Games.Find(saved.Game)
		if err != nil {
			return nil, err
		}
	}
	if saved.Game != kind.Name {
		const otherGame = "this is a game of %s, not of %s; open it with parlor --load"
		return nil, fmt.Errorf(otherGame, rules.Quote(saved.Game), kind.Name)
	}
	round, err = o.newRound(kind, saved.Setup)
	if err != nil {
		return nil, fmt.Errorf("in its settings: %v", err)
	}
	game.NameSeats(round.game.Seats(), saved.Seating)
	round.ownSeats = seatsOf(o.config.Store, saved.Seating)
	if kind.Daily != nil {
		round.ranking.day = saved.Day
	}
	for _, entry := range saved.Entries {
		if err := round.replay(entry); err != nil {
			return nil, fmt.Errorf("line %d: %s", entry.Line, strings.TrimSuffix(err.Error(), "."))
		}
	}
	round.disownOpening()
	return round, nil
}

// restore replays an unfinished game of the store's, with its clock and its ranking.
func (o opener) restore(stored save.Game) (*Round, error) {
	round, err := o.replay(nil, stored)
	if err != nil {
		return nil, err
	}
	round.begun = true
	round.clock.elapsed = stored.Elapsed
	round.ranking.clockStopped = false
	if stored.ID != "" {
		round.ranking.setID(stored.ID)
	}
	if stored.WhyUnranked != save.Ranked {
		round.ranking.whyUnranked = stored.WhyUnranked
	}
	isLongSeed := stored.Seed >= ShortSeeds
	round.secretSeed = o.config.Limits.FairScores && isLongSeed && stored.WhyUnranked != save.SeedChosen
	return round, nil
}

// resume goes on with the latest unfinished game of a kind or, if that is nil, of any.
func (o opener) resume(kind *game.Kind) (opening, error) {
	data := o.config.Store
	name, ofGame := store.AnyGame, ""
	if kind != nil {
		name, ofGame = kind.Name, " of "+kind.Name
	}
	if listing, found := SharedToResume(o.config, name); found {
		return o.joinListed(listing)
	}
	next, err := o.takeOver(func(restore store.Restore) (*store.Journal, error) {
		return data.Resume(name, restore)
	})
	if errors.Is(err, store.ErrNoGame) {
		return opening{}, fmt.Errorf("%s has no unfinished game%s to resume", data.Player(), ofGame)
	}
	return next, err
}

// SharedToResume returns the shared game that Resume goes on with, if it is a shared one.
// A script is given one only where it would otherwise be refused.
func SharedToResume(config Config, kind string) (listing store.Listing, found bool) {
	if config.Store == nil {
		return store.Listing{}, false
	}
	lastPlayed, hasOwn := config.Store.LastPlayed(kind)
	if hasOwn && !config.Terminal {
		return store.Listing{}, false
	}
	listing, found = config.Store.LatestShared(kind)
	return listing, found && listing.Changed.After(lastPlayed)
}

// takeOver goes on with the unfinished game that resume finds in the store.
func (o opener) takeOver(resume func(store.Restore) (*store.Journal, error)) (opening, error) {
	var round *Round
	var stored save.Game
	journal, err := resume(func(found save.Game) (err error) {
		stored = found
		round, err = o.restore(found)
		return err
	})
	if err != nil {
		return opening{}, err
	}
	keeper := keepInJournal(round, o.config.Store, journal, stored)
	fairScores := o.config.Limits.FairScores
	if fairScores && !round.game.Over() {
		round.ranking.unrank(whyNoLongerFair(round.beginning.Setup.Seed, o.config.Terminal))
	}
	// Where people compete, leaving to think must gain nothing.
	clockRanOn := round.game.Scoring().IsTimed() && (fairScores || round.ranking.isDaily())
	if clockRanOn && !round.game.Over() {
		round.clock.elapsed += max(journal.Idle, 0)
		keeper.addClock()
	}
	return opened(round, "Resumed after "+text.Count(round.game.At(), "move")+"."), nil
}
