package commands

// This file has the commands of a game's prompt that reach beyond the game.

import (
	"context"
	"errors"
	"strings"

	"parlor/internal/game"
	"parlor/internal/play/account"
	"parlor/internal/play/lobby"
	"parlor/internal/play/opener"
	"parlor/internal/play/progress"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

type actions struct{ opener opener.Opener }

// enter leaves the game in progress for another.
func (do actions) enter(s *session.Session, request opener.Request) (session.Reply, error) {
	next, err := do.opener.After(s.Round()).Open(request)
	if err != nil {
		return session.Reply{}, err
	}
	return s.Enter(next), nil
}

// A list is a report that can be short or whole.
type list func(account.Account, store.Extent) Report

// tell returns the command that prints a list.
func (do actions) tell(command string, list list) session.Action {
	return func(_ context.Context, _ *session.Session, args session.Args) (session.Reply, error) {
		extent, err := lobby.ExtentOf(command, args)
		if err != nil {
			return session.Reply{}, err
		}
		var reporter Reporter = func(a account.Account) Report { return list(a, extent) }
		return session.Say(reporter.Text(do.opener.Account)...), nil
	}
}

func (do actions) scores(ctx context.Context, s *session.Session, args session.Args) (session.Reply, error) {
	table := func(a account.Account, extent store.Extent) Report {
		return plainReport(lobby.TableText(a.Store, s.Round().Kind(), s.Round().ScoreTable(), extent))
	}
	return do.tell("scores", table)(ctx, s, args)
}

func (do actions) progress(ctx context.Context, s *session.Session, _ session.Args) (session.Reply, error) {
	a := do.opener.Account
	a.BeginWork = func() account.Work { return account.Work{Context: ctx, Progress: s.Progress, End: func() {}} }
	return session.Say(Reporter(reportProgress).Text(a)...), nil
}

func (do actions) again(_ context.Context, s *session.Session, args session.Args) (session.Reply, error) {
	deal := s.Round().Redeal()
	deal.Setup.Seed = session.NextSeed(deal.Setup.Seed)
	deal.Setup.Start = ""
	if asksForSettings(args.Typed) {
		return session.Say(settingsText(do.opener.Account, deal.Kind, "new")...), nil
	}
	if len(args.Words) > 0 {
		if err := do.change(&deal, args); err != nil {
			return session.Reply{}, err
		}
	}
	next, err := s.Round().Mode.Again(deal)
	if err != nil {
		return session.Reply{}, err
	}
	return s.Enter(next), nil
}

// change applies what follows new.
func (do actions) change(deal *session.Deal, typed session.Args) error {
	if len(rules.Words(typed.Typed)) != len(typed.Words) {
		return errors.New("put a space between new and its flags, as in new --seed 7")
	}
	words, err := split(typed.Typed)
	if err != nil {
		return err
	}
	args := Args{Account: do.opener.Account, Seed: deal.Setup.Seed}
	if err := args.parse(words, []game.Option{seedFlag}, deal.Kind.Options()); err != nil {
		return err
	}
	return args.apply(deal, "new ? lists them")
}

func (do actions) load(_ context.Context, s *session.Session, args session.Args) (session.Reply, error) {
	name, err := args.FileName("load")
	if err != nil {
		return session.Reply{}, err
	}
	return do.enter(s, opener.Load{Kind: s.Round().Kind(), File: name})
}

func (do actions) retry(_ context.Context, s *session.Session, args session.Args) (session.Reply, error) {
	original := s.Round()
	n, err := original.MoveNumber("retry", args)
	if err != nil {
		return session.Reply{}, err
	}
	if !original.Game().Over() { // the copy could show what the original still hides
		original.Ranking.Unrank("it used retry")
		original.Flush()
	}
	if original.Evicted() {
		return session.Reply{}, nil
	}
	return do.enter(s, opener.Retry{Original: original, Move: n})
}

func (do actions) open(_ context.Context, s *session.Session, args session.Args) (session.Reply, error) {
	if do.opener.Store == nil {
		return session.Reply{}, account.ErrNoStore
	}
	request, err := reopen(strings.Join(args.Words, " "))
	if err != nil {
		return session.Reply{}, err
	}
	listing, err := request.Find(do.opener.Store)
	if err != nil {
		return session.Reply{}, err
	}
	round := s.Round()
	if listing.Game.ID == round.Ranking.ID && listing.Place != store.InFinished && !round.Mode.TakenOver() {
		reply := round.Overview()
		reply.Note("That is this game.")
		return reply, nil
	}
	return do.enter(s, request)
}

// A Report is what a command prints. Most can be marshalled as JSON too.
type Report interface{ Text() []text.Paragraph }

type plainReport []text.Paragraph

func (r plainReport) Text() []text.Paragraph { return r }

// A Reporter reads a report from an account that has a store.
type Reporter func(account.Account) Report

// Text returns the report, or says why there is none.
func (r Reporter) Text(a account.Account) []text.Paragraph {
	if a.Store == nil {
		return text.Lines("Games and scores are kept only at a terminal or with --data DIR, and not with --record.")
	}
	return r(a).Text()
}

func shelf(a account.Account, extent store.Extent) Report {
	return lobby.Shelf(a.Store, a.Games, extent)
}

func who(a account.Account, extent store.Extent) Report { return lobby.Who(a.Store, extent) }

func reportProgress(a account.Account) Report { return progress.Update(a) }
