package cli

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/text"
	"parlor/rules"
)

// parseGame parses arguments that may name a game, and then may hold that game's flags
// beside those of f. The kind is nil if they name no game, and the words are those that follow its name.
func parseGame(f *flagSet, args []string) (kind *game.Kind, words []string, err error) {
	name, err := gameName(f, args)
	if err != nil {
		return nil, nil, err
	}
	if name == "" {
		return nil, nil, f.parse(args)
	}
	kind, err = findGame(name)
	if err != nil {
		return nil, nil, err
	}
	game.AddFlags(f.FlagSet, kind.Options())
	if err := f.parse(args); err != nil {
		return nil, nil, err
	}
	return kind, f.Args()[1:], nil
}

// findGame returns the game of a name. A name that it lacks may be a misspelt command.
func findGame(name string) (*game.Kind, error) {
	kind, err := games.All.Find(name)
	if err == nil {
		return kind, nil
	}
	if slices.Contains(commandNames(), name) {
		return nil, fmt.Errorf("a command comes before its flags: begin with parlor %s", name)
	}
	if nearest, ok := text.Nearest(name, gameAndCommandNames()); ok {
		return nil, fmt.Errorf("there is no game or command %s; did you mean %s?", rules.Quote(name), nearest)
	}
	return nil, err
}

// gameAndCommandNames returns the words that may follow "parlor".
func gameAndCommandNames() []string {
	return append(games.All.Names(), commandNames()...)
}

// gameName returns the first word that is neither a flag nor a flag's value, or "" if there is none.
func gameName(f *flagSet, args []string) (string, error) {
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		return args[0], nil
	}

	// A game's flags may come before its name, as in --size 4 mines. Only a set
	// that has the flags of all games can tell the values from the name.
	all := newFlagSet()
	all.AddFlagSet(f.FlagSet)
	for _, kind := range games.All {
		game.AddFlags(all.FlagSet, kind.Options())
	}
	if err := all.parse(args); err != nil {
		return "", err
	}
	if all.NArg() > 0 {
		return all.Arg(0), nil
	}

	// No game is named, so no game's flag may be given.
	for _, kind := range games.All {
		for _, option := range kind.Options() {
			if all.Changed(option.Name) {
				return "", fmt.Errorf("--%s needs a game, as in parlor %s --%s", option.Name, kind.Name, option.Name)
			}
		}
	}
	return "", nil
}
