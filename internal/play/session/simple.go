package session

// This file has the commands that only look at the game, or leave it.

import (
	"context"
	"errors"

	"parlor/internal/text"
)

// Rules is the command that says how the game is played.
func Rules(_ context.Context, s *Session, _ Args) (Reply, error) {
	return Say(text.Prose(s.round.kind.Rules)), nil
}

// Board is the command that draws the position again.
func Board(_ context.Context, s *Session, _ Args) (Reply, error) {
	var reply Reply
	reply.Picture = s.round.CurrentPicture()
	return reply, nil
}

// Moves is the command that lists the legal moves.
func Moves(_ context.Context, s *Session, _ Args) (Reply, error) {
	return Reply{Moves: s.round.game.Moves()}, nil
}

// Screen is the command that goes on in full screen.
func Screen(_ context.Context, s *Session, _ Args) (Reply, error) {
	if !s.config.Terminal {
		return Reply{}, errors.New("the full screen needs a terminal, and cannot be recorded")
	}
	return Reply{Exit: ToScreen}, nil
}

// AtPrompt reports whether a person sees the game at the prompt.
func AtPrompt(s *Session) bool { return s.Window.Size != nil && !s.Window.FullScreen }

// InFullScreen reports whether a person sees it in full screen.
func InFullScreen(s *Session) bool { return s.Window.FullScreen }

// Leave returns the command that takes an exit.
func Leave(exit Exit) Action {
	return func(context.Context, *Session, Args) (Reply, error) { return Reply{Exit: exit}, nil }
}
