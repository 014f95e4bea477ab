//go:build unix

package endings

// This file derives, from a game's options, the settings to try.

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

// A variant is a game with some settings.
type variant struct {
	name       string
	kind       *game.Kind
	settings   map[string]string
	forProgram bool
}

// smallGame returns the game on a board that is soon played out.
func smallGame(kind *game.Kind) variant {
	usual := variant{name: "small", kind: kind, settings: map[string]string{}}
	for _, option := range kind.Options() {
		if option.Arg != sizeArg {
			continue
		}
		if small, ok := usual.withFirst(option, squares(4)); ok {
			usual.settings = small.settings
		}
	}
	return usual
}

// variantsOf returns the small game, and then that game with each setting changed: a
// switch on, each choice, each level, and a number or a size at its least.
func variantsOf(kind *game.Kind) []variant {
	small := smallGame(kind)
	variants := []variant{small}
	add := func(option game.Option, values ...string) {
		if changed, ok := small.withFirst(option, values); ok {
			variants = append(variants, changed)
		}
	}
	for _, option := range kind.Options() {
		switch {
		case option.Arg == "":
			add(option, "true")
		case option.Choices != nil:
			for _, choice := range option.Choices {
				add(option, choice)
			}
		case option.Name == game.LevelFlag && kind.HasLevels():
			for _, level := range numbers(1, longtest.Size(1, int(game.TopLevel))) {
				add(option, level)
			}
		case option.Name == playersFlag:
			add(option, "ada,bob")
			add(option, "ada,bob,cy")
		case option.Arg == sizeArg:
			add(option, squares(1)...)
		case option.Arg == "N":
			add(option, numbers(1, largest)...)
		}
	}
	return variants
}

const (
	playersFlag = "players"
	sizeArg     = "WxH"
	largest     = 20 // of the numbers and sides that are tried
)

func numbers(from, to int) (all []string) {
	for n := from; n <= to; n++ {
		all = append(all, strconv.Itoa(n))
	}
	return all
}

func squares(from int) (all []string) {
	for _, side := range numbers(from, largest) {
		all = append(all, side+"x"+side)
	}
	return all
}

// withFirst gives an option the first of some values with which the game begins.
func (v variant) withFirst(option game.Option, values []string) (variant, bool) {
	for _, value := range values {
		changed := v.with(option.Name, value)
		changed.name = option.Name + "=" + value
		for _, replaced := range option.Replaces {
			delete(changed.settings, replaced)
		}
		if _, err := changed.begin(0); err == nil {
			return changed, true
		}
	}
	return v, false
}

func (v variant) with(flag, value string) variant {
	v.settings = maps.Clone(v.settings)
	v.settings[flag] = value
	return v
}

// seating seats these people, in a game for several.
func (v variant) seating(names ...string) variant {
	if !isForSeveral(v.kind) {
		return v
	}
	return v.with(playersFlag, strings.Join(names, ","))
}

func isForSeveral(kind *game.Kind) bool {
	return slices.ContainsFunc(kind.Options(), func(option game.Option) bool { return option.Name == playersFlag })
}

func (v variant) begin(seed int) (game.Game, error) {
	setup := v.kind.NewSetup(rules.Seed(seed))
	maps.Copy(setup.Settings, v.settings)
	if v.forProgram {
		setup = v.kind.ForProgram(setup)
	}
	return v.kind.Begin(setup)
}

func (v variant) plays(t *testing.T) []play {
	plays := search(t, longtest.Size(20, 40), func(seed int) (game.Game, []string) {
		args := []string{v.kind.Name, fmt.Sprint("--seed=", seed)}
		for _, flag := range slices.Sorted(maps.Keys(v.settings)) {
			args = append(args, "--"+flag+"="+v.settings[flag])
		}
		return rulestest.Must(v.begin(seed)), args
	})
	if !slices.ContainsFunc(plays, func(p play) bool { return p.ending != resigned }) {
		t.Errorf("%s: no play was found that comes to its own end", v.name)
	}
	for i := range plays {
		plays[i].variant = v.name
	}
	return plays
}

// oneOfEach returns a play for each ending of a game, from the first variant that has
// it. adapt fits a variant to the mode.
func oneOfEach(t *testing.T, kind *game.Kind, adapt func(variant) variant) (plays []play) {
	wanted := endingsOf(t, kind)
	for _, variant := range variantsOf(kind) {
		for _, p := range adapt(variant).plays(t) {
			if !p.isBare && !reaches(plays, p.ending) {
				plays = append(plays, p)
			}
		}
		if len(plays) >= len(wanted) {
			break
		}
	}
	return plays
}
