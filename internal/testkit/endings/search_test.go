//go:build unix

package endings

// This file finds the moves that lead to each ending.

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/testkit/rulestest"
)

// An ending is how a game went for its first seat.
type ending string

const (
	won          ending = "won"
	lost         ending = "lost"
	drawn        ending = "drawn"
	resigned     ending = "resigned"
	limitReached ending = "limit"
)

// A play is one game, from its start to an ending.
type play struct {
	variant string
	args    []string // the command line that deals it
	moves   []move   // those of people and programs; a bot makes its own
	length  int      // counts every move
	ending  ending
	result  string
	share   string // how the line to paste begins, in a daily game
	opening string // the move that is made for a program

	isBare, hasReview, canSave bool
	isSecondTry                bool
}

type move struct {
	seat int
	line string
}

// lines returns the moves of some seats, as they are typed.
func (p play) lines(isSeat func(int) bool) (lines []string) {
	for _, move := range p.moves {
		if isSeat(move.seat) {
			lines = append(lines, move.line)
		}
	}
	return lines
}

func anySeat(int) bool        { return true }
func firstSeat(seat int) bool { return seat == 0 }
func otherSeat(seat int) bool { return seat != 0 }

func reaches(plays []play, want ending) bool {
	return slices.ContainsFunc(plays, func(p play) bool { return p.ending == want })
}

// A style chooses the move of the player in turn.
type style func(t *testing.T, g game.Game) string

func byHint(t *testing.T, g game.Game) string {
	return rulestest.Must(g.Hint(t.Context())).Move
}

func byChance(seed int) style {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	return func(_ *testing.T, g game.Game) string {
		if opening := benchOf(g).Opening; opening != "" && g.At() == 0 {
			return opening
		}
		moves := g.View().Moves()
		return moves[random.IntN(len(moves))]
	}
}

// resigning gives up after the first seat's first move.
func resigning() style {
	hasMoved := false
	return func(t *testing.T, g game.Game) string {
		if g.Turn() == 0 && hasMoved {
			return save.Resignation
		}
		hasMoved = true
		return byChance(0)(t, g)
	}
}

// hintedDeals is how many deals are played by hints, which take far longer than chance.
const hintedDeals = 2

// search returns a play for each ending that it comes to in so many tries. deal
// begins the game of a try, and returns the command line that does the same.
func search(t *testing.T, tries int, deal func(try int) (game.Game, []string)) (plays []play) {
	try := func(n int, choose style) {
		g, args := deal(n)
		p, ended := playOut(t, g, choose)
		if ended && !reaches(plays, p.ending) {
			p.args = args
			plays = append(plays, p)
		}
	}
	try(0, resigning())
	for n := range tries {
		try(n, byChance(n))
	}
	for n := range min(tries, hintedDeals) {
		if !reaches(plays, won) && !reaches(plays, limitReached) {
			try(n, byHint)
		}
	}
	return plays
}

// rarest returns the play that a search came to last.
func rarest(plays []play) play { return plays[len(plays)-1] }

// longestPlay stops a game that good play would never end.
const longestPlay = 120

func playOut(t *testing.T, g game.Game, choose style) (p play, ended bool) {
	for !g.Over() {
		if g.At() == longestPlay {
			return play{}, false
		}
		var line string
		if bot := g.Seats()[g.Turn()].Player; bot != nil {
			line = rulestest.Must(bot.Move(t.Context(), g.View()))
		} else {
			line = choose(t, g)
			p.moves = append(p.moves, move{g.Turn(), line})
		}
		line, _, _ = strings.Cut(line, " #") // a listed move may have a comment
		if err := makeMove(g, line); err != nil {
			t.Fatalf("move %d, %q: %v", g.At()+1, line, err)
		}
	}
	p.length = g.At()
	p.ending = endingOf(g)
	p.result = g.Outcome().Result
	p.opening = benchOf(g).Opening
	p.isBare = g.Features().Bare != nil
	p.hasReview = g.Features().Review != nil
	p.canSave = true
	return p, true
}

func makeMove(g game.Game, line string) error {
	if line == save.Resignation {
		return g.Resign()
	}
	return g.Play(line)
}

func endingOf(g game.Game) ending {
	outcome := g.Outcome()
	isCompleted := benchOf(g).Completed
	switch {
	case g.Move(g.At()) == save.Resignation:
		return resigned
	case isCompleted != nil && isCompleted():
		return limitReached
	case game.IsSolo(g) && outcome.Won:
		return won
	case game.IsSolo(g):
		return lost
	}
	lead := outcome.Standings[0] - slices.Max(outcome.Standings[1:])
	switch {
	case lead > 0:
		return won
	case lead < 0:
		return lost
	}
	return drawn
}

func benchOf(g game.Game) game.Bench {
	if bench := g.Features().Bench; bench != nil {
		return bench(game.Terms{})
	}
	return game.Bench{}
}

// endingsOf returns the endings that a game can have. Nothing declares a draw, so that is searched for.
func endingsOf(t *testing.T, kind *game.Kind) []ending {
	endings := []ending{lost, resigned}
	if !kind.Endless {
		endings = append(endings, won)
	}
	small := smallGame(kind)
	if benchOf(rulestest.Must(small.begin(0))).Completed != nil {
		endings = append(endings, limitReached)
	}
	if isForSeveral(kind) && reaches(small.seating(ada, bob).plays(t), drawn) {
		endings = append(endings, drawn)
	}
	return endings
}
