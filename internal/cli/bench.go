package cli

import (
	"context"
	"encoding/json"

	"parlor/internal/bench"
	"parlor/rules"
)

func defineBench(f *flagSet) runner {
	var config bench.Config
	var seed rules.Seed
	var asJSON bool
	f.count(&config.Games, "games", 100, 10_000_000, "how many games to play")
	f.count(&config.Terms.Moves, "moves", 10_000, 100_000_000, "stop a game that need not end after so many moves")
	f.duration(&config.Terms.Time, "time", "", "in Penguins, the time for each move, instead of a count of positions")
	f.seed(&seed)
	f.jobs(&config.Jobs)
	f.toggle(&asJSON, "json", "print the report as JSON")
	return func(e *env, args []string) error {
		seed = e.newSeed() // --seed replaces it
		kind, err := parseGame(f, args)
		if err != nil {
			return err
		}
		if kind == nil {
			return errUsage
		}
		config.Kind = kind
		config.Setup = kind.NewSetup(seed)
		if err := kind.ApplyFlags(config.Setup, f.FlagSet, e.files.Read); err != nil {
			return err
		}
		return e.interruptibly(func(ctx context.Context) error {
			return e.bench(ctx, config, asJSON)
		})
	}
}

// bench measures a bot under a progress bar, and prints the report.
func (e *env) bench(ctx context.Context, config bench.Config, asJSON bool) error {
	bar := e.newProgress("games")
	config.Progress = bar.show
	report, err := bench.Run(ctx, config)
	bar.erase()
	if err != nil {
		return err
	}
	return e.report(report, asJSON, func() ([]byte, error) { return json.Marshal(report) })
}
