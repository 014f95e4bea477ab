package repl

import (
	"context"

	"parlor/internal/play/session"
	"parlor/prompt"
)

// Watch prints each change of another's game, until that ends or ctx is cancelled.
// It returns the first error of any write.
func Watch(ctx context.Context, s *session.Session, opening session.Reply, options Options, out *prompt.Output) error {
	printer := newPrinter(options.Format, options.Codes)
	round := s.Round()
	for reply := opening; !reply.Stopped; reply = s.Follow(ctx) {
		printer.remarks(round, &reply, out)
		printer.answer(round, &reply, 0, out)
		if err := out.Flush(); err != nil {
			return err
		}
		if reply.Exit != session.Stay || round.Game().Over() {
			break
		}
	}
	printer.leave(round, out)
	return out.Flush()
}
