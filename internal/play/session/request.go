package session

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/pflag"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/rules"
)

// An Action is a way to come to a game.
type Action int

// The actions.
const (
	Start  Action = iota
	Share         // start a game whose people sit at their own terminals
	Resume        // go on with the latest unfinished game
	Load          // go on with the saved game in the file Name
	Join          // take a seat in a shared game that the words in Name name, or in any
	Puzzle        // solve puzzles of a game, or of all that have them
	Reopen        // open the game of the shelf whose number is Name
	Daily         // play the daily game of Day
)

// A Request says which game to play.
type Request struct {
	Action     Action
	Kind       *game.Kind     // needed for Start, Share and Daily; otherwise nil for any
	Setup      save.Setup     // to Start and Share; a Puzzle takes only its seed
	SeedChosen bool           // the player chose the setup's seed
	Name       string         // as each Action says
	Listing    *store.Listing // to Join just this game
	Command    string         // such as ResignCommand: to Join, carry that out, and leave
	Day        save.Day       // of a Daily
}

// ShortSeeds bounds the seeds that parlor picks, so that they are easy to type.
const ShortSeeds = 1_000_000_000

// NextSeed returns the seed of the game that follows one.
func NextSeed(seed rules.Seed) rules.Seed { return seed.Derive(-1) % ShortSeeds }

// ApplyFlags changes the setup by a typed line of the game's flags, --seed, and any
// that the set has already. It returns the words that are none of those.
func (r *Request) ApplyFlags(config Config, flags *pflag.FlagSet, line string) (rest []string, err error) {
	words, err := shellquote.Split(line)
	if err != nil {
		return nil, errors.New("a quote or a backslash is left open")
	}
	r.Kind.AddFlags(flags)
	flags.Func("seed", "", game.SetSeed(&r.Setup.Seed))
	help := flags.BoolP("help", "h", false, "")
	if err := game.ParseFlags(flags, words); err != nil {
		return nil, err
	}
	for _, option := range r.Kind.Options() {
		if option.File == nil || !flags.Changed(option.Name) {
			continue
		}
		if err := config.Limits.checkFile("--" + option.Name); err != nil {
			return nil, err
		}
	}
	if *help {
		return []string{"--help"}, nil
	}
	if flags.Changed("seed") {
		r.SeedChosen = true
	}
	read := func(name string) (string, error) { return config.Files.Read(name) }
	return flags.Args(), r.Kind.ApplyFlags(r.Setup, flags, read)
}

// ApplyWords changes the setup by the words that ApplyFlags left over, such as expert.
// The advice follows the news that a word is no setting.
func (r *Request) ApplyWords(flags *pflag.FlagSet, words []string, advice string) error {
	before := maps.Clone(r.Setup.Settings)
	var given []string
	flags.Visit(func(flag *pflag.Flag) { given = append(given, flag.Name) })
	if unknown, ok := r.Kind.SetByWords(r.Setup, words, given); !ok {
		return fmt.Errorf("%s is not a setting of %s; %s", rules.Quote(unknown), r.Kind.Title, advice)
	}
	return r.Kind.CheckChanges(before, r.Setup.Settings)
}

// AsksForSettings reports whether what follows new, or a game's name, asks for the list of its settings.
func AsksForSettings(typed string) bool {
	return slices.Contains([]string{"?", "help", "--help", "-h"}, strings.ToLower(strings.TrimSpace(typed)))
}

// again returns a request for the round's game, with a setup that may be changed.
func (r *Round) again() Request {
	setup := r.beginning.Setup
	setup.Settings = maps.Clone(setup.Settings)
	setup.Files = maps.Clone(setup.Files)
	if r.ranking.isDaily() {
		// The next seed may be shown, and must not tell of a host's secret one.
		setup.Seed = dailySeed(store.Secret{}, r.ranking.day, r.kind) % ShortSeeds
	}
	return Request{Kind: r.kind, Setup: setup}
}

func newGame(_ context.Context, s *Session, args arguments) (Reply, error) {
	if s.round.terminal && AsksForSettings(args.typed) {
		return say(s.config.SettingsText(s.round.kind, "new")...), nil
	}
	request := s.round.again()
	request.Setup.Seed = NextSeed(request.Setup.Seed)
	request.Setup.Start = ""
	if len(args.words) > 0 {
		if err := applyNewFlags(s, &request, args); err != nil {
			return Reply{}, err
		}
	}
	begin := s.opener().start
	if s.round.seating.IsShared() {
		begin = s.opener().rematch
	}
	next, err := begin(request)
	if err != nil {
		return Reply{}, err
	}
	return s.enter(next), nil
}

func applyNewFlags(s *Session, request *Request, args arguments) error {
	if len(rules.Words(args.typed)) != len(args.words) {
		return errors.New("put a space between new and its flags, as in new --seed 7")
	}
	flags := game.NewFlagSet()
	rest, err := request.ApplyFlags(s.config, flags, args.typed)
	if err != nil {
		return err
	}
	if s.round.terminal {
		return request.ApplyWords(flags, rest, "new ? lists them")
	}
	if len(rest) > 0 {
		names := text.List(flagNames(s.round), "and")
		return fmt.Errorf("new takes only flags, as in new --seed 7; choose from %s", names)
	}
	return nil
}

func flagNames(round *Round) []string {
	names := []string{"--seed"}
	for _, option := range round.kind.Options() {
		names = append(names, "--"+option.Name)
	}
	return names
}

// Restart begins the game in progress again, with one setting changed.
func (s *Session) Restart(flag, value string) Reply {
	request := s.round.again()
	request.SeedChosen = !s.round.secretSeed
	request.Setup.Settings[flag] = value
	next, err := s.opener().start(request)
	if err != nil {
		return Refuse(err)
	}
	return s.enter(next)
}
