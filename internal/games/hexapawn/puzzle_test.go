package hexapawn

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/hexapawn/bot"
	"parlor/internal/lists"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

var (
	puzzleSeed  = flag.Uint64("puzzle-seed", 1, "where the sample of puzzles begins")
	puzzleCount = flag.Int("puzzles", 40, "how many puzzles of each level are sampled")
)

// A guesser who picks a capture whenever there is one must do about as well as one who picks any move.
func TestACaptureIsRightAsOftenAsAnyMove(t *testing.T) {
	longtest.Only(t)
	var byCapture, byAnyMove float64
	withCapture, answered := 0, 0
	for level := 1; level <= game.PuzzleLevels; level++ {
		random := rules.NewRand(rules.Seed(*puzzleSeed).Derive(level))
		for range *puzzleCount {
			p := generate(level, &random).Position()
			winning := bot.Winning(t.Context(), p)
			captures := lists.Filter(slices.Values(p.Moves()), isCapture(p))
			if len(captures) == 0 {
				continue
			}
			withCapture++
			right := len(lists.Filter(slices.Values(winning), isCapture(p)))
			answered += min(right, 1)
			byCapture += float64(right) / float64(len(captures))
			byAnyMove += float64(len(winning)) / float64(len(p.Moves()))
		}
	}
	t.Logf("%d have a capture, and in %d one wins", withCapture, answered)
	t.Logf("guessing a capture solves %.1f of them, and guessing any move %.1f", byCapture, byAnyMove)
	if byCapture > 1.25*byAnyMove || byCapture < 0.5*byAnyMove {
		t.Error("the captures give the answer away")
	}
}

func generate(level int, random *rules.Rand) hexapawnPuzzle {
	for {
		if position := proposePuzzle(level, random); position != "" {
			return rulestest.Must(openPuzzle(position)).(hexapawnPuzzle)
		}
	}
}

func TestTheDefenceHoldsOutLongest(t *testing.T) {
	random := rules.NewRand(1)
	for level := 1; level <= longtest.Size(2, game.PuzzleLevels); level++ {
		for range 5 {
			p := generate(level, &random)
			moves := 0
			for ruling := game.Undecided; ruling != game.Solved; ruling, _ = p.Judge() {
				if moves > 0 {
					p.Play(rulestest.Must(p.Seats()[p.Turn()].Player.Move(t.Context(), p.View())))
				}
				if err := p.Play(p.Answer().Better); err != nil {
					t.Fatal(err)
				}
				moves++
			}
			if want := puzzleLevels[level-1].moves; moves != want || p.winner() != p.solver {
				t.Errorf("a win in %d took %d moves: %q", want, moves, p.After(0).Position.Rows())
			}
		}
	}
}

func TestAWrongMoveIsShownItsRefutation(t *testing.T) {
	p := rulestest.Must(openPuzzle("Black\nBBB\nW..\n.WW"))
	p.Play("2 5")
	const want = "2 5 loses to 9 6, which leaves Black no move. Instead, 2 4 wins in 2 moves, and every other move loses"
	if ruling, verdict := p.Judge(); ruling != game.Missed || verdict.Reason != want {
		t.Errorf("the ruling is %d, because %q", ruling, verdict.Reason)
	}
}

func TestARefutationCanBePlayedToTheLoss(t *testing.T) {
	random := rules.NewRand(2)
	for range longtest.Size(3, 30) {
		p := generate(2, &random)
		for _, move := range p.Moves() {
			p.Seek(0)
			p.Play(move)
			ruling, verdict := p.Judge()
			if ruling != game.Missed {
				continue
			}
			line, _, _ := strings.Cut(strings.TrimPrefix(verdict.Reason, move), "Instead")
			for _, next := range regexp.MustCompile(`\d+ \d+`).FindAllString(line, -1) {
				if err := p.Play(next); err != nil {
					t.Fatalf("%s: %v", verdict.Reason, err)
				}
			}
			if !p.Over() || p.winner() == p.solver {
				t.Errorf("this is no loss: %s", verdict.Reason)
			}
		}
	}
}
