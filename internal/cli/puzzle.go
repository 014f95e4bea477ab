package cli

import "parlor/internal/play/session"

const puzzleExample = `  parlor puzzle                  # your own mistakes, then each game in turn
  parlor puzzle mines            # find a safe cell
  parlor puzzle sirtet --seed 7  # the same puzzles for everybody
`

func definePuzzle(f *flagSet) runner {
	r := &request{action: session.Puzzle, flags: f}
	f.seed(&r.seed)
	r.addDisplayFlags(f)
	return f.taking(0, 1, func(e *env, args []string) (err error) {
		if err := r.check(); err != nil {
			return err
		}
		r.kind, err = optionalGame(args)
		if err != nil {
			return err
		}
		r.seedChosen = f.Changed("seed")
		if !r.seedChosen {
			r.seed = e.newSeed()
		}
		return e.play(r)
	})
}
