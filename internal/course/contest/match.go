// Package contest is the manager of a Penguins contest. It runs the entrants in
// turn on a state file, keeps the true state itself, and ranks them.
package contest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlor/internal/course/child"
	"parlor/internal/textfile"
	"parlor/rules"
	"parlor/rules/penguins"
)

// DefaultTimeout is how long an entrant may take over one turn.
const DefaultTimeout = 2 * time.Second

const maxBoards = 100_000

// Config describes a match. Its functions may be nil.
type Config struct {
	Players  []string // each bot, easy, random or a command; one alone is checked against easy
	Class    Class    // its students are seated before Players
	Boards   int
	Size     rules.Size // if zero, the boards are small, wide and tall in turn
	Map      penguins.Map
	Penguins int // for each player
	Seed     rules.Seed
	Timeout  time.Duration // 0 means DefaultTimeout
	Jobs     int           // 0 means one for each core
	Table    bool          // all play in one game, instead of in pairs
	LogDir   string
	CSV      string // a file for the standings
	Policy   child.Policy

	// Watch is called after each move, and makes games run one at a time.
	Watch    func(g Game, p penguins.Position)
	Progress func(done, total int) // never called concurrently
	Warn     func(message string)
}

// A Game is the record of one game.
type Game struct {
	Number int      // from 1
	Labels []string // by seat
	Seed   rules.Seed
	Start  penguins.Position
	Moves  []penguins.Move
}

// A match is a Config while it is played.
type match struct {
	Config
	sandbox *child.Sandbox // nil if every player is built in
	log     *gameLog       // nil if none is kept
}

// Run plays the match. If ctx is cancelled, the report holds the games that were
// finished. Either way, no process or scratch file is left.
func Run(ctx context.Context, c Config) (report Report, err error) {
	if err := c.validate(); err != nil {
		return Report{}, err
	}
	m := match{Config: c}
	m.Timeout = cmp.Or(c.Timeout, DefaultTimeout)
	m.Jobs = cmp.Or(c.Jobs, runtime.GOMAXPROCS(0))
	if m.Watch != nil {
		m.Jobs = 1
	}
	if m.hasPrograms() {
		m.sandbox, err = child.NewSandbox(m.Policy)
		if err != nil {
			return Report{}, err
		}
		defer m.sandbox.Close()
		m.sandbox.HideReport(m.CSV)
	}
	if m.LogDir != "" {
		m.log, err = openLog(m.LogDir)
		if err != nil {
			return Report{}, err
		}
		defer func() { err = errors.Join(err, m.log.close()) }()
		m.sandbox.Hide(m.log.private()...)
	}
	return m.play(ctx)
}

func (m match) play(ctx context.Context) (Report, error) {
	players, leftOut, err := m.enter(ctx)
	if err != nil {
		return Report{}, err
	}
	seatings := m.seatings(players)
	if _, err := m.board(0, len(seatings[0])); err != nil {
		return Report{}, err
	}
	if err := m.beginLog(); err != nil {
		return Report{}, err
	}
	report := newReport(m.Config, players, leftOut, m.Boards*len(seatings))
	if err := m.playAll(ctx, seatings, &report); err != nil && ctx.Err() == nil {
		return Report{}, err
	}
	report.sortFouls()
	return report, nil
}

func (c Config) hasPrograms() bool {
	isCommand := func(name string) bool { return newPlayer(name).builtIn == nil }
	return c.Class != Class{} || slices.ContainsFunc(c.Players, isCommand)
}

func (c Config) warn(message string) {
	if c.Warn != nil {
		c.Warn(message)
	}
}

func (c Config) validate() error {
	switch {
	case c.Boards < 1 || c.Boards > maxBoards:
		return fmt.Errorf("--boards must be from 1 to %d, not %d", maxBoards, c.Boards)
	case c.Penguins < 1 || c.Penguins > penguins.MaxPenguins:
		return fmt.Errorf("--penguins must be from 1 to %d, not %d", penguins.MaxPenguins, c.Penguins)
	case c.Timeout < 0:
		return errors.New("--timeout must be more than 0")
	case c.Jobs < 0:
		return errors.New("--jobs must be at least 1")
	}
	return c.checkCSV()
}

// checkCSV finds a slip in the path before a contest is played, and not after.
func (c Config) checkCSV() error {
	if c.CSV == "" {
		return nil
	}
	folder := filepath.Dir(c.CSV)
	inLog := c.LogDir != "" && filepath.Clean(c.LogDir) == folder // which is yet to be made
	if _, err := os.Stat(folder); err != nil && !inLog {
		return textfile.Error(c.CSV, err)
	}
	if inLog && logName().MatchString(filepath.Base(c.CSV)) {
		return textfile.Error(c.CSV, errors.New("--csv would overwrite a file of the log"))
	}
	target, err := os.Stat(c.CSV)
	if err != nil {
		return nil
	}
	if target.IsDir() {
		return textfile.Error(c.CSV, errors.New("it is a folder"))
	}
	inputs := []string{c.Class.Dir}
	for _, name := range c.Players {
		words, _ := child.Split(name)
		inputs = append(inputs, words...)
	}
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(info, target) {
			return textfile.Error(c.CSV, errors.New("--csv would overwrite a player's work"))
		}
	}
	return nil
}

// Alone reports whether the match is one player's check.
func (c Config) Alone() bool { return len(c.Players) == 1 && c.Class == Class{} }

// seatings lists the games of one board: each pair both ways round, or each
// rotation of the table.
func (c Config) seatings(players []*player) (seatings [][]*player) {
	for i, first := range players {
		if c.Table {
			seatings = append(seatings, slices.Concat(players[i:], players[:i]))
			continue
		}
		for _, second := range players[i+1:] {
			seatings = append(seatings, []*player{first, second}, []*player{second, first})
		}
	}
	return seatings
}

// sizes returns the sizes that the boards take in turn.
func (c Config) sizes() []rules.Size {
	if c.Size != (rules.Size{}) {
		return []rules.Size{c.Size}
	}
	shapes := []rules.Size{{Width: 5, Height: 5}, {Width: 14, Height: 4}, {Width: 4, Height: 14}}
	return shapes[:min(len(shapes), c.Boards)]
}

func (c Config) board(n, seats int) (penguins.Board, error) {
	sizes := c.sizes()
	return penguins.Generate(c.Map, sizes[n%len(sizes)], seats*c.Penguins, c.Seed.Derive(n))
}

// playAll plays board by board, so that the standings are fair at any time.
func (m match) playAll(ctx context.Context, seatings [][]*player, report *Report) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(m.Jobs)
	var mutex sync.Mutex
	progress := func() {
		if m.Progress != nil {
			m.Progress(report.played, report.planned)
		}
	}
	progress()
	for n := 0; n < report.planned && ctx.Err() == nil; n++ {
		group.Go(func() error {
			g, err := newGame(m, n+1, n/len(seatings), seatings[n%len(seatings)])
			if err == nil {
				err = g.play(ctx)
			}
			if err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			report.add(g.seats)
			progress()
			return nil
		})
	}
	return group.Wait()
}
