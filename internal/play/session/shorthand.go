package session

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"parlor/rules"
)

// isSyntax reports whether err is a refusal of the form of a line.
func isSyntax(err error) bool {
	refusal, ok := errors.AsType[*rules.Refusal](err)
	return ok && refusal.Code == rules.Syntax
}

// readShorthand takes a line that was a syntax error for what it can only mean. If it
// means nothing, the first refusal stands.
func readShorthand(ctx context.Context, s *Session, line string, refusal error) (Reply, error) {
	plain := width.Fold.String(line)
	if strings.EqualFold(plain, "q") {
		plain = "quit"
	}
	if plain != line {
		reply, err := s.carryOut(ctx, plain)
		if !isSyntax(err) {
			return reply, err
		}
	}

	round := s.round
	_, _, isCommand := s.findCommand(plain)
	if isCommand || round.features.Shorthand == nil {
		return Reply{}, refusal
	}
	lines, err := round.features.Shorthand(plain)
	if err != nil {
		return Reply{}, err
	}
	if len(lines) == 0 {
		return Reply{}, refusal
	}
	reply, err := round.playSeveral(lines)
	if isSyntax(err) {
		return Reply{}, refusal
	}
	return reply, err
}

// playSeveral carries out the moves of one line. It returns an error only if the
// first is refused: a move stands once it is made, or a later refusal could tell
// what it would uncover.
func (r *Round) playSeveral(lines []string) (Reply, error) {
	var reply Reply
	if err := r.playTyped(lines[0], &reply); err != nil {
		return Reply{}, err
	}
	for _, line := range lines[1:] {
		if r.game.Over() {
			break
		}
		if err := r.playTyped(line, &reply); err != nil {
			reply.Note("The line stops at " + line + ": " + Refuse(err).Refusal.Message)
			break
		}
	}
	reply.Notes = slices.Compact(reply.Notes) // such as that of a rival who is skipped at each move
	return reply, nil
}
