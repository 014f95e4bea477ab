package commands

// This file reads what follows a command's name or a game's, wherever that was typed.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/pflag"

	"parlor/internal/game"
	"parlor/internal/play/account"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// A Choice is what a line outside a game asks for. At most one of its first four fields is set.
type Choice struct {
	Request opener.Request
	Report  Reporter
	Text    []text.Paragraph
	Exit    session.Exit // Quit, ToMenu to see the menu again, or ToScreen for the home screen

	FrontEnd FrontEnd // for the Request
}

// A FrontEnd is the prompt or the full screen.
type FrontEnd uint8

// The front ends.
const (
	UsualFrontEnd FrontEnd = iota // the player has named none
	AtPrompt
	InFullScreen
)

var (
	seedFlag   = game.Option{Name: "seed", Arg: "N", Help: "fix all randomness; without it, a seed is drawn"}
	resumeFlag = game.Option{Name: "resume", Help: "go on with your unfinished game"}
	loadFlag   = game.Option{Name: "load", Arg: "FILE", Help: "go on with a saved game"}
	sharedFlag = game.Option{Name: "shared", Help: "in a game for several, give each person a terminal; see join"}
	screenFlag = game.Option{Name: "screen", Help: "play in full screen, with keys and mouse"}
	lineFlag   = game.Option{Name: "line", Help: "play at the prompt"}
	allFlag    = game.Option{Name: "all", Help: "list every row, and not only the top or the latest"}
	dateFlag   = game.Option{Name: "date", Arg: "YYYY-MM-DD", Help: "an earlier day; its games are not ranked"}

	// GameFlags may follow the name of any game.
	GameFlags = []game.Option{seedFlag, resumeFlag, loadFlag, sharedFlag}
	// FrontEndFlags may follow that too, and any command that Plays.
	FrontEndFlags = []game.Option{screenFlag, lineFlag}
)

// Args are what follows a command's name or a game's.
type Args struct {
	Account account.Account // only its games, files and limits are used
	Flags   *pflag.FlagSet  // parsed
	Words   []string        // that are no flags

	Seed       rules.Seed // unless a flag gives another
	SeedChosen bool

	extent store.Extent // of a list
}

func split(line string) ([]string, error) {
	words, err := shellquote.Split(line)
	if err != nil {
		return nil, errors.New("a quote or a backslash is left open")
	}
	return words, nil
}

// parse reads typed words, among which some flags may be.
func (a *Args) parse(words []string, flags ...[]game.Option) error {
	a.Flags = game.NewFlagSet()
	game.AddFlags(a.Flags, slices.Concat(flags...))
	err := game.ParseFlags(a.Flags, words)
	a.Words = a.Flags.Args()
	return err
}

func (a Args) value(flag game.Option) (value string, given bool) {
	if !a.Flags.Changed(flag.Name) {
		return "", false
	}
	return a.Flags.Lookup(flag.Name).Value.String(), true
}

// take reports whether a switch is on, as a flag or as a word. It takes such a word away.
func (a *Args) take(flag game.Option) bool {
	before := len(a.Words)
	a.Words = slices.DeleteFunc(slices.Clone(a.Words), func(word string) bool { return strings.EqualFold(word, flag.Name) })
	value, _ := a.value(flag)
	return len(a.Words) < before || value == "true"
}

func (a *Args) takeFrontEnd() FrontEnd {
	screen := a.take(screenFlag)
	line := a.take(lineFlag)
	switch {
	case screen:
		return InFullScreen
	case line:
		return AtPrompt
	}
	return UsualFrontEnd
}

// ReadSeed takes in --seed, if that is given.
func (a *Args) ReadSeed() error {
	value, given := a.value(seedFlag)
	if !given {
		return nil
	}
	a.SeedChosen = true
	if err := game.SetSeed(&a.Seed)(value); err != nil {
		return fmt.Errorf("--seed: %w", err)
	}
	return nil
}

// game returns the game that the first word names, or nil if there are no words.
func (a Args) game() (*game.Kind, error) {
	if len(a.Words) == 0 {
		return nil, nil
	}
	return findGame(a.Account.Games, a.Words[0])
}

// findGame returns the game with this name, or this number in the menu.
func findGame(games game.Catalog, word string) (*game.Kind, error) {
	number, isNumber := rules.ParseNumber(word)
	if !isNumber {
		return games.Find(word)
	}
	if number < 1 || number > len(games) {
		return nil, fmt.Errorf("the games are numbered from 1 to %d", len(games))
	}
	return games[number-1], nil
}

// ErrUsage says that too few or too many words follow a command.
var ErrUsage = errors.New("wrong number of arguments")

// Choose reads what follows the command's name.
func (o *Outside) Choose(args Args) (Choice, error) {
	if args.Flags.Lookup(allFlag.Name) != nil && args.take(allFlag) {
		args.extent = store.All
	}
	var frontEnd FrontEnd
	if o.Plays {
		names := 0
		if o.TakesName {
			names = min(len(args.Words), 1)
		}
		name := args.Words[:names]
		args.Words = args.Words[names:]
		frontEnd = args.takeFrontEnd()
		args.Words = slices.Concat(name, args.Words)
	}
	if len(args.Words) < o.Least || len(args.Words) > o.Most {
		return Choice{}, ErrUsage
	}
	choice, err := o.Read(args)
	choice.FrontEnd = cmp.Or(choice.FrontEnd, frontEnd)
	return choice, err
}

// ChooseGame reads what follows a game's name. With no game, the choice has no Request
// unless the flags ask for a game that is stored. The advice follows a word that is no setting.
func ChooseGame(kind *game.Kind, args Args, advice string) (Choice, error) {
	choice := Choice{FrontEnd: args.takeFrontEnd()}
	resumes := args.take(resumeFlag)
	isShared := args.take(sharedFlag)
	file, loads := args.value(loadFlag)
	switch {
	case loads && file == "":
		return Choice{}, errors.New("--load: it needs a FILE that is not empty")
	case loads:
		choice.Request = opener.Load{Kind: kind, File: file}
		return choice, nil
	case resumes:
		choice.Request = opener.Resume{Kind: kind}
		return choice, nil
	case kind == nil && isShared:
		return Choice{}, errors.New("--shared needs a game, as in parlor hexapawn --shared")
	case kind == nil:
		return choice, nil
	}
	deal := session.Deal{Kind: kind, Setup: kind.NewSetup(args.Seed)}
	err := args.apply(&deal, advice)
	choice.Request = opener.New(deal)
	if isShared {
		choice.Request = opener.Share(deal)
	}
	return choice, err
}

// apply changes a deal by --seed, the game's flags, and their values alone, such as expert.
func (a Args) apply(deal *session.Deal, advice string) error {
	if err := a.ReadSeed(); err != nil {
		return err
	}
	deal.Setup.Seed = a.Seed
	deal.SeedChosen = a.SeedChosen

	kind := deal.Kind
	var given []string
	for _, option := range kind.Options() {
		if !a.Flags.Changed(option.Name) {
			continue
		}
		given = append(given, option.Name)
		if err := a.Account.Limits.CheckFile("--" + option.Name); err != nil && option.File != nil {
			return err
		}
	}
	read := func(name string) (string, error) { return a.Account.Files.Read(name) }
	if err := kind.ApplyFlags(deal.Setup, a.Flags, read); err != nil {
		return err
	}
	before := maps.Clone(deal.Setup.Settings)
	if unknown, ok := kind.SetByWords(deal.Setup, a.Words, given); !ok {
		return fmt.Errorf("%s is not a setting of %s; %s", rules.Quote(unknown), kind.Title, advice)
	}
	return kind.CheckChanges(before, deal.Setup.Settings)
}
