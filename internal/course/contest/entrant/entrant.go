// Package entrant plays one turn of Penguins on a state file, as the manager
// of a contest asks it to.
package entrant

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	games "parlor/internal/games/penguins"
	"parlor/internal/text"
	"parlor/internal/textfile"
	"parlor/rules"
	"parlor/rules/penguins"
)

// The exit statuses of the protocol.
const (
	moved = iota
	noMove
	badInput
	failed
)

// Run does what the arguments ask, and returns the exit status.
func Run(args []string, stdout, stderr io.Writer) (status int) {
	began := time.Now()
	defer func() {
		// Go's own status for a panic is 2, which would blame the input file.
		if cause := recover(); cause != nil {
			fmt.Fprintln(stderr, "parlor: internal error:", cause)
			status = failed
		}
	}()
	r, err := parseArgs(args)
	switch {
	case err != nil:
		fmt.Fprintf(stderr, "parlor: %v\n%s", err, usage)
		return failed
	case r.nameOnly:
		if _, err = fmt.Fprintln(stdout, r.name); err != nil {
			status = failed
		}
	default:
		status, err = r.takeTurn(began)
	}
	if err != nil {
		fmt.Fprintln(stderr, "parlor:", text.Escape(err.Error()))
	}
	return status
}

func (r request) takeTurn(began time.Time) (status int, err error) {
	content, err := textfile.Read(r.in)
	if err != nil {
		return badInput, err
	}
	file, err := penguins.ParseFile(content)
	if err != nil {
		return badInput, textfile.Error(r.in, err)
	}
	me, err := join(&file, r.name)
	if err != nil {
		return failed, textfile.Error(r.in, err)
	}
	p, inTurn, err := position(file, me.ID, r.penguins)
	if err != nil {
		return failed, err
	}
	status = noMove
	if inTurn {
		move := r.choose(p, began)
		me.Score += file.Board.At(move.To).Fish()
		file.Board.Set(move.To, penguins.Penguin(me.ID))
		if !move.Placing {
			file.Board.Set(move.From, 0)
		}
		status = moved
	}
	if err := textfile.Write(r.out, file.String(), 0o666); err != nil {
		return failed, err
	}
	return status, nil
}

// usedIDs lists in order the IDs that have a row or a penguin.
func usedIDs(file penguins.File) (ids []penguins.ID) {
	for id := penguins.ID(1); id <= penguins.MaxPlayers; id++ {
		hasRow := slices.ContainsFunc(file.Rows, func(row penguins.Row) bool { return row.ID == id })
		if hasRow || file.Board.Count(penguins.Penguin(id)) > 0 {
			ids = append(ids, id)
		}
	}
	return ids
}

// join returns the named player's row, which it adds if it is missing.
func join(file *penguins.File, name string) (*penguins.Row, error) {
	if i := slices.IndexFunc(file.Rows, func(row penguins.Row) bool { return row.Name == name }); i >= 0 {
		return &file.Rows[i], nil
	}
	used := usedIDs(*file)
	for id := penguins.ID(1); id <= penguins.MaxPlayers; id++ {
		if !slices.Contains(used, id) {
			file.Rows = append(file.Rows, penguins.Row{Name: name, ID: id})
			return &file.Rows[len(file.Rows)-1], nil
		}
	}
	return nil, fmt.Errorf("no player is called %s, and all %d IDs are taken", rules.Quote(name), penguins.MaxPlayers)
}

// position seats the file's players in the order of their IDs, and reports
// whether the player has a move. With no penguins to place, it is to slide one.
func position(file penguins.File, me penguins.ID, toPlace int) (p penguins.Position, inTurn bool, err error) {
	ids := usedIDs(file)
	seat := func(id penguins.ID) penguins.ID { return penguins.ID(slices.Index(ids, id) + 1) }
	// The first to place is alone in the file, but will not stay alone.
	players := max(len(ids), 2)
	config := penguins.Config{
		Board:    file.Board.Clone(),
		Players:  players,
		Penguins: toPlace,
		Scores:   make([]int, players),
		First:    seat(me),
	}
	for _, row := range file.Rows {
		config.Scores[seat(row.ID)-1] = row.Score
	}
	for cell := range file.Board.Cells() {
		if owner := file.Board.At(cell).Owner(); owner != 0 {
			config.Board.Set(cell, penguins.Penguin(seat(owner)))
		}
	}
	phase := penguins.Movement
	if toPlace > 0 {
		phase = penguins.Placement
	}
	p, err = penguins.New(config)
	return p, p.Phase() == phase && p.Turn() == seat(me), err
}

func (r request) choose(p penguins.Position, began time.Time) penguins.Move {
	// Every move sinks a floe or takes a single fish, so each turn has its own numbers.
	board := p.Board()
	random := rules.NewRand(r.seed.Derive(board.Count(0) - board.Count(penguins.Floe(1))))
	// The time covers the whole run. Writing takes no longer than reading did,
	// and a little more is set aside for the process to start and to end.
	reserve := time.Since(began) + min(r.time/10, 5*time.Millisecond)
	bot, _ := games.Bots(began.Add(r.time - reserve)).Find(r.player)
	move, _ := bot.Choose(context.Background(), p, &random) // nothing cancels it
	return move
}
