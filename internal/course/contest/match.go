// Package contest is the manager of a tournament of programs. It seats the players, has each
// game played, keeps the log and ranks them.
package contest

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"parlor/internal/course/bench"
	"parlor/internal/course/child"
	"parlor/internal/course/parallel"
	"parlor/internal/game"
	"parlor/internal/textfile"
	"parlor/rules"
)

// Config describes a match. Its functions may be nil.
type Config struct {
	Players []string // each bot, easy, random or a command; one alone is checked against easy
	Class   Class    // its students are seated before Players
	Boards  int
	Settings
	Seed    rules.Seed
	Timeout time.Duration // for each turn
	Jobs    int
	Table   bool // all play in one game, instead of in pairs
	LogDir  string
	CSV     string // a file for the standings
	Policy  child.Policy

	// Watch is called after each move, and makes games run one at a time.
	Watch    func(heading string, g game.Game)
	Progress parallel.Progress // never called concurrently
	Warn     func(message string)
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
	if err := c.checkCSV(); err != nil {
		return Report{}, err
	}
	m := match{Config: c}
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
	if _, err := m.begin(0, seatings[0]); err != nil {
		return Report{}, err
	}
	if err := m.beginLog(); err != nil {
		return Report{}, err
	}
	report := newReport(m.Config, players, leftOut, m.Boards*len(seatings))
	if err := m.playAll(ctx, seatings, &report); err != nil && ctx.Err() == nil {
		return Report{}, err
	}
	for _, s := range report.standings {
		slices.SortFunc(s.fouls, func(a, b bench.Foul) int { return a.Game - b.Game })
	}
	return report, nil
}

func (c Config) hasPrograms() bool {
	isCommand := func(name string) bool { return !c.newPlayer(name).builtIn }
	return c.Class != Class{} || slices.ContainsFunc(c.Players, isCommand)
}

func (c Config) warn(message string) {
	if c.Warn != nil {
		c.Warn(message)
	}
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

// playAll plays board by board, so that the standings are fair at any time.
func (m match) playAll(ctx context.Context, seatings [][]*player, report *Report) error {
	var mutex sync.Mutex
	progress := func() {
		if m.Progress != nil {
			m.Progress(report.played, report.planned, "game")
		}
	}
	progress()
	return parallel.Each(ctx, m.Jobs, report.planned, func(ctx context.Context, n int) error {
		results, err := m.playGame(ctx, n+1, n/len(seatings), seatings[n%len(seatings)])
		if err != nil {
			return err
		}
		mutex.Lock()
		defer mutex.Unlock()
		report.add(results)
		progress()
		return nil
	})
}
