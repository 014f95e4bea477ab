package cli

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"

	"parlor/internal/course/bench"
	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/play/commands"
	"parlor/rules"
)

const benchExample = `  parlor bench mines --games 1000 --size 16x16    # with any flag of the game
  parlor bench mines --program 'python3 player.py' --log games
`

// benchFlags are the flags of parlor bench.
type benchFlags struct {
	config  bench.Config
	seed    rules.Seed
	asJSON  bool
	program programFlags
}

// addTerms adds the flags that say which games are played, and on what terms.
func (b *benchFlags) addTerms(f *flagSet) {
	c := &b.config
	f.count(&c.Games, "games", 100, 10_000_000, "how many games to play")
	f.count(&c.Terms.Moves, "moves", 10_000, 100_000_000, "stop a game that need not end after so many moves")
	f.duration(&c.Terms.Time, "time", "", "in Penguins, the time for each move, instead of a count of positions")
	f.seed(&b.seed)
}

// parse reads the game and the flags, and completes the config with them.
func (b *benchFlags) parse(f *flagSet, args []string, readFile func(name string) (string, error)) error {
	kind, words, err := parseGame(f, args)
	if err != nil {
		return err
	}
	if kind == nil || len(words) > 0 {
		return commands.ErrUsage
	}
	b.config.Kind = kind
	b.config.Setup = kind.NewSetup(b.seed)
	b.config.Timeout = b.program.timeout
	return kind.ApplyFlags(b.config.Setup, f.FlagSet, readFile)
}

// parseBench reads the words after "parlor bench", for a caller that brings the program and
// so takes no flags on how it is run. Without --seed, the seed is 1.
func parseBench(args []string, readFile func(name string) (string, error)) (bench.Config, error) {
	b := benchFlags{config: bench.Config{Jobs: 1}, seed: 1}
	f := newFlagSet()
	b.addTerms(f)
	b.program.addTimeout(f)
	err := b.parse(f, args, readFile)
	if errors.Is(err, commands.ErrUsage) {
		err = errors.New("name a game, as in parlor bench mines")
	}
	return b.config, err
}

func defineBench(f *flagSet) runner {
	var b benchFlags
	b.addTerms(f)
	f.jobs(&b.config.Jobs)
	f.toggle(&b.asJSON, "json", "print the report as JSON")
	b.program.add(f, "measure this program in place of the bot")
	f.text(&b.config.LogDir, "log", "DIR", "keep the program's worst games and each foul, to review")
	return func(e *env, args []string) error {
		b.seed = e.newSeed() // --seed replaces it
		if err := b.parse(f, args, e.files.Read); err != nil {
			return err
		}
		if err := b.program.check(f, "log"); err != nil {
			return err
		}
		if b.program.isGiven() && !f.Changed("seed") {
			b.config.Setup.Seed = rand.N[rules.Seed](unguessableSeeds)
		}
		if warning := game.PathWarning(b.config.Setup); warning != "" {
			e.warning(warning)
		}
		if b.program.isGiven() && f.Changed("players") {
			e.warning("--players gives only the number of seats: the program plays against bot")
		}
		return e.interruptibly(func(ctx context.Context) error { return b.run(ctx, e) })
	}
}

// unguessableSeeds are too many for a program to try them all against the deal that it sees.
// Any reader of JSON can still hold one exactly.
const unguessableSeeds = 1 << 53

// run measures a player under a progress bar, and prints the report.
func (b *benchFlags) run(ctx context.Context, e *env) error {
	config := b.config
	if b.program.isGiven() {
		confined, err := b.program.confined(e, fileNames(config.Setup)...)
		if err != nil {
			return err
		}
		defer confined.Sandbox.Close()
		config.Program = confined
	}
	bar := e.newBar()
	config.Progress = bar.count
	// A timeout in every game takes many minutes, so its cure cannot wait for the report.
	warned := false
	config.Fouled = func(foul bench.Foul) {
		if foul.Code == program.Timeout && foul.Hint != "" && !warned {
			warned = true
			bar.erase()
			e.warning(strings.TrimSpace(foul.String()) + "; " + foul.Hint)
		}
	}
	report, err := bench.Run(ctx, config)
	bar.erase()
	if err != nil {
		return err
	}
	return e.report(report, b.asJSON, func() ([]byte, error) { return json.Marshal(report) })
}
