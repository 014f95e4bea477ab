package sirtet

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/sirtet/bot"
	"parlor/internal/signs"
	"parlor/internal/text"
	"parlor/rules/sirtet"
)

const (
	// A review judges the last mostMoves moves. It judges fewer where they would pass
	// mostWork, each counting as the board's cells times the hand's pieces.
	mostMoves = 2000
	mostWork  = 1_000_000

	// muchLessRoom is the share of the room, in percent, that it is a mistake to lose.
	muchLessRoom = 25
	// handCost ranks a hand that is lost above any loss of room.
	handCost = 1000
)

// Review compares each placement with the bot's plan for the same hand.
func (g *sirtetGame) Review(ctx context.Context, scope game.Scope) (game.Review, error) {
	view := g.Position().View()
	workPerMove := view.Board.Area() * len(view.Hand)
	skipped := scope.Last(min(mostMoves, mostWork/workPerMove))
	summary, err := g.lastHand(ctx)
	if err != nil {
		return game.Review{}, err
	}
	verdicts, err := game.JudgeAll(ctx, scope, g.judge)
	return game.Review{Summary: summary, Verdicts: verdicts, Skipped: skipped}, err
}

// lastHand says whether the hand dealt last could have been placed, and how.
func (g *sirtetGame) lastHand(ctx context.Context) ([]text.Paragraph, error) {
	if g.isComplete() {
		return text.Lines("Every piece was placed."), nil
	}
	dealt := g.MovesMade() - g.MovesMade()%len(g.Position().View().Hand)
	plan, err := bot.PlanHand(ctx, g.After(dealt).Position.View())
	hand := fmt.Sprintf("The last hand, dealt for move %d,", dealt+1)
	switch {
	case plan.Complete && g.Over():
		hand += " could have been placed:"
	case plan.Complete:
		hand = fmt.Sprintf("The game is not lost. The hand dealt for move %d fits:", dealt+1)
	case plan.Hopeless:
		return text.Lines(hand + " could not be placed in any order."), err
	default:
		return text.Lines(hand + " seems impossible to place (an estimate)."), err
	}
	moves := text.Join(plan.Moves, ", ")
	return []text.Paragraph{text.CommaList(hand + " " + moves + ".")}, err
}

func (g *sirtetGame) why(ctx context.Context, line string) (game.Verdict, error) {
	m, err := g.Suppose(line)
	if err != nil {
		return game.Verdict{}, err
	}
	return judgeMove(ctx, g.At()+1, m)
}

func (g *sirtetGame) judge(ctx context.Context, n int) (game.Verdict, error) {
	return judgeMove(ctx, n, g.After(n))
}

func judgeMove(ctx context.Context, n int, moment game.Moment[sirtet.Position, sirtet.Move]) (game.Verdict, error) {
	view := moment.Before.View()
	played := *moment.Last
	verdict := game.Verdict{Move: n, Played: played.String(), PlayedCells: signs.Covered(view, played), Estimate: true}
	best, err := bot.PlanHand(ctx, view)
	switch {
	case err != nil:
		return game.Verdict{}, err
	case best.Hopeless:
		verdict.Reason = "by then no order of moves could place the whole hand"
		verdict.Estimate = false
		return verdict, nil
	case !best.Complete:
		verdict.Reason = "by then no way was found to place the whole hand"
		return verdict, nil
	case best.Moves[0] == played:
		verdict.Reason = agreement(played)
		return verdict, nil
	}

	// After the last piece of a hand, the position holds a hand that the player had not seen.
	rest := bot.Plan{Complete: true}
	if len(best.Moves) > 1 {
		rest, err = bot.PlanHand(ctx, moment.Position.View())
		if err != nil {
			return game.Verdict{}, err
		}
	}
	if rest.Complete {
		roomLeft := roomAfter(moment.Position, rest.Moves)
		bestRoom := roomAfter(moment.Before, best.Moves)
		verdict.Reason, verdict.Cost = compareRoom(played, roomLeft, bestRoom, best)
	} else {
		verdict.Reason = fmt.Sprintf("after %s %s; the whole hand fits with %s",
			played, stuck(moment.Position, rest), sequence(best.Moves))
		verdict.Cost = handCost
		verdict.Estimate = !rest.Hopeless
	}
	if verdict.Cost == 0 {
		return verdict, nil
	}
	// A hint looks further ahead than that plan, and to follow one is never a mistake.
	advice, err := bot.Advise(ctx, view)
	if advice.Move == played {
		verdict.Reason, verdict.Cost = agreement(played), 0
		return verdict, err
	}
	verdict.Better = best.Moves[0].String()
	verdict.BetterCells = signs.Covered(view, best.Moves[0])
	return verdict, err
}

func agreement(played sirtet.Move) string {
	return "the bot would have played " + played.String() + " too"
}

// stuck says why the rest of a hand cannot be placed.
func stuck(p sirtet.Position, rest bot.Plan) string {
	var held []int
	moves := p.Moves()
	for number, piece := range p.View().Hand {
		if piece.Used() {
			continue
		}
		if !slices.ContainsFunc(moves, func(m sirtet.Move) bool { return m.Piece == number }) {
			return fmt.Sprintf("there is no place for piece %d, %s", number, describe(piece))
		}
		held = append(held, number)
	}
	if rest.Hopeless {
		return "pieces " + text.List(held, "and") + " each fit, but not together"
	}
	return "no way was found to place pieces " + text.List(held, "and")
}

// compareRoom weighs the room that a placement leaves at the end of the hand against
// the room that the best plan leaves. The cost is the percentage lost, if that is much.
func compareRoom(played sirtet.Move, left, best room, plan bot.Plan) (reason string, cost int) {
	lost := 100 * (best.total() - left.total()) / max(best.total(), 1)
	switch {
	case lost <= 0:
		return played.String() + " leaves as much room as the bot's choice", 0
	case lost < muchLessRoom:
		const little = "%s leaves %d%% less room than the bot's %s, too little to be a mistake"
		return fmt.Sprintf(little, played, lost, plan.Moves[0]), 0
	}
	reason = fmt.Sprintf("%s leaves the next hand %d%% less room", played, lost)
	if piece, ok := left.largestLost(best); ok {
		reason += ", and no place for " + describe(piece)
	}
	if len(plan.Moves) > 1 {
		reason += "; the roomier way is " + sequence(plan.Moves)
	}
	return reason, lost
}

func roomAfter(p sirtet.Position, moves []sirtet.Move) room {
	for _, move := range moves {
		p, _ = p.Play(move) // a bot's moves are legal
	}
	return roomOn(p.View().Board)
}

func sequence(moves []sirtet.Move) string { return text.Join(moves, " then ") }
