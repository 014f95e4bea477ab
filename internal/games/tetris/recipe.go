package tetris

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/topics"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/tetris"
)

// dealSize is more pieces than any test of an assignment uses.
const dealSize = 30

// A start is the field and the pieces that a test of an assignment begins with.
type start struct {
	rows []string
	deal []tetris.Shape
	game tetris.Game // waiting for the button start
}

// files returns the start's files, with no more of the deal than it takes to come to a later position.
func (s *start) files(later tetris.Game) map[string]string {
	shown := later.Stats().Pieces + 2 // those that landed, the falling one and the next
	return map[string]string{
		"board.txt": topics.Text(s.rows),
		"deal.txt":  text.Join(s.deal[:shown], "") + "\n",
	}
}

// A layer is some rows of a random field. Each cell is drawn from one of two
// strings, in which a symbol that is repeated is the more likely.
type layer struct {
	rows            int
	outside, inside string // the field's shaft
	gaps            []int  // columns that are always empty
}

func empty(rows int) layer     { return layer{rows: rows, outside: ".", inside: "."} }
func scattered(rows int) layer { return layer{rows: rows, outside: "+....", inside: "+...."} }
func rubble(rows int) layer    { return layer{rows: rows, outside: "+.", inside: "+."} }
func ragged(rows int) layer    { return layer{rows: rows, outside: "+.", inside: "."} }
func walled(rows int) layer    { return layer{rows: rows, outside: "+", inside: "."} }
func notched(rows int) layer   { return layer{rows: rows, outside: "+", inside: "+.."} }

// gapAt returns a row that is full but for the shaft and one more column.
func gapAt(col int) layer { return layer{rows: 1, outside: "+", inside: ".", gaps: []int{col}} }

// A recipe says how to draw a start at random.
type recipe struct {
	shapes string  // the letters of the pieces; each comes once before any comes again
	shaft  int     // how many columns, side by side, the layers treat apart
	layers []layer // from the top
}

// flat returns the recipe for a field without a shaft.
func flat(shapes string, layers ...layer) recipe { return recipe{shapes: shapes, layers: layers} }

// shaft returns the recipe for a field with a shaft of this width.
func shaft(shapes string, width int, layers ...layer) recipe { return recipe{shapes, width, layers} }

// draw returns a random start.
func (r recipe) draw(random *rules.Rand) *start {
	for {
		rows := r.drawRows(random)
		field, err := tetris.ParseField(topics.Text(rows))
		if err != nil {
			continue // a row came out full
		}
		deal := r.drawDeal(random)
		return &start{rows, deal, tetris.New(tetris.Config{Field: field, Sequence: deal})}
	}
}

func (r recipe) drawRows(random *rules.Rand) (rows []string) {
	left := random.IntN(rules.FieldWidth - r.shaft + 1)
	right := rules.FieldWidth - r.shaft - left
	for _, l := range r.layers {
		for range l.rows {
			row := topics.Rows(random, left, 1, l.outside)[0]
			row += topics.Rows(random, r.shaft, 1, l.inside)[0]
			row += topics.Rows(random, right, 1, l.outside)[0]
			for _, col := range l.gaps {
				row = row[:col] + "." + row[col+1:]
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (r recipe) drawDeal(random *rules.Rand) (deal []tetris.Shape) {
	bag, _ := tetris.ParseSequence(r.shapes) // the letters are the program's own
	for len(deal) < dealSize {
		rules.Shuffle(random, bag)
		deal = append(deal, bag...)
	}
	return deal
}

// scripted returns a topic whose lines are always the same. Only its start is random.
func scripted(name, title string, r recipe, lines ...string) game.Topic {
	find := func(ctx context.Context, seed rules.Seed) (game.Play, error) {
		random := rules.NewRand(seed)
		begun := r.draw(&random)
		history := game.NewHistory(begun.game)
		for _, line := range lines {
			history.Play(line) // some are meant to be refused
		}
		return game.Play{Files: begun.files(history.Position()), Lines: lines}, ctx.Err()
	}
	return game.Topic{Heading: game.Heading{Name: name, Title: title}, Find: find}
}

// searched returns a topic whose first line is start, and whose others are searched for.
func searched(name, title string, r recipe, cases ...topics.Cases[step]) game.Topic {
	started := func(random *rules.Rand) (step, bool) {
		begun := r.draw(random)
		running := begun.game
		running.UserInput(rules.Start, false)
		return step{state: &state{running, begun}}, true
	}
	topic := topics.New(name, title, started, cases...)
	return between([]string{rules.Start.String()}, topic, nil)
}

// between returns a topic with more lines before and after those of its play. They must land no piece.
func between(before []string, topic game.Topic, after []string) game.Topic {
	find := topic.Find
	topic.Find = func(ctx context.Context, seed rules.Seed) (game.Play, error) {
		play, err := find(ctx, seed)
		play.Lines = slices.Concat(before, play.Lines, after)
		return play, err
	}
	return topic
}
