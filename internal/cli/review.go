package cli

import (
	"context"
	"strings"

	"github.com/kballard/go-shellquote"

	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/ui/repl"
	"parlor/prompt"
	"parlor/render"
)

func defineReview(f *flagSet) runner {
	var asJSON bool
	var color colorFlags
	f.toggle(&asJSON, "json", "print the game's JSON object, with every mistake under review")
	color.add(f)
	return f.taking(1, 2, func(e *env, args []string) error {
		format := repl.Text
		if asJSON {
			format = repl.JSON
		}
		line := "review " + strings.Join(args[1:], "")
		return e.reviewFile(args[0], line, format, color.output(e))
	})
}

// reviewFile loads a saved game, and prints the reply to a line of review.
func (e *env) reviewFile(name, line string, format repl.Format, out *prompt.Output) error {
	s, _, err := commands.Open(opener.Opener{Account: e.plainAccount()}, opener.Load{File: name})
	if err != nil {
		return err
	}
	s.ShellReview = "parlor review " + render.Escape(shellquote.Join(name))
	s.Progress = e.newBar().show
	return e.interruptibly(func(ctx context.Context) error {
		reply := s.Handle(ctx, line)
		if reply.Refusal != nil {
			return reply.Refusal
		}
		repl.Print(s.Round(), reply, format, out)
		return ioFailure(out.Flush())
	})
}
