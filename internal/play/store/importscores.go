package store

// This file imports scores, duels and tallies. Old releases kept only totals of the last
// two, so each total becomes one row, and imported_results says which games it holds.

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"parlor/internal/game"
)

// markImported reports whether a total did not hold the game already.
func (im importer) markImported(id, name string) (isNew bool) {
	return im.t.exec(`INSERT OR IGNORE INTO imported_results VALUES (?, ?)`, id, name)
}

// totalID returns an ID for a row that is no one game's.
func (im importer) totalID() string {
	*im.totals++
	return "imported-" + strconv.Itoa(*im.totals)
}

func (im importer) scores(path, kind string) {
	file, ok := readOld[oldScores](im.Store, im.t, path, nil)
	if !ok {
		return
	}
	for _, id := range file.Counted {
		im.markImported(id, "")
	}
	for _, settings := range slices.Sorted(maps.Keys(file.Data)) {
		table := addScoreTable(im.t, kind, settings)
		for _, score := range file.Data[settings].Best {
			_, isInPlay := im.unfinished[score.ID]
			hasEnded := !isInPlay || isImported(im.t, score.ID, "")
			if score.ID == "" || !im.score(score, kind, table, hasEnded) {
				score.ID = im.totalID() // an edited file may give one ID twice
				im.score(score, kind, table, true)
			}
		}
		im.duels(file.Data[settings].Duels, table)
	}
}

func (im importer) score(old oldScore, kind string, table int, hasEnded bool) (stored bool) {
	row := resultRow{
		id: old.ID, name: old.Name, game: kind, date: old.Date, ended: hasEnded,
		table: &table, points: old.Points, millis: old.Millis,
	}
	return row.put(im.t)
}

// duels tells people from computer players, which old releases did not. A duel between
// people was stored from both sides, so the other side's record is the part against a person.
func (im importer) duels(duels []oldDuel, table int) {
	type pair struct{ name, opponent string }
	byPair := map[pair]oldDuel{}
	for _, old := range duels {
		byPair[pair{old.Name, old.Opponent}] = old
	}
	for _, old := range duels {
		if old.Last != "" {
			im.markImported(old.Last, "")
		}
		duel := Duel{Name: old.Name, Date: old.Date, Won: old.Won, Drawn: old.Drawn, Lost: old.Lost}
		duel.Opponent = Opponent{Name: old.Opponent, Level: game.LevelNamed(old.Opponent)}
		other, hasOtherSide := byPair[pair{old.Opponent, old.Name}]
		switch {
		case !hasOtherSide || old.Name == old.Opponent:
		case duel.Level == game.NoLevel:
			duel.IsPerson = true
		default:
			person := Duel{Name: old.Name, Date: old.Date, Opponent: Opponent{Name: old.Opponent, IsPerson: true}}
			person.Won, person.Drawn, person.Lost = min(other.Lost, old.Won), min(other.Drawn, old.Drawn), min(other.Won, old.Lost)
			im.duel(person, table)
			duel.Won -= person.Won
			duel.Drawn -= person.Drawn
			duel.Lost -= person.Lost
		}
		im.duel(duel, table)
	}
}

func (im importer) duel(duel Duel, table int) {
	if duel.Won+duel.Drawn+duel.Lost > 0 {
		addDuel(im.t, im.totalID(), table, duel)
	}
}

func (im importer) tallies(path, name string) {
	file, ok := readOld(im.Store, im.t, path, checkTallies)
	if !ok {
		return
	}
	for _, id := range file.Counted {
		im.markImported(id, name)
	}
	for kind, tally := range file.Data {
		im.tally(name, kind, tally)
	}
}

func checkTallies(tallies map[string]Tally) error {
	for _, tally := range tallies {
		if tally.Won < 0 || tally.Won > tally.Played {
			return errors.New("it counts more games won than played, or fewer than none")
		}
	}
	return nil
}

func (im importer) tally(name, kind string, tally Tally) {
	resultRow{id: im.totalID(), name: name, game: kind, ended: true, played: tally.Played, won: tally.Won}.put(im.t)
}

// waitingResult takes in a result that release 1.2.0 had yet to add to its totals, or to both of them.
func (im importer) waitingResult(path string) {
	file, ok := readOld(im.Store, im.t, path, func(result oldResult) error {
		if result.ID == "" || result.Game == "" {
			return errors.New("it does not name its game and ID")
		}
		return nil
	})
	if !ok {
		return
	}
	result := file.Data
	if im.markImported(result.ID, result.Name) {
		tally := Tally{Played: 1}
		if result.Won {
			tally.Won = 1
		}
		im.tally(result.Name, result.Game, tally)
	}
	hasScore := result.Score != oldScore{}
	if (hasScore || len(result.Duels) > 0) && im.markImported(result.ID, "") {
		table := addScoreTable(im.t, result.Game, result.Table)
		if hasScore {
			im.score(result.Score, result.Game, table, true)
		}
		im.duels(result.Duels, table)
	}
}
