//go:build linux && host

package e2e

// This file lists what BenchmarkFeatures times. ways_bench_test.go has the ways of calling it.

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

var benchSeed = flag.Int("seed", 1, "deals the games of BenchmarkFeatures, and the tests of BenchmarkLanguages")

// A feature is one visit: a command line, and the lines that are typed at it.
type feature struct {
	name  string
	words string
	lines []string
	// stored returns the games that the data folder holds beforehand. It may be nil.
	stored func(testing.TB) []playedGame
	// inShell says that it is a command of the shell alone. Its words may hold {dir}, a scratch folder.
	inShell bool
}

type playedGame struct {
	words string
	moves []string
}

// A board is a game at one size, and the players that make its moves beforehand.
type board struct {
	name, words string
	moves       int
	isDuel      bool
}

var boards = []board{
	{name: "sirtet/small", words: "sirtet", moves: 30},
	{name: "sirtet/large", words: "sirtet --size 32x32 --hand 9", moves: 30},
	{name: "hexapawn/small", words: "hexapawn --size 4x4", moves: 100, isDuel: true},
	{name: "hexapawn/large", words: "hexapawn --size 8x8", moves: 100, isDuel: true},
	{name: "mines/small", words: "mines", moves: 30},
	{name: "mines/large", words: "mines --size 100x100 --mines 1500", moves: 3000},
	{name: "penguins/small", words: "penguins", moves: 100, isDuel: true},
	{name: "penguins/large", words: "penguins --size 30x30", moves: 200, isDuel: true},
	{name: "tetris/small", words: "tetris", moves: 30},
	{name: "tetris/large", words: "tetris --randomizer uniform", moves: 3000},
	{name: "frogger/small", words: "frogger", moves: 10},
	{name: "frogger/large", words: "frogger --level 10", moves: 100},
}

// play returns a game of this build's moves, for both builds to replay.
func (b board) play(t testing.TB, seed int) playedGame {
	words := fmt.Sprintf("%s --seed %d", b.words, seed)
	var played answer
	if b.isDuel {
		played, _ = launch(t, strings.Fields(words+" --players easy,easy")...).read()
		words += " --players ada,bob"
	} else {
		played, _ = converse(t, strings.Fields(words)...).say(fmt.Sprint("auto ", b.moves))
	}
	return playedGame{words: words, moves: played.Played[:min(len(played.Played), b.moves)]}
}

// once plays its games only if a benchmark needs them.
func once(play func(testing.TB) []playedGame) func(testing.TB) []playedGame {
	var games []playedGame
	return func(t testing.TB) []playedGame {
		if games == nil {
			games = play(t)
		}
		return games
	}
}

func (b board) features() []feature {
	whole := once(func(t testing.TB) []playedGame { return []playedGame{b.play(t, *benchSeed)} })
	upTo := func(end func(moves int) int) func(testing.TB) []playedGame {
		return func(t testing.TB) []playedGame {
			game := whole(t)[0]
			return []playedGame{{words: game.words, moves: game.moves[:end(len(game.moves))]}}
		}
	}
	midway := upTo(func(moves int) int { return moves / 2 })
	unfinished := upTo(func(moves int) int { return moves - 1 })
	fresh := fmt.Sprintf("%s --seed %d", b.words, *benchSeed)
	auto := b.moves
	if b.isDuel {
		fresh += " --players ada,bob"
	}
	if strings.HasPrefix(b.name, "penguins") {
		auto = 5 // each move has the same budget
	}
	return []feature{
		{name: "moves/" + b.name, words: "resume", lines: []string{"undo", "redo", "undo", "redo"}, stored: unfinished},
		{name: "hint/" + b.name, words: "resume", lines: []string{"hint"}, stored: midway},
		{name: "auto/" + b.name, words: fresh, lines: []string{fmt.Sprint("auto ", auto)}},
		{name: "review/" + b.name, words: "resume", lines: []string{"review"}, stored: unfinished},
	}
}

// finished returns games that are played to their ends.
func finished(b board, count int) func(testing.TB) []playedGame {
	return once(func(t testing.TB) (games []playedGame) {
		for n := range count {
			games = append(games, b.play(t, *benchSeed+n))
		}
		return games
	})
}

func allFeatures() []feature {
	var all []feature
	for _, b := range boards {
		all = append(all, b.features()...)
	}
	for _, b := range []board{
		{name: "hexapawn", words: "hexapawn --size 6x6", moves: 1000, isDuel: true},
		{name: "penguins", words: "penguins", moves: 1000, isDuel: true},
	} {
		all = append(all, feature{name: "puzzle/" + b.name + "/large", words: "puzzle " + b.name, stored: finished(b, 20)})
	}
	for _, game := range []string{"sirtet", "hexapawn", "mines", "penguins"} {
		all = append(all, feature{name: "puzzle/" + game + "/small", words: "puzzle " + game})
	}
	duel := board{words: "hexapawn", moves: 1000, isDuel: true}
	for size, games := range map[string]int{"small": 2, "large": 100} {
		stored := finished(duel, games)
		all = append(all,
			feature{name: "lists/" + size, words: "mines", lines: []string{"games", "scores", "who"}, stored: stored},
			feature{name: "daily/" + size, words: "daily sirtet", stored: stored},
		)
	}
	seed := fmt.Sprint(" --seed ", *benchSeed)
	for name, words := range map[string]string{
		"assign/small": "assign hexapawn {dir}/hw" + seed,
		"assign/large": "assign penguins {dir}/hw" + seed,
		"bench/small":  "bench mines --games 100" + seed,
		"bench/large":  "bench mines --mode expert --games 100" + seed,
		"check/small":  "check {dir}/small",
		"check/large":  "check {dir}/large",
		"match/small":  "match --boards 1 --size 4x4 {parlor} {dir}/rival/parlor" + seed,
		"match/large":  "match --boards 40 --size 4x4 {parlor} {dir}/rival/parlor" + seed,
	} {
		all = append(all, feature{name: name, words: words, inShell: true})
	}
	slices.SortFunc(all, func(a, b feature) int { return strings.Compare(a.name, b.name) })
	return all
}

// A parlorBuild is a program to time, with the name under which it is a guest.
type parlorBuild struct{ path, guest string }

func builds() []parlorBuild {
	if *against == "" {
		return []parlorBuild{{parlor, "ada"}}
	}
	return []parlorBuild{{parlor, "ada"}, {*against, "bob"}}
}

// prepare returns a data folder in which a build has played the feature's games.
func (f feature) prepare(t testing.TB, p parlorBuild) string {
	data := t.TempDir()
	if f.stored == nil {
		return data
	}
	for _, game := range f.stored(t) {
		words := append(strings.Fields(game.words), "--quiet", "--strict", "--data", data, "--name", "ada")
		output(t, exec.Command(p.path, words...), strings.Join(game.moves, "\n")+"\n")
	}
	return data
}

// BenchmarkFeatures times each feature in each way of calling it, from the start of the
// visit to its last answer. With -against, the two builds take turns on the same games.
func BenchmarkFeatures(b *testing.B) {
	server := newGuestServer(b)
	for _, f := range allFeatures() {
		b.Run(f.name, func(b *testing.B) {
			var folders []string
			for _, p := range builds() {
				folders = append(folders, f.prepare(b, p))
			}
			for _, w := range waysOf(f, server) {
				b.Run(w.name, func(b *testing.B) {
					compare(b, func(build int) time.Duration {
						data := b.TempDir()
						if err := os.CopyFS(data, os.DirFS(folders[build])); err != nil {
							b.Fatal(err)
						}
						return w.visit(b, builds()[build], f, data)
					})
				})
			}
		})
	}
}

// compare reports the median time of a visit, and how many times that is in the other
// build's. A short visit is repeated, even under -benchtime 1x.
func compare(b *testing.B, visit func(build int) time.Duration) {
	const enough, mostVisits = 400 * time.Millisecond, 7
	times := make([][]time.Duration, len(builds()))
	for b.Loop() {
		began := time.Now()
		for n := 0; n < mostVisits && time.Since(began) < enough; n++ {
			for build := range times {
				times[build] = append(times[build], visit(build))
			}
		}
	}
	b.ReportMetric(0, "ns/op") // it would count both builds
	b.ReportMetric(1000*median(times[0]), "ms")
	if len(times) > 1 {
		b.ReportMetric(median(times[1])/median(times[0]), "times-as-fast")
	}
}
