package risk

import (
	"bytes"
	"flag"
	"math"
	"os"
	"sync"
	"testing"

	"parlor/internal/testkit/longtest"
	"parlor/rules"
)

var train = flag.Int("train", 0, "learn from nothing for so many rounds, and rewrite weights.bin")

const (
	trainSeed rules.Seed = 1_000_000

	// A round has the same lessons on any number of cores.
	explorers       = 8
	explorerGames   = 64
	explorerLessons = 512 // in a round

	lessonHands  = 3  // played for a lesson
	lessonChecks = 64 // only checked to fit
	reviews      = 2  // old lessons that are learned again with each new one
)

var lessonBreadth = breadth{beam: 64, glanced: 300, judged: 3}

// TestTrain learns by value iteration: a board's risk is that of being stuck at once, and
// the discounted risk of the best boards that hands lead to.
func TestTrain(t *testing.T) {
	if *train == 0 {
		t.Skip("needs -train")
	}
	weights := learn(*train, func(round int, m *model) {
		if round%(*train/10+1) == 0 {
			t.Logf("round %d: %.0f pieces for each loss, with no lookahead", round, lifetime(m, noLookahead, 100, 1))
		}
	})
	if err := os.WriteFile("weights.bin", weights, 0o666); err != nil {
		t.Fatal(err)
	}
}

// learn has the student learn the last round's lessons while the explorers find the next.
func learn(rounds int, report func(round int, m *model)) []byte {
	random := rules.NewRand(trainSeed)
	s := newStudent(newPieces(), &random)
	var team [explorers]*explorer
	for i := range team {
		team[i] = newExplorer(s.pieces, trainSeed.Derive(i))
	}
	var past []lesson
	fresh := 0 // how many of those are yet to be learned
	for round := range rounds {
		m := newModel(s.pieces, s.weights())
		report(round, m)
		var found [explorers][]lesson
		var group sync.WaitGroup
		group.Go(func() { s.study(past, fresh, 1.01-float32(round)/float32(rounds), &random) })
		for i, e := range team {
			group.Go(func() { found[i] = e.explore(m) })
		}
		group.Wait()
		fresh = explorers * explorerLessons
		past = past[len(past)/(round+3)/2:] // the oldest rest on poorer play
		for i := range fresh {
			past = append(past, found[i%explorers][i/explorers])
		}
	}
	return s.weights()
}

// study learns the last lessons, and some older ones. Haste falls from 1 to 0 as training goes on.
func (s *student) study(lessons []lesson, fresh int, haste float32, random *rules.Rand) {
	const riskRate, glanceRate = 0.006, 0.004
	for _, l := range lessons[len(lessons)-fresh:] {
		s.learnRisk(l.board, l.risk, haste*riskRate)
		for range reviews {
			old := rules.Pick(random, lessons)
			s.learnRisk(old.board, old.risk, haste*riskRate)
		}
		for _, ending := range l.endings {
			if ending.board != 0 {
				s.learnGlance(ending.board, ending.danger, haste*glanceRate)
			}
		}
	}
}

// A lesson is a board with a sample of its risk, and two boards after it as the network judges them.
type lesson struct {
	board   Board
	risk    chance
	endings [2]step
}

// An explorer plays games whose hands lean towards trouble, since that is where a choice matters.
type explorer struct {
	search
	random rules.Rand
	games  [explorerGames]Board
	checks []sampleHand
}

func newExplorer(p *pieces, seed rules.Seed) *explorer {
	e := &explorer{random: rules.NewRand(seed)}
	for i := range e.games {
		e.games[i] = empty
	}
	for range 1000 {
		e.checks = append(e.checks, p.sampleHands(&e.random, lessonChecks, toCheck)...)
	}
	return e
}

func (e *explorer) explore(m *model) (lessons []lesson) {
	const handsPerGame = 200
	e.model = m
	for n := range explorerLessons {
		game := &e.games[n%explorerGames]
		l, next := e.try(*game)
		lessons = append(lessons, l)
		switch {
		case e.random.IntN(handsPerGame) == 0:
			*game = empty
		case next == 0 || chance(e.random.IntN(int(certain))) < l.risk:
			*game = rules.Pick(&e.random, e.games[:])
		default:
			*game = next
		}
	}
	return lessons
}

// try plays a few hands on a board. It also returns a board to go on from, or 0 if no hand fits.
func (e *explorer) try(b Board) (l lesson, next Board) {
	const lean = 0.8 // how strongly the game follows the hands that end badly
	checks := e.checks[e.random.IntN(len(e.checks)/lessonChecks)*lessonChecks:][:lessonChecks]
	l = lesson{board: b, risk: b.stuckShare(checks)}
	odds := 0.0
	for _, hand := range e.sampleHands(&e.random, lessonHands, toPlay) {
		endings := e.play(b, &hand, lessonBreadth)
		if len(endings) == 0 {
			continue
		}
		l.risk += hand.laterRisk(endings[0]) / lessonHands
		share := float64(hand.weight) * math.Pow(float64(chanceOf(endings[0].danger)), lean)
		odds += share
		if float64(e.random.IntN(1<<30))*odds > share*(1<<30) {
			continue
		}
		l.endings[0] = rules.Pick(&e.random, endings)
		l.endings[1] = rules.Pick(&e.random, e.steps)
		next = endings[0].board
	}
	if next != 0 {
		l.endings[1].danger = e.dangerOf(l.endings[1].board)
		// The network must also know the boards that it turns down.
		next = [...]Board{l.endings[0].board, l.endings[0].board, l.endings[1].board, next}[min(e.random.IntN(12), 3)]
	}
	return l, next
}

func TestTrainingLearnsAndRepeats(t *testing.T) {
	longtest.Only(t)
	var lives []float64
	weights := learn(4, func(_ int, m *model) { lives = append(lives, lifetime(m, noLookahead, 10, 1)) })
	if lives[3] < 3*lives[0] {
		t.Errorf("the pieces for each loss went %.0f", lives)
	}
	if !bytes.Equal(weights, learn(4, func(int, *model) {})) {
		t.Error("a second run learned other weights")
	}
}
