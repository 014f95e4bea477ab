package game

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
)

// NewFlagSet returns an empty set of flags that ignores letter case and prints nothing.
func NewFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})
	flags.SortFlags = false
	return flags
}

// AddFlags adds a flag for each of some options that the set lacks.
func AddFlags(flags *pflag.FlagSet, options []Option) {
	for _, option := range options {
		switch {
		case flags.Lookup(option.Name) != nil:
		case option.isSwitch():
			flags.Bool(option.Name, false, option.Help)
		default:
			flags.String(option.Name, option.Default, option.Help)
		}
	}
}

// ApplyFlags changes a setup by the options that were given, and reads their files.
func (k *Kind) ApplyFlags(setup save.Setup, flags *pflag.FlagSet, readFile func(name string) (string, error)) error {
	before := maps.Clone(setup.Settings)
	given := lists.Filter(slices.Values(k.Options()), func(option Option) bool { return flags.Changed(option.Name) })
	// All that is replaced goes first, so that no flag drops another of the same line.
	for _, option := range given {
		for _, name := range option.Replaces {
			delete(setup.Settings, name)
			delete(setup.Files, name)
		}
	}
	for _, option := range given {
		value := flags.Lookup(option.Name).Value.String()
		if option.File == nil {
			setup.Settings[option.Name] = value
			continue
		}
		content, err := readFile(value)
		if err != nil {
			return FileError{Cause: err}
		}
		setup.Files[option.Name] = save.File{Name: value, Text: content, Imported: true}
	}
	return k.CheckChanges(before, setup.Settings)
}

// CheckChanges refuses a newly chosen setting that the others leave with nothing to do.
func (k *Kind) CheckChanges(before, after map[string]string) error {
	for _, option := range k.Options() {
		if option.Check == nil || after[option.Name] == before[option.Name] {
			continue
		}
		if err := option.Check(after); err != nil {
			return err
		}
	}
	return nil
}

// ParseFlags parses args, and words any fault for a player.
func ParseFlags(flags *pflag.FlagSet, args []string) error {
	err := flags.Parse(args)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(flags, unknown)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if flag := invalid.GetFlag(); flag.NoOptDefVal != "" {
			return fmt.Errorf("--%s takes no value", flag.Name)
		}
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s needs a value", missing.GetFlag().Name)
	}
	return err
}

// unknownFlag names a flag that the set lacks, and the nearest that it has.
func unknownFlag(flags *pflag.FlagSet, unknown *pflag.NotExistError) error {
	name := unknown.GetSpecifiedName()
	typed := "--" + name
	if short := unknown.GetSpecifiedShortnames(); short != "" {
		name = short
		typed = "-" + short
	}
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if nearest, ok := text.Nearest(name, names); ok {
		return fmt.Errorf("there is no flag %s; did you mean --%s?", rules.Quote(typed), nearest)
	}
	return fmt.Errorf("there is no flag %s here", rules.Quote(typed))
}

// SetSeed returns the function that reads --seed. Unlike pflag's numbers, a seed
// is always decimal.
func SetSeed(seed *rules.Seed) func(string) error {
	return func(value string) error {
		n, err := strconv.ParseUint(strings.TrimSpace(value), 10, 64)
		if err != nil {
			return fmt.Errorf("%s is not a whole number from 0 to 2^64-1", rules.Quote(value))
		}
		*seed = rules.Seed(n)
		return nil
	}
}
