package session

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/text"
)

// Undo is the command that takes turns back.
func Undo(_ context.Context, s *Session, args Args) (Reply, error) {
	round := s.round
	turns, err := args.count("undo")
	if err != nil {
		return Reply{}, err
	}
	from := round.game.At()
	to := round.turnsBack(turns)
	if to == from {
		return Reply{}, NothingToUndo.Refuse("there is no move of yours to take back.")
	}
	if err := round.Seek(to); err != nil {
		return Reply{}, err
	}
	var reply Reply
	reply.Redraw = true
	reply.Note("Took back " + movesBetween(round.game, to, from) + ".")
	reply.Note(round.Ranking.Unrank("it used undo")...)
	return reply, nil
}

// CanUndo reports whether some person has made a move that undo would take back.
func (r *Round) CanUndo() bool { return r.turnsBack(1) < r.game.At() }

// turnsBack returns the position before so many moves of people, or before all that there are.
func (r *Round) turnsBack(turns int) int {
	position := r.game.At()
	for n := position - 1; n >= 0 && turns > 0; n-- {
		if r.movers[n].isPerson {
			position = n
			turns--
		}
	}
	return position
}

// Redo is the command that plays a turn again.
func Redo(_ context.Context, s *Session, _ Args) (Reply, error) {
	round := s.round
	from := round.game.At()
	to := round.game.Len()
	if from == to {
		return Reply{}, NothingToRedo.Refuse("there is no undone move to play again; redo follows undo.")
	}
	// It stops before the next move of a person's, if there is one.
	next := slices.IndexFunc(round.movers[from+1:], func(m mover) bool { return m.isPerson })
	if next >= 0 {
		to = from + 1 + next
	}
	if err := round.Seek(to); err != nil {
		return Reply{}, err
	}
	var reply Reply
	reply.Redraw = true
	reply.Note("Played " + movesBetween(round.game, from, to) + " again.")
	return reply, nil
}

// movesBetween names the moves from one position to a later one.
func movesBetween(g game.Game, from, to int) string {
	if to-from > 3 {
		return fmt.Sprintf("%s and %d more moves", g.Move(from+1), to-from-1)
	}
	var moves []string
	for n := from + 1; n <= to; n++ {
		moves = append(moves, g.Move(n))
	}
	return text.List(moves, "and")
}

// History is the command that lists the moves.
func History(_ context.Context, s *Session, _ Args) (Reply, error) {
	g := s.round.game
	if g.At() == 0 {
		return Say(text.Line("No moves yet.")), nil
	}
	var rows []text.Paragraph
	for n := 1; n <= g.At(); n++ {
		rows = append(rows, text.Row(fmt.Sprintf("%3d. ", n), g.Move(n)))
	}
	return Say(rows...), nil
}

// View is the command that draws an earlier position.
func View(_ context.Context, s *Session, args Args) (Reply, error) {
	round := s.round
	n, err := args.Number("view", 0, round.game.At())
	if err != nil {
		return Reply{}, err
	}
	round.lookedBack = n < round.game.At()
	reply := Say(text.Line(Caption(round.game, n) + ":"))
	reply.Picture = round.PromptPicture(n)
	return reply, nil
}

// Caption says which position the one after move n is.
func Caption(g game.Game, n int) string {
	if n == 0 {
		return "At the start"
	}
	return fmt.Sprintf("After move %d of %d (%s)", n, g.At(), g.Move(n))
}
