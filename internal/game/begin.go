package game

import (
	"fmt"
	"maps"
	"slices"

	"parlor/internal/game/save"
	"parlor/rules"
)

// NewSetup returns a setup with nothing set but its seed.
func (k *Kind) NewSetup(seed rules.Seed) save.Setup {
	return save.Setup{Game: k.Name, Seed: seed, Settings: map[string]string{}, Files: map[string]save.File{}}
}

// A Beginning is a game as it starts, and all that follows from its settings.
type Beginning struct {
	Game        Game
	Setup       save.Setup  // with every setting spelt out
	ScoreTable  string      // the name of the table that the game belongs to
	WhyUnranked save.Reason // if its settings keep it out of that table

	kind     *Kind
	settings Settings // as Start left them
	flags    []headingFlag
}

// Begin starts a game that stands alone and stores nothing.
func (k *Kind) Begin(setup save.Setup) (Game, error) {
	beginning, err := k.BeginAfter(Beginning{}, nil, setup)
	return beginning.Game, err
}

// BeginAfter starts the game that follows another. For the first, previous is the zero Beginning.
func (k *Kind) BeginAfter(previous Beginning, memory Memory, setup save.Setup) (Beginning, error) {
	env := Env{Seed: setup.Seed, Generated: setup.Start, Memory: memory, Previous: previous.Game}
	if previous.kind == k && hasSameSettings(previous.Setup, setup) {
		previous.Setup.Day = setup.Day
		return previous.again(&env)
	}
	if err := k.checkNames(setup); err != nil {
		return Beginning{}, err
	}
	settings := k.Settings()
	options := settings.Options()
	if err := readOptions(options, setup); err != nil {
		return Beginning{}, err
	}
	game, err := settings.Start(&env)
	if err != nil {
		return Beginning{}, err
	}
	b := Beginning{Game: game, Setup: completeSetup(setup, options, &env), kind: k, settings: settings}
	b.ScoreTable, b.WhyUnranked = k.ranking(b.Setup)
	b.flags = k.headingFlags(b.Setup)
	return b, nil
}

// hasSameSettings reports whether two setups differ at most in what their seeds deal.
func hasSameSettings(a, b save.Setup) bool {
	return maps.Equal(a.Settings, b.Settings) && maps.Equal(a.Files, b.Files) && a.Warnings() == nil
}

// again starts another game without reading the settings anew, which takes as
// long as playing a short game.
func (b Beginning) again(env *Env) (Beginning, error) {
	game, err := b.settings.Start(env)
	if err != nil {
		return Beginning{}, err
	}
	b.Game = game
	b.Setup.Seed = env.Seed
	b.Setup.Start = env.Generated
	return b, nil
}

// checkNames refuses a setup that has a setting or a file which the game lacks.
func (k *Kind) checkNames(setup save.Setup) error {
	var settings, files []string
	for name := range setup.Settings {
		if option := k.option(name); option == nil || option.File != nil {
			settings = append(settings, name)
		}
	}
	for name := range setup.Files {
		if option := k.option(name); option == nil || option.File == nil {
			files = append(files, name)
		}
	}
	// A map has no order, and the same setup must always give the same error.
	if settings != nil {
		return fmt.Errorf("%s has no setting %s", k.Title, rules.Quote(slices.Min(settings)))
	}
	if files != nil {
		return fmt.Errorf("%s reads no %s file", k.Title, rules.Quote(slices.Min(files)))
	}
	return nil
}

// option returns the game's option with this name, or nil.
func (k *Kind) option(name string) *Option {
	options := k.Options()
	for i := range options {
		if options[i].Name == name {
			return &options[i]
		}
	}
	return nil
}

// readOptions sets the field of each option from a setup.
func readOptions(options []Option, setup save.Setup) error {
	defaults := map[string]string{} // those that a given option changes
	for _, option := range options {
		if option.Defaults != nil && option.givenIn(setup) {
			maps.Copy(defaults, option.Defaults)
		}
	}
	for _, option := range options {
		if changed, ok := defaults[option.Name]; ok {
			option.Default = changed
		}
		if err := option.read(setup); err != nil {
			return err
		}
	}
	return nil
}

// completeSetup returns a setup as a save holds it: with what Start left in the
// options' fields and in env.
func completeSetup(setup save.Setup, options []Option, env *Env) save.Setup {
	setup.Settings = Spell(options)
	setup.Files = maps.Clone(setup.Files)
	setup.Start = env.Generated
	for _, option := range options {
		if file := option.File; file != nil && file.Given {
			setup.Files[option.Name] = file.File
		}
	}
	return setup
}

// Spell returns the settings that the options are bound to as text, by flag.
func Spell(options []Option) map[string]string {
	spelt := map[string]string{}
	for _, option := range options {
		if option.File != nil {
			continue
		}
		if text := option.Value.get(); text != "" {
			spelt[option.Name] = text
		}
	}
	return spelt
}
