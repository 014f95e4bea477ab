package game

import (
	"fmt"
	"strings"
	"sync"

	"parlor/internal/game/scene"
	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
)

// A Kind describes one of the games. NewKind makes one.
type Kind struct {
	Name    string // on the command line
	Title   string
	Tagline string
	Rules   string // in a few lines
	Usage   string // how moves are typed
	// Settings returns the game's settings, with nothing set.
	Settings func() Settings
	Extras

	describe sync.Once
	options  []Option
}

// Extras are what only some kinds of game have. Any of them may be left out.
type Extras struct {
	Keys     string   // its own keys in full screen, as "m mark  x suspect"
	KeysHelp string   // any more on those keys, for the page of help
	Variant  string   // a setting worth trying, as it would follow new
	Words    []string // what its moves are made of, for completion
	Endless  bool     // it is played for points, and never won
	Hides    bool     // a player may not see all that is dealt, such as the mines or the pieces to come

	// Picture returns what stands for it on the home screen.
	Picture func() scene.Picture
	// Assignment returns what parlor assign writes. If size is not zero, every board has it.
	Assignment func(size rules.Size) Assignment
	// PlayerAssignment is what parlor assign --player writes.
	PlayerAssignment *PlayerAssignment
	// Daily describes its daily game.
	Daily func() Daily
	// Puzzles describes its puzzles.
	Puzzles func() Puzzles
}

// NewKind asks for all that a Kind must have.
func NewKind(name, title, tagline, rules, usage string, settings func() Settings, extras Extras) Kind {
	return Kind{Name: name, Title: title, Tagline: tagline, Rules: rules, Usage: usage, Settings: settings, Extras: extras}
}

// Settings is a pointer to a struct of one game's settings.
type Settings interface {
	// Options describes the game's flags, each bound to a field of the struct.
	Options() []Option
	// Start begins a game. What it leaves in the struct is what a save holds,
	// and what it is called with again for a game that follows with the same settings.
	Start(env *Env) (Game, error)
}

// Env is what a game starts from, beside its settings.
type Env struct {
	Seed rules.Seed
	// Generated is an opening position that is kept in saves, so that no later
	// generator can change it. A game that makes one sets it.
	Generated string
	Memory    Memory // nil if nothing is kept
	Previous  Game   // the game that this one follows, if any
}

// A Catalog lists the games, in the order of the menu.
type Catalog []*Kind

// Names returns the names of the games.
func (t Catalog) Names() []string {
	return lists.Map(t, func(kind *Kind) string { return kind.Name })
}

// Find returns the game with this name or title.
func (t Catalog) Find(name string) (*Kind, error) {
	for _, kind := range t {
		if strings.EqualFold(name, kind.Name) || strings.EqualFold(name, kind.Title) {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("there is no game %s; %s", rules.Quote(name), text.Suggest(name, t.Names()))
}

// Options describes the game's flags. The list is shared, and must not be changed.
func (k *Kind) Options() []Option {
	k.describe.Do(func() { k.options = k.Settings().Options() })
	return k.options
}
