package hexapawn

import (
	"context"
	"fmt"
	"slices"
	"sync"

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

// A prover returns who wins a position.
type prover func(hexapawn.Position) (bot.Proof, error)

// newProver proves each position once, though it comes after one move and before the next.
// It may be called from several goroutines.
func newProver(ctx context.Context) prover {
	var mutex sync.Mutex
	proofs := map[hexapawn.Position]func() (bot.Proof, error){}
	return func(p hexapawn.Position) (bot.Proof, error) {
		mutex.Lock()
		if proofs[p] == nil {
			proofs[p] = sync.OnceValues(func() (bot.Proof, error) { return bot.Prove(ctx, p) })
		}
		proof := proofs[p]
		mutex.Unlock()
		return proof()
	}
}

// Review finds the moves that turned a won game into a lost one.
func (g *hexapawnGame) Review(ctx context.Context, scope game.Scope) (game.Review, error) {
	review := game.Review{Skipped: scope.Last(mostReviewed)}
	prove := newProver(ctx)
	judgements, err := game.JudgeAll(ctx, scope, func(ctx context.Context, n int) (judgement, error) {
		return judgeMove(ctx, n, g.After(n), prove)
	})
	if err != nil {
		return game.Review{}, err
	}
	for _, j := range judgements {
		review.Verdicts = append(review.Verdicts, j.Verdict)
	}
	summary, err := g.summarise(judgements, prove)
	review.Summary = text.Lines(summary...)
	return review, err
}

func (g *hexapawnGame) why(ctx context.Context, line string) (game.Verdict, error) {
	m, err := g.Suppose(line)
	if err != nil {
		return game.Verdict{}, err
	}
	j, err := judgeMove(ctx, g.At()+1, m, newProver(ctx))
	return j.Verdict, err
}

func judgeMove(ctx context.Context, n int, m moment, prove prover) (judgement, error) {
	after, err := prove(m.Position) // first, as another core is most likely on the one before
	if err != nil {
		return judgement{}, err
	}
	before, err := prove(m.Before)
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
		err = explainMistake(ctx, m, &v)
	default:
		v.Reason = "the bot cannot see far enough to tell whether " + played.String() + " threw a win away"
		v.Estimate = true
	}
	return judgement{Verdict: v, mover: mover, hadWin: before.Winner == mover || after.Winner == mover}, err
}

// explainMistake completes the verdict on a move that threw a win away.
func explainMistake(ctx context.Context, m moment, v *game.Verdict) error {
	missed, err := bot.ProveQuickest(ctx, m.Before)
	if err != nil {
		return err
	}
	allowed, err := bot.ProveQuickest(ctx, m.Position)
	if err != nil {
		return err
	}
	v.Better = missed.Move.String()
	v.BetterCells = cellsOf(m.Before, missed.Move)
	v.Reason = fmt.Sprintf("%s lets %s play %s, which %s; %s %s", v.Played, m.Position.Turn(),
		allowed.Move, describeWin(m.Position, allowed), missed.Move, describeWin(m.Before, missed))
	v.Cost = v.Move // each costs the game, but a later one leaves fewer chances to win it back
	return nil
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

func (g *hexapawnGame) summarise(judgements []judgement, prove prover) ([]string, error) {
	start := g.After(0).Position
	first, err := prove(start)
	if err != nil {
		return nil, err
	}
	last, err := prove(g.Position())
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
