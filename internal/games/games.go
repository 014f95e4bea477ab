// Package games joins each game's rules, drawing and bot to the session: its
// flags, prompts, selection, own commands and JSON keys.
package games

import (
	"fmt"
	"strings"

	"parlor/internal/session"
	"parlor/rules"
)

// All returns the table of games, in the order of the menu.
func All() []*session.Kind {
	return []*session.Kind{
		&sirtetKind,
		&hexapawnKind,
		&minesKind,
		&penguinsKind,
		&tetrisKind,
		&froggerKind,
	}
}

// Names returns the names of the games.
func Names() []string {
	var names []string
	for _, kind := range All() {
		names = append(names, kind.Name)
	}
	return names
}

// Find returns the game with this name or title.
func Find(name string) (*session.Kind, error) {
	for _, kind := range All() {
		if strings.EqualFold(name, kind.Name) || strings.EqualFold(name, kind.Title) {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("there is no game %s; %s", rules.Quote(name), session.Choices(name, Names()))
}

// sizeOption and boardOption are shared by the games that have them.
func sizeOption(usual, limits string, replaces ...string) session.Option {
	return session.Option{
		Name: "size", Value: "WxH", Help: "the size of the board: " + limits, Default: usual, Asked: usual != "",
		Replaces: append(replaces, "board"),
	}
}

func boardOption(form string) session.Option {
	return session.Option{
		Name: "board", Value: "FILE", Help: "start from this position: " + form, File: true, Unranks: "its board was given",
	}
}

// must returns the position after a move that a bot chose, which is legal.
func must[P any](position P, err error) P {
	if err != nil {
		panic("a bot's move was refused: " + err.Error())
	}
	return position
}
