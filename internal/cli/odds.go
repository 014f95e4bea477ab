package cli

import (
	"context"
	"fmt"

	"parlor/internal/game"
	"parlor/internal/games/mines"
	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
)

func defineOdds(f *flagSet) runner {
	var total *int
	var asJSON bool
	var color colorFlags
	const help = "the mines on the whole board, marked or not (default: the standard count, or a usual density)"
	f.value(game.Option{Name: "mines", Arg: "N", Help: help}, func(given string) error {
		n, ok := rules.ParseNumber(given)
		if !ok || n < 0 {
			return fmt.Errorf("%s is not a whole number from 0 up", rules.Quote(given))
		}
		total = &n
		return nil
	})
	f.toggle(&asJSON, "json", "print the odds and the hint as JSON")
	color.add(f)
	return f.taking(1, 1, func(e *env, args []string) error {
		content, err := e.files.Read(args[0])
		if err != nil {
			return err
		}
		tiles, err := mines.ParseCopied(content)
		if err != nil {
			return textfile.Error(args[0], err)
		}
		return e.interruptibly(func(ctx context.Context) error {
			analysis, err := mines.Analyse(ctx, tiles, total)
			if err != nil {
				return textfile.Error(args[0], err)
			}
			if asJSON {
				return e.report(nil, asJSON, analysis.JSON)
			}
			return printOdds(color.output(e), analysis)
		})
	})
}

func printOdds(out *prompt.Output, a mines.Analysis) error {
	out.Print(render.Lines(render.RiskKey()...))
	picture := render.MinesOdds(a.Tiles, a.Risk)
	picture.MarkProof(a.Proof().Marks())
	out.Print(picture)
	for _, note := range a.Notes {
		out.Print(render.Line{Text: note})
	}
	if a.Hint != nil {
		out.Print(render.Line{Text: "Hint: " + a.Hint.Move.String()})
		out.Print(render.Lines(text.Wrap("Why: "+a.Hint.Reason+".", text.LineWidth)...))
	}
	return ioFailure(out.Flush())
}
