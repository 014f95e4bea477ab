package commands

// This file reads each command of the menu and the shell.

import (
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/lobby"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/shared"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

func row(typed, does string) func(account.Account) (string, string) {
	return func(account.Account) (string, string) { return typed, does }
}

// readList returns how a command is read that prints its latest rows, or with --all every one.
func readList(list list) func(Args) (Choice, error) {
	return func(args Args) (Choice, error) {
		return Choice{Report: func(a account.Account) Report { return list(a, args.extent) }}, nil
	}
}

// tableExtent is the extent of tables of results, of which a script gets every row.
func (a Args) tableExtent(account account.Account) store.Extent {
	if !account.Terminal {
		return store.All
	}
	return a.extent
}

func readQuit(Args) (Choice, error) { return Choice{Exit: session.Quit}, nil }

func readScreen(Args) (Choice, error) { return Choice{Exit: session.ToScreen}, nil }

func readHelp(args Args) (Choice, error) {
	kind, err := args.game()
	if kind == nil {
		return Choice{Exit: session.ToMenu}, err
	}
	return Choice{Text: []text.Paragraph{text.Prose(kind.Rules)}}, nil
}

func readResume(args Args) (Choice, error) {
	kind, err := args.game()
	return Choice{Request: opener.Resume{Kind: kind}}, err
}

func resumeRow(a account.Account) (typed, does string) {
	if a.Store == nil {
		return "", ""
	}
	name, _ := opener.Latest(a.Store, store.AnyGame)
	if listing, isShared := opener.SharedToResume(a, store.AnyGame); isShared {
		name = "the shared " + listing.Game.Game
	}
	if name == "" {
		return "", ""
	}
	return "resume", "go on with " + name + "; a * marks each unfinished game"
}

const dailyExample = `  parlor daily                          # your streak, and today's tables
  parlor daily mines                    # today's minefield
  parlor daily mines --date 2026-12-24  # an earlier one, unranked
`

func readDaily(args Args) (Choice, error) {
	day, err := args.day()
	if err != nil {
		return Choice{}, err
	}
	kind, err := args.game()
	if kind == nil {
		report := func(a account.Account) Report { return lobby.Daily(a.Day(day), a.Games, args.tableExtent(a)) }
		return Choice{Report: report}, err
	}
	return Choice{Request: opener.Daily{Kind: kind, Day: day}}, nil
}

// day returns the day of --date, or else today.
func (a Args) day() (save.Day, error) {
	today := save.Today()
	date, given := a.value(dateFlag)
	if !given {
		return today, nil
	}
	day, err := save.ParseDay(date)
	if err == nil && day > today {
		return "", fmt.Errorf("%s has not come yet; in UTC it is %s", day, today)
	}
	return day, err
}

func dailyRow(a account.Account) (typed, does string) {
	if a.Store == nil {
		return "", ""
	}
	const progress = "today's games, the same for everybody; %d of %d played"
	return "daily", fmt.Sprintf(progress, a.Day(save.Today()).Played(), len(a.Games.WithDaily()))
}

const puzzleExample = `  parlor puzzle                  # your own mistakes, then each game in turn
  parlor puzzle mines            # find a safe cell
  parlor puzzle --level 3        # begin with harder ones
  parlor puzzle sirtet --seed 7  # the same puzzles for everybody
`

func readPuzzle(args Args) (Choice, error) {
	if err := args.ReadSeed(); err != nil {
		return Choice{}, err
	}
	level, err := args.puzzleLevel()
	if err != nil {
		return Choice{}, err
	}
	kind, err := args.game()
	return Choice{Request: opener.Puzzle{Kind: kind, Seed: args.Seed, SeedChosen: args.SeedChosen, Level: level}}, err
}

var puzzleLevelFlag = game.Option{Name: "level", Arg: "N", Help: "begin with new puzzles of this level, from 1 to 4"}

// puzzleLevel returns the level of --level, or else 0.
func (a Args) puzzleLevel() (int, error) {
	typed, given := a.value(puzzleLevelFlag)
	if !given {
		return 0, nil
	}
	level, ok := rules.ParseNumber(typed)
	if !ok || level < 1 || level > game.PuzzleLevels {
		return 0, fmt.Errorf("--level: the levels of puzzles are 1 to %d, not %s", game.PuzzleLevels, rules.Quote(typed))
	}
	return level, nil
}

func readOpen(args Args) (Choice, error) {
	request, err := reopen(args.Words[0])
	return Choice{Request: request}, err
}

func reopen(typed string) (opener.Reopen, error) {
	number, ok := rules.ParseNumber(typed)
	if !ok {
		return opener.Reopen{}, rules.Syntax.Refuse("open takes one number, such as open 3.")
	}
	return opener.Reopen{Number: number}, nil
}

func readScores(args Args) (Choice, error) {
	kinds := args.Account.Games
	kind, err := args.game()
	if kind != nil {
		kinds = game.Catalog{kind}
	}
	report := func(a account.Account) Report {
		return plainReport(lobby.ScoresText(a, kinds, args.tableExtent(a)))
	}
	return Choice{Report: report}, err
}

func readProgress(Args) (Choice, error) { return Choice{Report: reportProgress}, nil }

// The words that name a shared game.
const (
	seatWords     = "[NAME [GAME]]"
	mostSeatWords = 3 // NAME GAME N
)

func readJoin(args Args) (Choice, error) {
	return Choice{Request: opener.Join{Words: strings.Join(args.Words, " ")}}, nil
}

// ending describes a command that ends a shared game from outside it.
func ending(ending shared.Ending, help string) *Outside {
	read := func(args Args) (Choice, error) {
		request := opener.EndShared{Words: strings.Join(args.Words, " "), Ending: ending}
		return Choice{Request: request, FrontEnd: AtPrompt}, nil
	}
	return &Outside{Args: seatWords, Help: help, Most: mostSeatWords, TakesName: true, Plays: true, Read: read}
}

func readWatch(args Args) (Choice, error) {
	return Choice{Request: opener.Watch{Name: args.Words[0]}}, nil
}
