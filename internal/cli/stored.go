package cli

// This file runs the commands that the menu has too.

import (
	"context"
	"encoding/json"

	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/store"
	"parlor/internal/ui/repl"
	"parlor/prompt"
)

// playCommands returns those of the table of commands that can follow parlor.
func playCommands() []command {
	var all []command
	for _, c := range commands.All() {
		if o := c.Outside; o != nil && !o.MenuOnly {
			define := func(f *flagSet) runner { return definePlayCommand(f, o) }
			all = append(all, command{name: c.Name, args: o.Args, summary: o.Help, example: o.Example, define: define})
		}
	}
	return all
}

func definePlayCommand(f *flagSet, outside *commands.Outside) runner {
	r := &request{flags: f}
	f.add(outside.Flags)
	if outside.Plays {
		r.addDisplayFlags(f)
	} else {
		r.accountFlags.add(f)
	}
	if outside.HasJSON {
		f.toggle(&r.json, "json", "print the list as JSON")
	}
	return func(e *env, args []string) error {
		if err := f.parse(args); err != nil {
			return err
		}
		if err := e.choose(r, f.Args(), outside.Choose); err != nil {
			return err
		}
		if r.choice.Report != nil {
			return e.printReport(r)
		}
		return e.play(r)
	}
}

// printReport prints what was read from the store, after any warnings that the reading gave.
func (e *env) printReport(r *request) error {
	a := e.account(r.accountFlags, true)
	defer a.Store.Close()
	a.Terminal = isTerminal(e.stdout) && !r.json
	a.BeginWork = func() account.Work { // Ctrl-C simply ends the run, and what is done is kept
		return account.Work{Context: context.Background(), Progress: e.newBar().show, End: func() {}}
	}
	report := r.choice.Report(a)
	if err := a.Store.Unreadable(); err != nil {
		return err // rather than an empty list, which would be untrue
	}
	e.tellWarnings(a.Store)
	if r.json {
		return ioFailure(json.NewEncoder(e.stdout).Encode(report))
	}
	out := prompt.NewOutput(e.stdout)
	repl.PrintParagraphs(out, report.Text()...)
	return ioFailure(out.Flush())
}

func (e *env) tellWarnings(data *store.Store) {
	for _, message := range data.Warnings() {
		e.warning(message)
	}
}
