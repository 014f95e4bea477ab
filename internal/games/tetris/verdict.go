package tetris

import (
	"context"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/console"
	"parlor/internal/games/tetris/bot"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/tetris"
)

// The costs of mistakes, against 1 for each hole.
const (
	wellCost = 10
	gameCost = 100
)

// A comparison is what a landing did, beside another that the piece could have had.
type comparison struct {
	played  string // as "makes 2 holes in col 3"
	instead string // what the other does, as "makes none"; only for a mistake
	cost    int    // 0 for no mistake
}

// judge asks the bot only for its buttons, and measures both landings by the rules.
func (g tetrisGame) judge(ctx context.Context, t *turn) game.Verdict {
	view := t.first.Before.View()
	met := deepestWell(&view.Field)
	weigh := func(buttons rules.Presses) (landing, comparison) {
		other := g.landingAfter(ctx, t.first.Before, buttons)
		return other, compare(&t.landing, &other, met)
	}
	buttons := bot.Choose(view)
	better, c := weigh(buttons)
	verdict := game.Verdict{Move: t.first.Move, Played: t.buttons.String(), Cost: c.cost, Estimate: !t.landing.ended}

	// A person learns more from a plain drop, if one would also have been better.
	if c.cost > 0 && !bot.IsPlainDrop(buttons) {
		drop, found := bot.ChoosePlainDrop(view, func(drop rules.Presses) bool {
			_, c := weigh(drop)
			return c.cost > 0
		})
		if found {
			buttons = drop
			better, c = weigh(drop)
		}
	}

	verdict.PlayedAs = t.landing.describe()
	verdict.PlayedCells = t.landing.cells[:]
	verdict.Reason = "as played, " + t.subject() + " " + c.played
	if c.cost > 0 {
		verdict.Better = t.first.Instead(buttons).String()
		verdict.BetterAs = fmt.Sprintf("%s (%s)", better.describe(), verdict.Better)
		verdict.BetterCells = better.cells[:]
		verdict.Reason += "; in the better place it " + c.instead
	}
	// After an earlier piece of the same line, the position before the move is not the one to mark.
	if t.earlier > 0 {
		verdict.PlayedCells, verdict.BetterCells = nil, nil
	}
	return verdict
}

// landingAfter returns the landing that some buttons end in.
func (g tetrisGame) landingAfter(ctx context.Context, from tetris.Game, buttons rules.Presses) (l landing) {
	g.StepsOf(ctx, from, buttons, func(step console.Step[tetris.Game]) {
		if lands(&step) {
			l = landingOf(&step)
		}
	})
	return l
}

// subject names the turn's piece, at the start of a reason.
func (t *turn) subject() string {
	piece := "the " + t.landing.piece.Shape.String()
	if t.earlier == 0 {
		return piece
	}
	return fmt.Sprintf("%s, after %s in the same line,", piece, text.Count(t.earlier, "piece"))
}

// compare says what a landing did, and what it cost against a better one. The well is
// the one that the piece met.
func compare(played, better *landing, w well) comparison {
	holes := fmt.Sprintf("makes %s in %s", text.Count(played.holes, "hole"), columns(played.covered))
	rows := text.Count(played.cleared, "row")
	ruined := played.ruins(w) && !better.ruins(w)
	switch {
	case played.ended && better.ended:
		return comparison{played: "ends the game, and no landing was found that would not"}
	case played.ended:
		return comparison{"reaches the top and ends the game", "lets play go on", gameCost}
	case better.ended:
		return comparison{played: "keeps the game going"}
	case ruined && slices.Contains(played.covered, w.col):
		covers := fmt.Sprintf("covers the well in col %d, the only gap in %d rows", w.col, w.rows)
		return comparison{covers, better.spares(), wellCost + w.rows}
	case ruined && better.holes <= played.holes:
		usesUp := fmt.Sprintf("uses up the well in col %d for %s, where an I would clear four", w.col, rows)
		return comparison{usesUp, better.spares(), wellCost}
	case played.holes > 0 && better.holes == 0:
		return comparison{holes, "makes none", played.holes}
	case played.holes > better.holes:
		return comparison{holes, fmt.Sprint("makes only ", better.holes), played.holes - better.holes}
	case played.holes > 0:
		return comparison{played: holes + ", but the bot's landing makes no fewer"}
	case played.cleared > 0:
		return comparison{played: "clears " + rows + " and makes no hole"}
	}
	return comparison{played: "makes no hole"}
}

// spares says what a landing that does not ruin a well does with it.
func (l *landing) spares() string {
	if l.cleared > 0 {
		return "clears " + text.Count(l.cleared, "row")
	}
	return "leaves the well open"
}

// describe names the piece, how it is turned and where it lies.
func (l *landing) describe() string {
	piece := "the " + l.piece.Shape.String()
	if l.piece.Shape == tetris.O {
		return piece + " " + l.place()
	}
	if l.tucked {
		return piece + " " + pose(l.piece) + ", " + l.place()
	}
	return piece + " " + pose(l.piece) + " " + l.place()
}

// pose says how a piece is turned. A T, J or L points the way of the block that stands out from its line of three.
func pose(piece tetris.Piece) string {
	switch piece.Shape {
	case tetris.T, tetris.J, tetris.L:
		return "pointing " + [...]string{"up", "right", "down", "left"}[piece.Turns]
	}
	return [...]string{"flat", "upright"}[piece.Turns%2]
}

// place says where the piece lies.
func (l *landing) place() string {
	left, right := rules.FieldWidth, 0
	for _, cell := range l.cells {
		left = min(left, cell.Col)
		right = max(right, cell.Col)
	}
	cols := fmt.Sprintf("cols %d to %d", left, right)
	if right-left < 2 {
		cols = columns(slices.Compact([]int{left, right}))
	}
	if l.tucked {
		return "slid under the overhang in " + cols
	}
	return "in " + cols
}

func columns(cols []int) string {
	if len(cols) == 1 {
		return fmt.Sprintf("col %d", cols[0])
	}
	return "cols " + text.List(cols, "and")
}
