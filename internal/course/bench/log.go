package bench

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// worstKept is how many games without a foul a log keeps.
const worstKept = 5

// runPrefix begins the name of the folder of each run. A run's own folder can be hidden
// from its program whole, and replaces nothing.
const runPrefix = "run-"

// A Log says what a run has kept.
type Log struct {
	Folder string `json:"folder"`
	Worst  []int  `json:"worst"`  // the numbers of the worst games without a foul, the very worst first
	Review string `json:"review"` // the saved game to review; empty if no game was played

	hasFouls bool
	anyLost  bool // of the games without a foul
}

// A gameLog writes each foul as it comes, and the worst games in the end.
type gameLog struct {
	kind   *game.Kind
	folder string

	mutex   sync.Mutex
	worst   []*record
	anyLost bool
}

// openLog makes the folder for a run. It hides that and those of earlier runs, which hold seeds.
func openLog(config Config) (*gameLog, error) {
	dir := config.LogDir
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, textfile.Error(dir, err)
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be listed may still be written
	number := 1
	for _, entry := range entries {
		var earlier int
		if _, err := fmt.Sscanf(entry.Name(), runPrefix+"%d", &earlier); err == nil {
			config.Program.Sandbox.Hide(filepath.Join(dir, entry.Name()))
			number = max(number, earlier+1)
		}
	}
	for ; ; number++ {
		folder := filepath.Join(dir, fmt.Sprint(runPrefix, number))
		err := os.Mkdir(folder, 0o777)
		if !errors.Is(err, fs.ErrExist) {
			config.Program.Sandbox.Hide(folder)
			return &gameLog{kind: config.Kind, folder: folder}, textfile.Error(folder, err)
		}
	}
}

func (l *gameLog) add(r *record) error {
	if r.foul != nil {
		return l.write(r)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.anyLost = l.anyLost || r.lost
	l.worst = append(l.worst, r)
	slices.SortFunc(l.worst, worstFirst)
	l.worst = l.worst[:min(len(l.worst), worstKept)]
	return nil
}

// close writes the worst games. If all the games were fouls, the first is the one to review.
func (l *gameLog) close(ctx context.Context, fouls []Foul) (*Log, error) {
	kept := &Log{Folder: l.folder, Worst: []int{}, hasFouls: len(fouls) > 0, anyLost: l.anyLost}
	for _, r := range l.worst {
		if err := l.write(r); err != nil {
			return nil, err
		}
		kept.Worst = append(kept.Worst, r.number)
	}
	if len(kept.Worst) > 0 {
		kept.Review = l.path(l.toReview(ctx).number, "")
	} else if len(fouls) > 0 {
		kept.Review = l.path(fouls[0].Game, "")
	}
	return kept, nil
}

// toReview returns the worst game. In a game for several, one seat may lose with no
// mistake, and a game that has one is then preferred.
func (l *gameLog) toReview(ctx context.Context) *record {
	for _, r := range l.worst {
		if r.place.Seats == 1 || r.hasMistake(ctx, l.kind) {
			return r
		}
	}
	return l.worst[0]
}

// path returns the name of a game's file, or of one that goes with it.
func (l *gameLog) path(number int, suffix string) string {
	return filepath.Join(l.folder, fmt.Sprintf("game-%04d%s.txt", number, suffix))
}

func (l *gameLog) write(r *record) error {
	files := map[string]string{"": r.saved.String(), "-stderr": string(r.stderr)}
	if r.foul != nil {
		files["-foul"] = r.foul.String() + hintLine(r.foul.Hint)
	}
	for suffix, content := range files {
		if err := textfile.Write(l.path(r.number, suffix), content, 0o666); err != nil {
			return err
		}
	}
	name := l.path(r.number, "-input")
	file, err := os.Create(name)
	if err != nil {
		return textfile.Error(name, err)
	}
	buffer := bufio.NewWriter(file)
	err = r.writeInput(l.kind, buffer)
	return textfile.Error(name, cmp.Or(err, buffer.Flush(), file.Close()))
}
