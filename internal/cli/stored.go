package cli

// This file has the commands that read the data folder: resume, watch, open, who, games and scores.

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/internal/ui/repl"
	"parlor/prompt"
)

// defineResume is --resume as a word, since ssh takes a flag after the host for its own.
func defineResume(f *flagSet) runner {
	r := &request{action: session.Resume}
	play := r.defineStored(f)
	return f.taking(0, 1, func(e *env, args []string) (err error) {
		r.kind, err = optionalGame(args)
		if err != nil {
			return err
		}
		r.resume = true
		return play(e, nil)
	})
}

func defineWatch(f *flagSet) runner {
	r := &request{watch: true}
	return f.taking(1, 1, r.defineStored(f))
}

func defineOpen(f *flagSet) runner {
	r := &request{action: session.Reopen}
	return f.taking(1, 1, r.defineStored(f))
}

// defineStored adds the flags of a command that shows a stored game, and returns what runs it.
func (r *request) defineStored(f *flagSet) func(*env, []string) error {
	r.flags = f
	r.addDisplayFlags(f)
	return func(e *env, args []string) error {
		if err := r.check(); err != nil {
			return err
		}
		if len(args) == 1 {
			r.whose = args[0]
		}
		r.seed = e.newSeed()
		return e.play(r)
	}
}

func defineWho(f *flagSet) runner {
	var a account
	var asJSON bool
	a.add(f)
	f.toggle(&asJSON, "json", "print the games as JSON")
	return f.taking(0, 0, func(e *env, _ []string) error {
		data := e.openStore(a)
		if asJSON {
			return printListingJSON(e, data, lobby.Who(data))
		}
		return e.printListing(data, lobby.WhoText(data, isTerminal(e.stdout)))
	})
}

func defineGames(f *flagSet) runner {
	var a account
	var asJSON bool
	a.add(f)
	f.toggle(&asJSON, "json", "print the games as JSON")
	return f.taking(0, 0, func(e *env, _ []string) error {
		data := e.openStore(a)
		if asJSON {
			return printListingJSON(e, data, lobby.Shelf(data, games.All))
		}
		return e.printListing(data, lobby.ShelfText(data, games.All))
	})
}

func defineScores(f *flagSet) runner {
	var a account
	a.add(f)
	return f.taking(0, 1, func(e *env, args []string) error {
		kind, err := optionalGame(args)
		if err != nil {
			return err
		}
		kinds := games.All
		if kind != nil {
			kinds = game.Catalog{kind}
		}
		data := e.openStore(a)
		return e.printListing(data, lobby.ScoresText(data, kinds))
	})
}

// optionalGame returns the game that a command's one argument names, or nil if it has none.
func optionalGame(args []string) (*game.Kind, error) {
	if len(args) == 0 {
		return nil, nil
	}
	return games.All.Find(args[0])
}

// printListing prints what was read from the store, after any warnings that the reading gave.
func (e *env) printListing(data *store.Store, paragraphs []text.Paragraph) error {
	e.tellWarnings(data)
	out := prompt.NewOutput(e.stdout)
	repl.PrintParagraphs(out, paragraphs...)
	return ioFailure(out.Flush())
}

// printListingJSON is printListing for --json.
func printListingJSON[Listing any](e *env, data *store.Store, listing Listing) error {
	e.tellWarnings(data)
	return ioFailure(json.NewEncoder(e.stdout).Encode(listing))
}

func (e *env) tellWarnings(data *store.Store) {
	for _, message := range data.Warnings() {
		e.warning(message)
	}
}
