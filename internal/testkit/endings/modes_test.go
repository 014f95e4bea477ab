//go:build unix

package endings

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/testkit/longtest"
	"parlor/internal/testkit/rulestest"
)

// A mode is one way to open a game.
type mode struct {
	// endings returns those that plays must reach.
	endings func(*testing.T, *game.Kind) []ending
	plays   func(*testing.T, *game.Kind) []play
	// playOut sees a play to its ending, and returns the way back to the finished game.
	playOut func(room, play) visit
}

var modes = map[string]mode{
	"plain":   {endingsOf, plainPlays, playPlain},
	"shared":  {endingsOf, playsOfPeople, playShared},
	"daily":   {dailyEndings, dailyPlays, playPlain},
	"puzzle":  {puzzleEndings, puzzlePlays, playPuzzle},
	"program": {endingsOf, programPlays, playProgram},
	"watched": {endingsOf, playsOfPeople, playWatched},
}

// openGame opens one of ada's games, by its number.
func openGame(number string) visit { return visit{args: []string{"open", number}} }

func plainPlays(t *testing.T, kind *game.Kind) (plays []play) {
	for i, variant := range variantsOf(kind) {
		found := variant.plays(t)
		if i > 0 && isQuick {
			found = []play{rarest(found)}
		}
		plays = append(plays, found...)
	}
	for _, p := range playsOfPeople(t, kind) {
		p.variant += ",second-try"
		p.isSecondTry = true
		plays = append(plays, p)
	}
	return plays
}

func playPlain(r room, p play) visit {
	lines := p.lines(anySeat)
	if !p.isSecondTry {
		r.seeEnding(p, visit{args: p.args, lines: lines})
		return openGame("1")
	}
	r.converse(ada, p.args, lines...)
	retry := openGame("1")
	retry.lines = slices.Concat([]string{"retry 1"}, lines)
	r.seeEnding(p, retry)
	return openGame("1")
}

// playsOfPeople returns plays in which no bot has a seat.
func playsOfPeople(t *testing.T, kind *game.Kind) []play {
	return oneOfEach(t, kind, func(v variant) variant { return v.seating(ada, bob) })
}

// A terminal refuses a move that is typed out of turn, so a script makes all of ada's but the last.
func playShared(r room, p play) visit {
	early, last := cutLast(p.lines(firstSeat))
	r.converse(ada, slices.Concat(p.args, []string{"--shared"}))
	rival := r.start(bob, pipeOfJSON, "join")
	rival.typeLines(p.lines(otherSeat)...)
	r.converse(ada, []string{"join"}, early...)
	r.seeEnding(p, visit{args: []string{"join"}, lines: last})
	r.want(rival.leave(), pipeOfJSON.ending(p)...)
	return openGame("1")
}

func playWatched(r room, p play) visit {
	player := r.start(ada, pipeOfJSON, p.args...)
	player.await("\n")
	watcher := r.start(bob, r.front, "watch", ada)
	// With --quiet the watcher prints nothing to show that it has come.
	watcher.until("be listed as watching", func() bool {
		return strings.Contains(r.start("cy", pipeOfJSON, "who").leave(), "watching")
	})
	player.typeLines(p.lines(anySeat)...)
	r.want(watcher.wait(), r.front.ending(p)...)
	player.leave()
	return openGame("1")
}

func programPlays(t *testing.T, kind *game.Kind) []play {
	return oneOfEach(t, kind, func(v variant) variant {
		v.forProgram = true
		return v.seating(game.ProgramName, ada)
	})
}

// The program has the first seat. It resigns by a foul, since resign is no move.
func playProgram(r room, p play) visit {
	answers := p.lines(firstSeat)
	if p.opening != "" {
		answers = answers[1:]
	}
	var script strings.Builder
	for _, answer := range answers {
		fmt.Fprintf(&script, "while read word rest && [ \"$word\" != moves ]; do :; done; echo '%s'\n", answer)
	}
	script.WriteString("while read line; do :; done\n")
	if err := os.WriteFile(filepath.Join(r.dir, "player"), []byte(script.String()), 0o666); err != nil {
		r.Fatal(err)
	}
	const unkept = "program.txt"
	r.seeEnding(p, visit{
		args:       slices.Concat(p.args, []string{"--program", "sh player"}),
		lines:      p.lines(otherSeat),
		afterwards: []string{"save " + unkept},
	})
	return visit{args: []string{"--load", unkept}}
}

// A daily game has one deal, which need not allow a draw.
func dailyEndings(t *testing.T, kind *game.Kind) []ending {
	return slices.DeleteFunc(endingsOf(t, kind), func(e ending) bool { return e == drawn })
}

// knownDay is one on which hints win every daily game, or reach its limit.
const knownDay save.Day = "2026-12-24"

// Only today's game is ranked, but its deal is not known. So the endings that must be reached are another day's.
func dailyPlays(t *testing.T, kind *game.Kind) []play {
	if isForSeveral(kind) {
		longtest.Only(t) // each ending has two bots play the whole game again
	}
	today := playsOfDay(t, kind, "today", save.Today())
	return append(playsOfDay(t, kind, "earlier", knownDay), rarest(today))
}

func playsOfDay(t *testing.T, kind *game.Kind, name string, day save.Day) []play {
	args := []string{"daily", kind.Name, "--date", string(day)}
	r := room{T: t, dir: t.TempDir()}
	r.converse(ada, args, "save "+savedFile) // the seed is told in no other way
	saved := rulestest.Must(os.ReadFile(filepath.Join(r.dir, savedFile)))
	dealt := rulestest.Must(save.Parse(string(saved)))

	plays := search(t, 1, func(int) (game.Game, []string) { return replay(t, kind, dealt), args })
	for i := range plays {
		plays[i].variant = name
		plays[i].share = fmt.Sprintf("parlor daily %s, %s: ", day, kind.Title)
	}
	return plays
}

func replay(t *testing.T, kind *game.Kind, saved save.Game) game.Game {
	g := rulestest.Must(kind.Begin(saved.Setup))
	for _, entry := range saved.Entries {
		if err := game.Replay(g, entry); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func puzzleEndings(*testing.T, *game.Kind) []ending { return []ending{won, lost, resigned} }

// The right moves are those of auto, and a wrong one is among the first.
func puzzlePlays(t *testing.T, kind *game.Kind) (plays []play) {
	r := room{T: t, dir: t.TempDir()}
	args := []string{"puzzle", kind.Name, "--seed", "1"}
	try := func(want ending, result string, lines ...string) {
		answers := r.converse(ada, args, lines...)
		if answers[len(answers)-1].Result != result || reaches(plays, want) {
			return
		}
		p := play{variant: "seed=1", args: args, ending: want, result: result, hasReview: true}
		for i, line := range lines {
			p.moves = append(p.moves, move{line: line})
			p.length += len(answers[i+1].Played)
		}
		plays = append(plays, p)
	}

	var right []string
	for _, answer := range r.converse(ada, args, slices.Repeat([]string{"auto"}, longestPlay)...) {
		if len(answer.Played) > 0 {
			right = append(right, answer.Played[0])
		}
	}
	try(won, "solved", right...)
	try(resigned, "given up", save.Resignation)
	for _, line := range r.converse(ada, args, "moves")[1].Moves {
		if !reaches(plays, lost) {
			try(lost, "missed", line)
		}
	}
	return plays
}

// A puzzle is not kept, so the way back to its end is to play it again.
func playPuzzle(r room, p play) visit {
	attempt := visit{args: p.args, lines: p.lines(anySeat)}
	r.seeEnding(p, attempt)
	return attempt
}
