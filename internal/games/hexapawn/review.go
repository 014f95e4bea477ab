package hexapawn

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/bot"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

// mostReviewed bounds the work. No game from an opening position is longer.
const mostReviewed = 100

// A judgement is a verdict, and what the summary needs to know of its move.
type judgement struct {
	game.Verdict
	mover  hexapawn.Side
	hadWin bool // the mover is proven to have had a won game
}

func (j judgement) isUnproven() bool { return j.Estimate }

// Review finds the moves that turned a won game into a lost one.
func (g *hexapawnGame) Review(ctx context.Context, scope game.Scope) (game.Review, error) {
	review := game.Review{Skipped: scope.Last(mostReviewed)}
	judgements, err := game.JudgeAll(ctx, scope, g.judge)
	if err != nil {
		return game.Review{}, err
	}
	for _, j := range judgements {
		review.Verdicts = append(review.Verdicts, j.Verdict)
	}
	summary, err := g.summarise(ctx, judgements)
	review.Summary = text.Lines(summary...)
	return review, err
}

func (g *hexapawnGame) why(ctx context.Context, line string) (game.Verdict, error) {
	m, err := g.Suppose(line)
	if err != nil {
		return game.Verdict{}, err
	}
	j, err := judgeMove(ctx, g.At()+1, m)
	return j.Verdict, err
}

func (g *hexapawnGame) judge(ctx context.Context, n int) (judgement, error) {
	return judgeMove(ctx, n, g.After(n))
}

func judgeMove(ctx context.Context, n int, m game.Moment[hexapawn.Position, hexapawn.Move]) (judgement, error) {
	before, err := bot.Prove(ctx, m.Before)
	if err != nil {
		return judgement{}, err
	}
	after, err := bot.Prove(ctx, m.Position)
	if err != nil {
		return judgement{}, err
	}
	mover := m.Before.Turn()
	other := m.Position.Turn()
	played := *m.Last
	v := game.Verdict{Move: n, Played: played.String(), PlayedCells: cellsOf(m.Before, played)}
	switch {
	case m.Over():
		v.Reason = played.String() + " wins the game"
	case after.Winner == mover || before.Move == played:
		v.Reason = played.String() + " keeps the win, whatever " + other.String() + " does"
	case before.Winner == other:
		v.Reason = "the game was already lost: " + other.String() + " has a winning answer to every move"
	case before.Winner == mover && after.Winner == other:
		v.Better = before.Move.String()
		v.BetterCells = cellsOf(m.Before, before.Move)
		v.Reason = fmt.Sprintf("%s lets %s play %s, which %s; %s %s",
			played, other, after.Move, describeWin(m.Position, after), before.Move, describeWin(m.Before, before))
		v.Cost = n // each costs the game, but a later one leaves fewer chances to win it back
	default:
		v.Reason = "the bot cannot see far enough to tell whether " + played.String() + " threw a win away"
		v.Estimate = true
	}
	return judgement{Verdict: v, mover: mover, hadWin: before.Winner == mover || after.Winner == mover}, nil
}

func cellsOf(p hexapawn.Position, m hexapawn.Move) []rules.Cell {
	return []rules.Cell{p.Cell(m.From), p.Cell(m.To)}
}

// describeWin says what the winning move of a proof does.
func describeWin(p hexapawn.Position, proof bot.Proof) string {
	after, _ := p.Play(proof.Move) // a bot's moves are legal
	loser := after.Turn()
	wins := "wins against any defence"
	if proof.Moves > 0 {
		wins = "wins in " + text.Count(proof.Moves, "move")
	}
	_, ending := after.Winner()
	switch {
	case ending == hexapawn.FarRow:
		return "reaches the far row"
	case ending == hexapawn.NoPawn:
		return "takes the last pawn"
	case ending == hexapawn.NoMove:
		return "leaves " + loser.String() + " no move"
	case p.At(p.Cell(proof.Move.To)) == loser:
		return fmt.Sprintf("takes the pawn on %d and %s", proof.Move.To, wins)
	case proof.Runner:
		return "runs a pawn that nothing can stop and " + wins
	case len(after.Moves()) == 1:
		return fmt.Sprintf("forces %s and %s", after.Moves()[0], wins)
	}
	return wins
}

func (g *hexapawnGame) summarise(ctx context.Context, judgements []judgement) ([]string, error) {
	start := g.After(0).Position
	first, err := bot.Prove(ctx, start)
	if err != nil {
		return nil, err
	}
	last, err := bot.Prove(ctx, g.Position())
	if err != nil {
		return nil, err
	}

	var lines []string
	opening, _ := hexapawn.New(start.Size()) // the size of a position is a legal one
	if start == opening && first.Winner != hexapawn.Nobody {
		loser := first.Winner.Other()
		lines = append(lines, fmt.Sprintf("On %s, %s cannot win against best play.", start.Size(), loser))
	}
	for _, side := range [...]hexapawn.Side{hexapawn.White, hexapawn.Black} {
		own := lists.Filter(slices.Values(judgements), func(j judgement) bool { return j.mover == side })
		if len(own) > 0 {
			lines = append(lines, side.String()+" "+g.describeChances(own, last.Winner == side)+".")
		}
	}
	unproven := len(lists.Filter(slices.Values(judgements), judgement.isUnproven))
	if unproven > 0 {
		lines = append(lines, "The bot has no proof for "+text.Count(unproven, "move")+", and names no mistake there.")
	}
	return lines, nil
}

// describeChances says whether the side that made some moves ever had a won game.
func (g *hexapawnGame) describeChances(own []judgement, winning bool) string {
	won := slices.IndexFunc(own, func(j judgement) bool { return j.hadWin })
	thrown := len(lists.Filter(slices.Values(own), judgement.Mistake))
	switch {
	case winning && g.Now().Resigned && g.winner() != own[0].mover:
		return "resigned a won game"
	case thrown > 0:
		return fmt.Sprintf("had a won game at move %d, and threw away %s", own[won].Move, text.Count(thrown, "win"))
	case won >= 0:
		return fmt.Sprintf("had a won game at move %d", own[won].Move)
	case winning:
		return "has a won game now"
	case slices.ContainsFunc(own, judgement.isUnproven):
		return "never had a win that the bot can prove"
	}
	return "never had a won game"
}
