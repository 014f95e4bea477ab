package mines

import (
	_ "embed" // for the handout
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/topics"
	"parlor/internal/lists"
	"parlor/rules"
	"parlor/rules/mines"
)

//go:embed handout.md
var handout string

func assignment(size rules.Size) game.Assignment {
	const (
		covered   = mines.Covered
		flagged   = mines.Flagged
		suspected = mines.Suspected
		u         = mines.Uncover
		m         = mines.Mark
		s         = mines.Suspect
		c         = mines.Clear
	)
	var (
		board = boards{size}.random
		topic = topics.New[step]
		when  = topics.When[step]
		not   = topics.Not[step]

		// Boards are square unless a topic is about their shape.
		oneMine  = board(4, 4, 1)
		twoMines = board(4, 4, 2)
		usual    = board(5, 5, 5)
		open     = board(6, 6, 4)
		wide     = board(8, 4, 4)
		tall     = board(4, 8, 4)

		safe     = not(step.mined)
		uncovers = when(does(u, covered)).And(func(s step) bool { return s.number() > 0 })
		showsOne = uncovers.And(func(s step) bool { return s.number() == 1 }) // the least likely to be miscounted
		floods   = when(does(u, covered)).And(func(s step) bool { return s.number() == 0 })
		marks    = when(does(m, covered))
		suspects = when(does(s, covered))
		loses    = when(does(u, covered)).And(step.mined).Ending()
		selects  = when(is(cellAlone)).And(step.onCover).InOrder()
		alone    = when(is(actionAlone)).And(selecting)
		offBoard = topics.Each([]rules.Cell{topics.Up, topics.Down, topics.Right}, func(s step, d rules.Cell) bool {
			return topics.Beyond(s.Size(), s.cell) == d
		})
		corners = topics.Each(topics.Diagonal, func(s step, d rules.Cell) bool {
			return topics.AtEdge(s.Size(), s.cell, d)
		})
		unsure   = when(is(actionAlone)).And(not(selecting)).Refused(mines.NoSelection).InOrder()
		finishes = marks.And(step.mined).Ending()

		eachAction = topics.Each(actions, func(s step, a mines.Action) bool { return s.action == a })
		directions = slices.Concat(topics.Straight, topics.Diagonal)
		farEdges   = floods.Times(topics.Each([]rules.Cell{topics.Down, topics.Right}, floodsToEdge))
	)
	return game.Assignment{
		Handout: handout,
		Sizing:  &sizing,
		Flags:   []string{"--board", "board.txt"},
		Example: topic("example", "",
			twoMines,
			selects.And(func(s step) bool { return s.number() == 0 }),
			alone.And(acts(u)).InOrder(),
			when(acts(u)).And(is(actionAndCell), step.onNumber).Refused(mines.AlreadyUncovered).InOrder(),
			finishes),
		Public: []game.Topic{
			topic("first-numbers", "A cell shows its number, until the input ends",
				usual,
				uncovers,
				uncovers.InOrder()),
			topic("a-flood", "A 0 uncovers its neighbours", usual, floods),
			topic("marks", "Cells are marked, suspected and cleared",
				usual,
				marks.And(step.mined),
				suspects,
				when(does(c, suspected))),
			topic("select-then-act", "A cell is selected, and then uncovered",
				usual,
				selects.And(func(s step) bool { return s.number() == 1 }),
				alone.And(acts(u)).InOrder()),
			topic("a-win", "Marking the last mine wins", oneMine, floods, finishes),
			topic("a-loss", "Uncovering a mine loses, and shows every mine", usual, showsOne, loses),
			topic("already-uncovered", "A cell is not uncovered twice",
				usual,
				showsOne,
				when(acts(u)).And(is(actionAndCell), step.onNumber).Refused(mines.AlreadyUncovered)),
			topic("nonsense", "A word that is no move is refused, whatever its first letter", usual,
				topics.Each(actions, func(s step, a mines.Action) bool {
					return strings.HasPrefix(s.word, a.String())
				}).Refused(rules.Syntax)),
		},
		Hidden: []game.Topic{
			topic("eight-neighbours", "A mine counts in each of the eight directions", board(5, 5, 2),
				uncovers.Times(
					topics.Each(directions, func(s step, d rules.Cell) bool {
						return s.number() == 1 && s.mineAt(s.cell.Add(d))
					}))),
			topic("high-numbers", "Numbers go up to 8", board(5, 5, 17),
				uncovers.Times(topics.Each([]int{4, 5, 8}, func(s step, n int) bool { return s.number() == n }))),
			topic("mines-in-corners", "Mines in the corners are counted",
				board(4, 4, 10),
				uncovers.Times(topics.Each(topics.Diagonal, func(s step, d rules.Cell) bool {
					return lists.Any(s.Size().Around(s.cell), func(c rules.Cell) bool {
						return s.Mined(c) && topics.AtEdge(s.Size(), c, d)
					})
				}))),
			topic("numbers-in-corners", "The corners have three neighbours each",
				board(4, 4, 6),
				corners.Times(uncovers)),
			topic("numbers-do-not-wrap", "A number does not count mines across an edge",
				board(5, 5, 8),
				uncovers.Times(topics.Each(topics.Straight, func(s step, d rules.Cell) bool {
					return topics.AtEdge(s.Size(), s.cell, d) && s.mineAt(topics.Wrap(s.Size(), s.cell.Add(d)))
				}))),
			topic("numbers-ignore-marks", "A number counts mines, marked or not, and never marks",
				board(4, 4, 4),
				marks.And(step.mined),
				marks.And(safe),
				suspects.And(step.mined),
				uncovers.And(beside(flagged, true), not(beside(flagged, false))),
				uncovers.And(beside(flagged, false), not(beside(flagged, true))),
				uncovers.And(beside(suspected, true))),
			topic("flood-in-all-directions", "A flood spreads in all eight directions",
				open,
				floods.Times(topics.Each(directions, func(s step, d rules.Cell) bool {
					return s.needs(func(from, to rules.Cell) bool { return from.Add(d) == to })
				}))),
			topic("flood-between-corners", "A flood goes on from a 0 that it touches only at a corner",
				open,
				floods.And(func(s step) bool {
					return s.needs(func(from, to rules.Cell) bool {
						return from.Row != to.Row && from.Col != to.Col && s.numbers.At(to) == 0
					})
				})),
			topic("flood-does-not-wrap", "A flood does not cross an edge",
				board(6, 6, 5),
				floods.Times(topics.Each(topics.Straight, stopsAtEdge))),
			topic("flood-over-marks", "A flood uncovers marked cells, and gives the marks back",
				open,
				marks.And(func(s step) bool { return s.number() == 0 }),
				marks.And(func(s step) bool { return s.number() > 0 }).InOrder(),
				floods.And(opens(flagged, true), opens(flagged, false)).InOrder()),
			topic("flood-over-suspects", "A flood uncovers suspected cells",
				open,
				suspects.And(func(s step) bool { return s.number() == 0 }),
				suspects.And(func(s step) bool { return s.number() > 0 }).InOrder(),
				floods.And(opens(suspected, true), opens(suspected, false)).InOrder()),
			topic("changing-marks", "Any mark replaces any other, and only F counts against the mines left",
				usual,
				slices.Concat(
					marks.And(safe),
					when(does(s, flagged), does(m, suspected), does(c, flagged)),
					marks.And(step.mined),
					when(does(c, flagged))).InOrder()),
			topic("repeated-marks", "Repeating a mark is a move that changes nothing", usual, slices.Concat(
				when(does(c, covered)), marks, when(does(m, flagged)), suspects, when(does(s, suspected))).InOrder()),
			topic("uncover-a-suspect", "A suspected cell can be uncovered, even a mine",
				usual,
				slices.Concat(
					suspects.And(func(s step) bool { return s.number() == 1 }),
					when(does(u, suspected)),
					suspects.And(step.mined)).InOrder(),
				when(does(u, suspected)).Ending()),
			topic("loss-at-once", "The first move can lose, and mines at every edge are shown", board(6, 4, 9),
				loses.And(
					minedEdge(topics.Up),
					minedEdge(topics.Down),
					minedEdge(topics.Left),
					minedEdge(topics.Right))),
			topic("loss-with-marks", "A loss shows marked mines too, and leaves wrong marks", usual,
				slices.Concat(marks, suspects).Times(when(step.mined, safe)), loses),
			topic("win-by-uncovering", "Marking every mine does not win until the rest is uncovered",
				twoMines,
				floods,
				marks.And(step.mined, func(s step) bool { return s.MinesLeft() == 1 && s.SafeLeft() > 0 }).InOrder(),
				uncovers.Ending()),
			topic("win-by-a-flood", "A flood can win, on a tall board",
				board(4, 6, 1),
				marks.And(step.mined),
				floods.Ending()),
			topic("suspects-do-not-win", "Uncovering every safe cell does not win until each mine shows F",
				board(6, 4, 2),
				floods,
				suspects.And(step.mined, func(s step) bool {
					return s.SafeLeft() == 0 && s.MinesLeft() == 1
				}).InOrder(),
				when(does(m, suspected)).Ending()),
			topic("wrong-mark-does-not-win", "A mark on the last safe cell does not win",
				twoMines,
				slices.Concat(floods,
					marks.And(safe, func(s step) bool { return s.SafeLeft() == 1 && s.MinesLeft() == 1 })).InOrder()),
			topic("wide-board", "A board may be wider than it is high",
				wide,
				farEdges,
				offBoard.And(is(actionAndCell)).Refused(rules.OutOfBounds)),
			topic("tall-board", "A board may be higher than it is wide",
				tall,
				farEdges,
				offBoard.And(is(actionAndCell)).Refused(rules.OutOfBounds)),
			topic("largest-board", "A 26x26 board has rows of two digits, and columns up to z",
				board(26, 26, 110),
				corners[3:].Times(suspects),
				marks.And(func(s step) bool { return s.cell.Row == 9 }),
				showsOne.And(func(s step) bool { return s.cell.Row > 9 && s.cell.Col > 12 })),
			topic("columns-named-like-actions", "Cells in columns c, m, s and u are cells, not actions",
				board(22, 11, 30),
				selects.Times(topics.Each(actions, func(s step, a mines.Action) bool {
					return s.cell.Row >= 9 && rules.ColumnName(s.cell.Col) == a.String()
				})),
				alone.And(acts(m)).InOrder()),

			topic("actions-on-a-selection", "Each action works on the cell last selected, and drops the selection",
				usual,
				selects,
				selects.And(elsewhere),
				alone.And(acts(m)).InOrder(),
				selects,
				alone.And(acts(s)).InOrder(),
				when(is(cellAlone)).And(func(s step) bool { return s.At(s.cell) == flagged }).InOrder(),
				alone.And(acts(c)).InOrder()),
			topic("move-beside-a-selection", "A move that names its cell ignores the selection, and drops it", usual,
				selects, selects.And(selecting, not(elsewhere)), marks.And(elsewhere).InOrder(), unsure),
			topic("no-selection", "An action alone needs a selected cell",
				usual,
				unsure.Times(eachAction),
				marks.InOrder(),
				unsure),
			topic("slip-drops-selection", "A syntax error or a cell off the board drops the selection",
				usual,
				selects,
				when(is(nonsense)).And(selecting).Refused(rules.Syntax).InOrder(),
				unsure,
				selects,
				when(is(cellAlone)).And(selecting, func(s step) bool {
					return s.cell.Row > 9
				}).Refused(rules.OutOfBounds).InOrder(),
				unsure,
				selects,
				offBoard[2:].And(is(actionAndCell), selecting).Refused(rules.OutOfBounds).InOrder(),
				unsure),
			topic("refusal-keeps-selection", "The other refusals leave the selection as it was", oneMine, slices.Concat(
				showsOne,
				marks,
				when(is(cellAlone)).And(step.onNumber),
				alone.And(acts(s)).Refused(mines.AlreadyUncovered),
				when(is(cellAlone)).And(func(s step) bool { return s.At(s.cell) == flagged }),
				alone.And(acts(u)).Refused(mines.Marked),
				selects,
				alone.And(acts(m)).Refused(mines.NoMarksLeft),
				when(does(u, flagged)).And(elsewhere).Refused(mines.Marked),
				alone.And(acts(s))).InOrder()),
			topic("selecting-off-the-board", "A cell past any edge cannot be selected",
				usual,
				offBoard.And(is(cellAlone)).Refused(rules.OutOfBounds)),
			topic("marked-and-uncovered-cells", "No action works on a number, and a marked cell is not uncovered",
				usual,
				showsOne,
				marks.And(step.mined),
				marks.And(safe),
				eachAction.And(is(actionAndCell), step.onNumber).Refused(mines.AlreadyUncovered),
				when(does(u, flagged)).Times(when(step.mined, safe)).Refused(mines.Marked)),
			topic("no-marks-left", "There are only as many marks as mines", twoMines, slices.Concat(
				showsOne,
				suspects,
				marks.And(safe),
				marks,
				when(does(m, covered), does(m, suspected)).Refused(mines.NoMarksLeft),
				when(acts(m)).And(is(actionAndCell), step.onNumber).Refused(mines.AlreadyUncovered),
				when(does(m, flagged)),
				suspects,
				when(does(c, flagged)),
				marks).InOrder()),
		},
	}
}

type condition = func(step) bool

func does(action mines.Action, tile mines.Tile) condition {
	return func(s step) bool { return s.does(action, tile) }
}

func acts(action mines.Action) condition { return func(s step) bool { return s.action == action } }
func is(f form) condition                { return func(s step) bool { return s.form == f } }
func selecting(s step) bool              { return s.selected != nil }
func elsewhere(s step) bool              { return s.selected != nil && *s.selected != s.cell }

// beside is on a cell next to a tile that hides a mine, or that hides none.
func beside(tile mines.Tile, mined bool) condition {
	return func(s step) bool {
		return lists.Any(s.Size().Around(s.cell), func(c rules.Cell) bool {
			return s.At(c) == tile && s.Mined(c) == mined
		})
	}
}

// opens floods over a tile that hides a 0, or that hides another number.
func opens(tile mines.Tile, zero bool) condition {
	return func(s step) bool {
		return slices.ContainsFunc(s.opened(), func(c rules.Cell) bool {
			return s.At(c) == tile && (s.numbers.At(c) == 0) == zero
		})
	}
}

func minedEdge(edge rules.Cell) condition {
	return func(s step) bool {
		return lists.Any(s.Size().Cells(), func(c rules.Cell) bool {
			return c != s.cell && s.Mined(c) && topics.AtEdge(s.Size(), c, edge)
		})
	}
}

// floodsToEdge spreads to a number on an edge, whose mine is on that edge too.
func floodsToEdge(s step, edge rules.Cell) bool {
	return slices.ContainsFunc(s.opened(), func(c rules.Cell) bool {
		return topics.AtEdge(s.Size(), c, edge) && lists.Any(s.Size().Around(c), func(near rules.Cell) bool {
			return s.Mined(near) && topics.AtEdge(s.Size(), near, edge)
		})
	})
}

// stopsAtEdge uncovers a 0 on an edge, and leaves the cell across that edge covered.
func stopsAtEdge(s step, edge rules.Cell) bool {
	opened := s.opened()
	return slices.ContainsFunc(opened, func(c rules.Cell) bool {
		across := topics.Wrap(s.Size(), c.Add(edge))
		return topics.AtEdge(s.Size(), c, edge) &&
			s.numbers.At(c) == 0 &&
			s.At(across) == mines.Covered &&
			!s.Mined(across) &&
			!slices.Contains(opened, across)
	})
}
