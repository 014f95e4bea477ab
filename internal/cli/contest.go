package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"parlor/internal/course/contest"
	"parlor/internal/course/program"
	"parlor/internal/game"
	"parlor/internal/play/commands"
	"parlor/internal/textfile"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/penguins"
)

const matchExample = `  parlor match 'python3 greedy.py'
  parlor match --class submissions.zip --csv standings.csv easy
  parlor match --game hexapawn --class submissions.zip bot

Parlor is an entrant itself, when it is run as one:
  parlor phase=placement penguins=N IN OUT | phase=movement IN OUT | name
`

// matchFlags are the flags of match.
type matchFlags struct {
	config  contest.Config
	kind    string
	watch   bool
	asJSON  bool
	color   colorFlags
	confine confineFlags
}

func (m *matchFlags) add(f *flagSet) {
	c := &m.config
	const classHelp = "seat a folder or zip of students, beside any PLAYER: a command, bot, easy or random"
	f.text(&c.Class.Dir, "class", "PATH", classHelp)
	f.text(&c.Class.Program, "program", "CMD", "with --class, how to start an entrant; {student} is its folder")
	f.text(&c.Class.Build, "build", "CMD", "with --class, run this in each folder first")
	f.count(&c.Boards, "boards", 10, 100_000, "how many boards each pair plays, in both seat orders")
	const gameHelp = "hexapawn or penguins, for programs that speak the dialogue of assign --player"
	f.value(game.Option{Name: "game", Arg: "GAME", Help: gameHelp}, func(name string) (err error) {
		c.Dialogue, err = contest.FindGame(name)
		return err
	})
	const sizeHelp = "the size of the boards, 4x4 in Hexapawn; a PLAYER alone gets small, wide and tall ones"
	f.value(game.Option{Name: "size", Arg: "WxH", Help: sizeHelp, Default: "10x10"}, func(size string) (err error) {
		c.Size, err = rules.ParseSize(size)
		return err
	})
	f.choice(&m.kind, "map", "one ragged island, or random tiles", string(penguins.Island), string(penguins.Random))
	f.count(&c.Penguins, "penguins", 2, penguins.MaxPenguins, "the penguins for each player")
	f.seed(&c.Seed)
	f.duration(&c.Timeout, "timeout", program.DefaultTimeout.String(), "the most that a program may take over a turn")
	f.jobs(&c.Jobs)
	m.confine.add(f)
	f.toggle(&c.Table, "table", "seat up to nine in one game, and rotate them")
	f.toggle(&m.watch, "watch", "draw each move")
	f.text(&c.LogDir, "log", "DIR", "keep each game as a saved game, and the files of each foul")
	f.text(&c.CSV, "csv", "FILE", "write a row of standings for each player")
	f.toggle(&m.asJSON, "json", "print the report as JSON")
	m.color.add(f)
}

func defineMatch(f *flagSet) runner {
	var m matchFlags
	m.add(f)
	return f.taking(0, math.MaxInt, func(e *env, players []string) error {
		config := m.config
		if len(players) == 0 && config.Class == (contest.Class{}) {
			return commands.ErrUsage
		}
		if m.watch && m.asJSON {
			return errors.New("--watch and --json cannot be used together")
		}
		if config.Class.Dir != "" {
			m.confine.forHandIns()
		}
		policy, err := m.confine.policy(e)
		if err != nil {
			return err
		}
		config.Policy = policy
		config.Players = players
		config.Map = penguins.Map(m.kind)
		if !f.Changed("seed") {
			config.Seed = e.newSeed()
		}
		if config.Game() != contest.Penguins && (f.Changed("map") || f.Changed("penguins")) {
			return errors.New("--map and --penguins are settings of Penguins")
		}
		if !f.Changed("size") {
			config.Size = config.Game().Size
		}
		if config.Alone() && !f.Changed("size") {
			config.Size = rules.Size{}
		}
		return e.interruptibly(func(ctx context.Context) error { return m.play(ctx, e, config) })
	})
}

// play plays a match and reports on it.
func (m *matchFlags) play(ctx context.Context, e *env, config contest.Config) error {
	bar := e.newBar()
	config.Warn = func(message string) {
		bar.erase()
		e.warn(message)
	}
	if m.watch {
		config.Watch = watcher(m.color.output(e))
	} else {
		config.Progress = bar.count
	}
	report, err := contest.Run(ctx, config)
	bar.erase()
	if err != nil {
		return err
	}
	// Neither form of the report is lost because the other cannot be written.
	var csvErr error
	if config.CSV != "" {
		csvErr = textfile.Write(config.CSV, report.CSV(), 0o666)
	}
	if err := e.report(report, m.asJSON, report.JSON); err != nil {
		return err
	}
	if csvErr != nil {
		return ioFailure(csvErr)
	}
	if report.FailedCheck() {
		return exitError{status: statusFailed}
	}
	return nil
}

func watcher(out *prompt.Output) func(string, game.Game) {
	return func(heading string, g game.Game) {
		out.Print(render.Line{Text: heading, Style: render.Bold})
		out.Print(g.Draw(g.At(), render.Overlay{}))
		out.Flush() // if this fails, so will the report
	}
}

func defineGenerate(f *flagSet) runner {
	var seed rules.Seed
	f.seed(&seed)
	return f.taking(4, 4, func(e *env, args []string) error {
		const starts = 4 // as for the usual game: two players with two penguins each
		if !f.Changed("seed") {
			seed = e.newSeed()
		}
		size, err := rules.ParseSize(args[1] + "x" + args[2])
		if err != nil {
			return err
		}
		board, err := penguins.Generate(penguins.Map(strings.ToLower(args[0])), size, starts, seed)
		if err != nil {
			return err
		}
		return ioFailure(textfile.Write(args[3], penguins.File{Board: board}.String(), 0o666))
	})
}

func defineView(f *flagSet) runner {
	var color colorFlags
	color.add(f)
	return f.taking(1, 1, func(e *env, args []string) error {
		content, err := e.files.Read(args[0])
		if err != nil {
			return err
		}
		file, err := penguins.ParseFile(content)
		if err != nil {
			return textfile.Error(args[0], err)
		}
		out := color.output(e)
		out.Print(render.Penguins{Board: file.Board}.Draw(render.Overlay{}))
		for _, row := range file.Rows {
			line := fmt.Sprintf("%s  ID %d %5d fish  %s", render.PenguinLetter(row.ID), row.ID, row.Score, row.Name)
			out.Print(render.Line{Text: line})
		}
		return ioFailure(out.Flush())
	})
}
