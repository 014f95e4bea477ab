package cli

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/rules"
)

// A flagSet defines flags and describes them at once, so that help, the manual
// page and completion cannot drift from what is parsed.
type flagSet struct {
	*pflag.FlagSet
	options []game.Option // the descriptions, in the order that the flags were added
	host    *accountFlags // as in env: nil unless the command line is a guest's
}

// newFlagSet returns a set that takes any flag that is added to it.
func newFlagSet() *flagSet {
	return &flagSet{FlagSet: game.NewFlagSet()}
}

// newFlagSet returns a set for this run, which refuses the flags that a guest may not give.
func (e *env) newFlagSet() *flagSet {
	f := newFlagSet()
	f.host = e.host
	return f
}

func (f *flagSet) parse(args []string) error {
	if err := game.ParseFlags(f.FlagSet, args); err != nil {
		return err
	}
	if f.host != nil {
		return f.checkGuestFlags()
	}
	return nil
}

// value adds a flag whose value is given to set. If the option has a default, set is given that first.
func (f *flagSet) value(option game.Option, set func(string) error) {
	if option.Default != "" {
		set(option.Default)
	}
	f.options = append(f.options, option)
	f.Func(option.Name, option.Help, set)
}

// add adds flags that are read from the set once it is parsed.
func (f *flagSet) add(options []game.Option) {
	f.options = append(f.options, options...)
	game.AddFlags(f.FlagSet, options)
}

// toggle adds a flag that takes no value.
func (f *flagSet) toggle(on *bool, name, help string) {
	f.options = append(f.options, game.Option{Name: name, Help: help})
	f.BoolVar(on, name, false, help)
}

// text adds a flag that takes any text that is not empty. Help shows arg for the text, as in --data DIR.
func (f *flagSet) text(field *string, name, arg, help string) {
	option := game.Option{Name: name, Arg: arg, Help: help}
	f.value(option, func(given string) error {
		if given == "" {
			return fmt.Errorf("it needs a %s that is not empty", arg)
		}
		*field = given
		return nil
	})
}

// choice adds a flag that takes one of a few words, in any case. The first is its default.
func (f *flagSet) choice(chosen *string, name, help string, choices ...string) {
	option := game.Option{
		Name:    name,
		Arg:     strings.Join(choices, "|"),
		Help:    help,
		Default: choices[0],
		Choices: choices,
	}
	f.value(option, func(given string) error {
		word := strings.ToLower(given)
		if !slices.Contains(choices, word) {
			return fmt.Errorf("it cannot be %s; %s", rules.Quote(given), text.Suggest(given, choices))
		}
		*chosen = word
		return nil
	})
}

// count adds a flag that takes a whole number from 1 to most.
func (f *flagSet) count(n *int, name string, byDefault, most int, help string) {
	option := game.Option{Name: name, Arg: "N", Help: help, Default: strconv.Itoa(byDefault)}
	f.value(option, setCount(n, most))
}

// jobs adds --jobs. Its option names no default, so that help is the same on every machine.
func (f *flagSet) jobs(n *int) {
	const most = 1024
	*n = runtime.NumCPU()
	option := game.Option{Name: "jobs", Arg: "N", Help: "how many to run at once (default: one for each core)"}
	f.value(option, setCount(n, most))
}

// setCount returns a function that stores a whole number from 1 to most in n.
func setCount(n *int, most int) func(string) error {
	return func(given string) error {
		number, ok := rules.ParseNumber(given)
		if !ok || number < 1 || number > most {
			return fmt.Errorf("%s is not a whole number from 1 to %d", rules.Quote(given), most)
		}
		*n = number
		return nil
	}
}

// duration adds a flag that takes a time such as 2s. byDefault is "" if there is no default.
func (f *flagSet) duration(d *time.Duration, name, byDefault, help string) {
	option := game.Option{Name: name, Arg: "TIME", Help: help, Default: byDefault}
	f.value(option, func(given string) error {
		length, err := time.ParseDuration(given)
		if err != nil || length <= 0 {
			return fmt.Errorf("%s is not a time such as 2s or 500ms", rules.Quote(given))
		}
		*d = length
		return nil
	})
}

// seed adds --seed. Without the flag, the seed stays as it is.
func (f *flagSet) seed(seed *rules.Seed) {
	option := game.Option{Name: "seed", Arg: "N", Help: "fix all randomness; without it, a seed is drawn"}
	f.value(option, game.SetSeed(seed))
}
