package penguins

import (
	"cmp"
	"context"
	"fmt"

	"parlor/internal/games/penguins/bot"
	"parlor/render"
	"parlor/rules"
	"parlor/rules/penguins"
)

const plentyOfFish = 60 // more in a penguin's reach need not be counted

// A line is a move and how the bot would go on from it.
type line struct {
	moves     []penguins.Move
	positions []penguins.Position // before each move, and after the last
}

// follow plays two rounds from a move, since it often takes two moves to shut a
// penguin in.
func follow(ctx context.Context, p penguins.Position, move penguins.Move) (line, error) {
	const mostMoves = 6
	l := line{positions: []penguins.Position{p}}
	for {
		p, _ = p.Play(move) // it was played, or is the bot's
		l.moves = append(l.moves, move)
		l.positions = append(l.positions, p)
		if p.Over() || len(l.moves) == min(2*p.Players(), mostMoves) {
			return l, nil
		}
		choice, err := bot.Reply(ctx, p)
		if err != nil {
			return line{}, err
		}
		move = choice.Move
	}
}

// findCause gives the plainest cause of a mistake that it can find. In that, "it" is the move played.
func findCause(ctx context.Context, p penguins.Position, move penguins.Move, c bot.Comparison) (string, error) {
	played, err := follow(ctx, p, move)
	if err != nil {
		return "", err
	}
	best, err := follow(ctx, p, c.Best)
	if err != nil {
		return "", err
	}
	return cmp.Or(shutIn(played, best), missedTrap(played, best), lostIce(played, best, c.Alone)), nil
}

func fishLost(c bot.Comparison) string {
	if c.Exact {
		return fmt.Sprint(c.Loss, " fish")
	}
	return fmt.Sprint("about ", c.Loss, " fish")
}

// shutIn describes a penguin of the mover's that only the played line shuts in.
func shutIn(played, best line) string {
	mover := played.positions[0].Turn()
	t, ok := findTrap(played, best, mover)
	if !ok {
		return ""
	}
	penguin := "the penguin at " + played.positions[1].Penguins(mover)[t.penguin].String()
	closer := played.positions[t.move].Turn()
	switch {
	case t.move == 0:
		return fmt.Sprintf("it shuts in %s %s", penguin, t.left())
	case t.move < played.positions[0].Players() && closer != mover:
		return fmt.Sprintf("it lets %s play %s and shut in %s %s",
			render.PenguinLetter(closer), played.moves[t.move], penguin, t.left())
	case played.positions[1].Turn() != mover:
		return fmt.Sprintf("it lets %s be shut in, starting with %s's %s",
			penguin, letterInTurn(played.positions[1]), played.moves[1])
	}
	return ""
}

// missedTrap describes a rival's penguin that only the best line shuts in.
func missedTrap(played, best line) string {
	p := best.positions[0]
	for id := penguins.ID(1); int(id) <= p.Players(); id++ {
		if id == p.Turn() {
			continue
		}
		t, ok := findTrap(best, played, id)
		if !ok || best.positions[t.move].Turn() != p.Turn() {
			continue
		}
		penguin := fmt.Sprintf("%s's penguin at %s", render.PenguinLetter(id), p.Penguins(id)[t.penguin])
		if t.move == 0 {
			return fmt.Sprintf("%s would shut in %s %s", best.moves[0], penguin, t.left())
		}
		return fmt.Sprintf("%s would start to shut in %s", best.moves[0], penguin)
	}
	return ""
}

// lostIce describes a mistake that shuts no penguin in.
func lostIce(played, best line, alone bool) string {
	p := played.positions[0]
	move, better := played.moves[0], best.moves[0]
	kept, could := played.land(1), best.land(1)
	eaten, offered := p.At(move.To).Fish(), p.At(better.To).Fish()
	cut := could + offered - kept - eaten
	switch {
	case alone && cut >= leastMistake:
		return fmt.Sprintf("it cuts off %d fish that %s keeps in reach", cut, better)
	case alone || played.positions[1].Over() || played.positions[1].Turn() == p.Turn():
		return fmt.Sprintf("every route from %s leaves more fish behind than the one that starts %s", move.To, better)
	case could >= kept+leastMistake:
		return fmt.Sprintf("it leaves %d fish closest to %s, where %s leaves %d", kept, letterInTurn(p), better, could)
	}
	rival := letterInTurn(played.positions[1])
	reply := played.moves[1]
	kept, could = played.land(2), best.land(2)
	switch {
	case reply.To == better.To:
		return fmt.Sprintf("it lets %s get to %s first", rival, reply.To)
	case could >= kept+leastMistake:
		return fmt.Sprintf("%s can answer %s, leaving %d fish closest to %s, where %s keeps %d",
			rival, reply, kept, letterInTurn(p), better, could)
	case offered > eaten:
		return fmt.Sprintf("it eats %d fish where %s eats %d", eaten, better, offered)
	}
	return fmt.Sprintf("it gives %s a strong answer, %s", rival, reply)
}

func letterInTurn(p penguins.Position) string { return render.PenguinLetter(p.Turn()) }

// land returns the fish closest to the line's first mover, after some of its moves.
func (l line) land(moves int) int {
	return bot.Land(l.positions[min(moves, len(l.moves))])[l.positions[0].Turn()-1]
}

// eaten returns what one of a player's penguins eats in the line's first moves.
func (l line) eaten(id penguins.ID, penguin, moves int) (fish int) {
	for i, m := range l.moves[:moves] {
		if l.positions[i+1].Penguins(id)[penguin] == m.To {
			fish += l.positions[i].At(m.To).Fish()
		}
	}
	return fish
}

// A trap is the point in a line at which a penguin is shut in.
type trap struct {
	move, penguin int // indexes in the line and among the player's penguins
	fish          int // still in its reach
}

func (t trap) left() string {
	if t.fish == 0 {
		return "with no move"
	}
	return fmt.Sprintf("with only %d fish", t.fish)
}

// findTrap returns the first move of a line that leaves a player's penguin under a
// third of the fish that it eats or can still reach in another line.
func findTrap(l, other line, id penguins.ID) (trap, bool) {
	end := other.positions[len(other.moves)]
	for penguin, cell := range end.Penguins(id)[:len(l.positions[1].Penguins(id))] {
		free := other.eaten(id, penguin, len(other.moves)) + reach(end, cell)
		for move, p := range l.positions[1:] {
			fish := reach(p, p.Penguins(id)[penguin])
			stillFree := free - l.eaten(id, penguin, move+1)
			if 3*fish+leastMistake < stillFree {
				return trap{move, penguin, fish}, true
			}
		}
	}
	return trap{}, false
}

// reach counts the fish on the floes that are joined to a penguin, up to plenty.
func reach(p penguins.Position, penguin rules.Cell) (fish int) {
	for floe := range (sea{p.Size(), p.At}).joinedTo(penguin) {
		fish += p.At(floe).Fish()
		if fish >= plentyOfFish {
			break
		}
	}
	return fish
}
