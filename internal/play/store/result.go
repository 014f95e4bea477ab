package store

import (
	"errors"
	"os"
	"path/filepath"

	"parlor/internal/textfile"
)

// A Result is what one person's game came to.
//
// It is first written to a file of its own, in one step. From then on it counts:
// whoever reads the scores or a tally adds the results that are still waiting. It is
// then merged into the files of scores and tallies, and its own file is removed. Each
// of those takes a game's ID only once, so any step may be repeated, by any process.
type Result struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	Name string `json:"name"`
	Won  bool   `json:"won"`

	// The rest is set only in a ranked game.
	ScoreTable string `json:"table,omitempty"`
	Score      Score  `json:"score,omitzero"`
	MostPlaces int    `json:"most_places,omitempty"` // that the name may hold in the table; 0 for any number
	Duels      []Duel `json:"duels,omitempty"`
}

// Check implements Document.
func (r Result) Check() error {
	// The game's name becomes part of a file's.
	if r.ID == "" || r.Game == "" || r.Game != folderName(r.Game) {
		return errors.New("it does not name its game and ID")
	}
	return nil
}

func (r Result) isRanked() bool { return r.Score != Score{} || len(r.Duels) > 0 }

func (r Result) addToScores(scores *Scores) {
	scores.change(r.ScoreTable, func(table *Table) {
		for _, duel := range r.Duels {
			table.Add(duel)
		}
		if r.Score != (Score{}) {
			table.Enter(r.Score, r.MostPlaces)
		}
	})
}

func (r Result) addToTallies(tallies *Tallies) { tallies.add(r.Game, r.Won) }

// Record stores a result, and reports whether it is safe. To record it again changes nothing.
func (s *Store) Record(result Result) (safe bool) {
	if err := s.writeResult(result); err != nil {
		s.fail(err)
		return false
	}
	s.mergeResults()
	return true
}

func (s *Store) writeResult(result Result) error {
	unlock, err := s.lock(resultsFolder)
	if err != nil {
		return err
	}
	defer unlock()
	dir := s.path(resultsFolder)
	if len(s.list(resultsFolder)) > mostCounted {
		return textfile.Error(dir, errors.New("too many results are waiting to be merged"))
	}
	content, err := jsonFile[Result]{Data: result}.marshal()
	if err != nil {
		return textfile.Error(dir, err)
	}
	return textfile.Write(filepath.Join(dir, NewID()+".json"), content, fileMode)
}

// A waitingResult is one whose own file is still there.
type waitingResult struct {
	Result
	path string
}

// waitingResults lists them, the oldest first.
func (s *Store) waitingResults() []waitingResult {
	var waiting []waitingResult
	for _, path := range s.list(resultsFolder) {
		if filepath.Ext(path) != ".json" || isDraft(path) {
			continue
		}
		file, err := readJSON[Result](s, path)
		if isDamage(err) {
			err = s.setAside(path, err)
		}
		if err != nil {
			s.fail(err)
		}
		// There is no ID if another process has just merged and removed the file.
		if file.Data.ID != "" {
			waiting = append(waiting, waitingResult{Result: file.Data, path: path})
		}
	}
	return waiting
}

// mergeResults moves the waiting results into the files of scores and tallies.
// One that cannot be moved now stays, and a later ending tries it again.
func (s *Store) mergeResults() {
	unlock, err := s.lock(topFolder)
	if errors.Is(err, errHeld) {
		return // nothing is lost, so there is nothing to warn of
	}
	if err != nil {
		s.fail(err)
		return
	}
	defer unlock()
	for _, waiting := range s.waitingResults() {
		if err := s.merge(waiting.Result); err != nil {
			s.fail(err)
			continue
		}
		os.Remove(waiting.path) // if it stays, its ID keeps it from counting again
	}
}

func (s *Store) merge(result Result) error {
	if result.isRanked() {
		err := rewrite(s, scoresFile(result.Game), func(file *jsonFile[Scores]) bool {
			return file.countOnce(result.ID, result.addToScores)
		})
		if err != nil {
			return err
		}
	}
	return rewrite(s, talliesFile(result.Name), func(file *jsonFile[Tallies]) bool {
		return file.countOnce(result.ID, result.addToTallies)
	})
}
