// Package topics searches for a short play that shows a rule, to make a test of it.
package topics

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/rules"
)

// A Step is a position and a line typed at it. One that a board or Play returns
// has no line yet.
type Step[S any] interface {
	// String returns the line.
	String() string
	// Play returns the position after the line, and its refusal if it has one.
	Play() (after S, refusal rules.Code)
	// Plain reports whether an accepted line uses only the most basic rules, so
	// that it may stand in a test that is about something else.
	Plain() bool

	// Legal lists the lines that the position accepts.
	Legal() []S
	// Attempts lists lines of every sort, to find refusals among.
	Attempts(*rules.Rand) []S
	// Over reports whether the game has ended at the position.
	Over() bool
	// Files returns what a program must read to get as far as the position.
	Files() map[string]string
}

// A Board draws a random start, which may turn out to be of no use.
type Board[S any] func(*rules.Rand) (start S, ok bool)

// The limits of a search. They count tries, not time, so that a seed always
// gives the same play.
const (
	mostTries  = 200_000
	extraTries = 12 // for a shorter play, once there is one
	mostPlain  = 9  // lines in a play that meet no case
)

// New returns a topic that is met by a play with a step for every case.
func New[S Step[S]](name, title string, board Board[S], cases ...Cases[S]) game.Topic {
	find := func(ctx context.Context, seed rules.Seed) (game.Play, error) {
		play := shortPlay(ctx, seed, board, slices.Concat(cases...), mostTries)
		if err := ctx.Err(); err != nil {
			return game.Play{}, err
		}
		if play.Lines == nil {
			return game.Play{}, fmt.Errorf("no play was found for the topic %s; try another seed", name)
		}
		return play, nil
	}
	coverAll := func(ctx context.Context, seed rules.Seed) []game.Play {
		return cover(ctx, seed, board, slices.Concat(cases...))
	}
	return game.Topic{Heading: game.Heading{Name: name, Title: title}, Find: find, Cover: coverAll}
}

// shortPlay returns the shortest play that it finds. That has no lines if it finds none.
func shortPlay[S Step[S]](ctx context.Context, seed rules.Seed, board Board[S], cases Cases[S], tries int) (best game.Play) {
	random := rules.NewRand(seed)
	for try := 0; try < tries && ctx.Err() == nil; try++ {
		start, ok := board(&random)
		if !ok || start.Over() {
			continue
		}
		// Most tries allow few plain lines, which keeps both the search and the play short.
		spare := min(random.IntN(mostPlain+1), random.IntN(2*mostPlain))
		play, found := walk(&random, start, cases, spare)
		if found && (best.Lines == nil || len(play.Lines) < len(best.Lines)) {
			best = play
			tries = min(tries, try+extraTries)
		}
	}
	return best
}

// walk plays at random until every case is met, with up to spare plain lines. A
// refusal is always followed by more play, which shows whether it changed anything.
func walk[S Step[S]](random *rules.Rand, at S, unmet Cases[S], spare int) (play game.Play, ok bool) {
	plain := When(S.Plain)
	var refusal rules.Code
	for len(unmet) > 0 || refusal != "" {
		// The cases that are open run up to the next one that waits.
		open := min(len(unmet), 1)
		for open < len(unmet) && !unmet[open].waits {
			open++
		}
		step, found := choose(random, at, slices.Concat(unmet[:open], plain))
		if !found {
			return game.Play{}, false
		}
		left := slices.DeleteFunc(slices.Clone(unmet[:open]), func(c Case[S]) bool { return meets(step, c) })
		if open > 0 && len(left) == open {
			spare--
			if spare < 0 {
				return game.Play{}, false
			}
		}
		unmet = append(left, unmet[open:]...)
		play.Lines = append(play.Lines, step.String())
		at, refusal = step.Play()
	}
	play.Files = at.Files()
	return play, true
}

// choose returns a random step for the first of the cases that has one.
func choose[S Step[S]](random *rules.Rand, at S, cases Cases[S]) (step S, found bool) {
	legal := at.Legal()
	rules.Shuffle(random, legal)
	var attempts []S
	for _, c := range cases {
		steps := legal
		if c.refusal != "" {
			if attempts == nil {
				attempts = at.Attempts(random)
				rules.Shuffle(random, attempts)
			}
			steps = attempts
		}
		if i := slices.IndexFunc(steps, func(s S) bool { return meets(s, c) }); i >= 0 {
			return steps[i], true
		}
	}
	return step, false
}

func meets[S Step[S]](step S, c Case[S]) bool {
	if !c.when(step) {
		return false
	}
	after, refusal := step.Play()
	return refusal == c.refusal && after.Over() == c.ends
}

// Code returns the code of a refusal, or "" for nil.
func Code(err error) rules.Code {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal.Code
	}
	return ""
}
