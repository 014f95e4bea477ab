package hexapawn

import (
	_ "embed" // for the handout
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/topics"
	"parlor/rules"
	"parlor/rules/hexapawn"
)

//go:embed handout.md
var handout string

func assignment(size rules.Size) game.Assignment {
	var (
		board = boards{size}.random
		topic = topics.New[step]
		when  = topics.When[step]
		left  = topics.Left
		right = topics.Right

		// Boards are square unless a topic is about their shape.
		small     = board(3, 3, "WB.")
		sparse    = board(4, 4, "WB....")
		crowded   = board(5, 5, "WB.")
		usual     = board(4, 4, "WB.")
		wide      = board(6, 3, "WB...")
		tall      = board(3, 6, "WB...")
		packed    = board(6, 6, "WWWBBB.")
		narrow    = board(2, 5, "WB..")
		manyWhite = board(4, 4, "WWWB...")
		manyBlack = board(4, 4, "WBBB...")

		white     = when(func(s step) bool { return s.Turn() == hexapawn.White })
		black     = when(func(s step) bool { return s.Turn() == hexapawn.Black })
		sides     = slices.Concat(white, black)
		steps     = goes(1, 0, empty)
		captures  = goes(1, 1, enemy)
		bothWays  = when(heads(left), heads(right))
		fromEdges = when(leaves(left), leaves(right))
		ontoEdges = when(reaches(left), reaches(right))
		isTall    = func(s step) bool { return s.Size().Height > s.Size().Width }
		lastCell  = func(s step) bool { return s.move.From == s.Size().Area() }
		notOwn    = when(starts(empty), starts(enemy))
		nonsense  = when(func(s step) bool { return slices.Contains(topics.Nonsense, s.malformed) })
		pastEnd   = when(
			func(s step) bool { return s.move.From > s.Size().Area() && s.holds(s.to) != offBoard },
			func(s step) bool { return s.move.To > s.Size().Area() && starts(own)(s) })
	)
	return game.Assignment{
		Handout: handout,
		Sizing:  &sizing,
		Flags:   []string{"--board", "board.txt"},
		Example: topic("example", "", small, white.And(goes(1, 1, empty)).Refused(hexapawn.DiagonalNoCapture),
			white.And(steps).InOrder(), black.And(captures).InOrder(), when(farRow).Ending()),
		Public: []game.Topic{
			topic("first-steps", "The sides take turns, until the input ends", usual, sides.And(step.Plain)),
			topic("a-capture", "A pawn captures diagonally", usual, white.And(captures)),
			topic("far-row", "A pawn on the far row wins", usual, black.And(steps, farRow).Ending()),
			topic("no-move", "A side with no move loses", small, white.And(steps, blocks).Ending()),
			topic("nonsense", "A word that is no move is refused", usual, nonsense.Times(sides).Refused(rules.Syntax)),
			topic("past-the-last-cell", "A number past the last cell is out of bounds",
				usual,
				pastEnd.Refused(rules.OutOfBounds)),
			topic("straight-capture", "A pawn does not capture straight ahead",
				usual,
				white.And(goes(1, 0, enemy)).Refused(hexapawn.StraightCapture)),
			topic("wide-board", "A board may be wider than it is high",
				board(6, 4, "WB.."),
				sides.And(steps),
				white.And(lastCell)),
		},
		Hidden: []game.Topic{
			topic("steps-at-edges", "Pawns step from their first row and along the edges, and need not capture",
				crowded,
				fromEdges.And(steps),
				sides.And(steps, fromHome),
				sides.And(steps, func(s step) bool { return slices.ContainsFunc(s.Legal(), captures) })),
			topic("captures-from-edges", "Each side captures to the left and right, from the edges",
				crowded,
				sides.Times(fromEdges).And(captures)),
			topic("captures-onto-edges", "Each side captures to the left and right, onto the edges",
				crowded,
				sides.Times(ontoEdges).And(captures)),
			topic("white-top-left", "White wins by a capture in the top left corner",
				usual,
				white.And(captures, reaches(left), farRow).Ending()),
			topic("white-top-right", "White wins by a step to the top right corner of a wide board",
				wide,
				white.And(steps, reaches(right), farRow).Ending()),
			topic("black-bottom-left", "Black wins only on the last row of a tall board",
				tall,
				black.And(func(s step) bool { return s.to.Row == s.Size().Width-1 || !isTall(s) }),
				black.And(steps, reaches(left), farRow).Ending()),
			topic("black-bottom-right", "Black wins by a capture in the last cell of a wide board",
				wide,
				black.And(captures, reaches(right), farRow).Ending()),
			topic("white-takes-last-pawn", "White wins by taking the last pawn",
				sparse,
				white.And(wins(hexapawn.NoPawn)).Ending()),
			topic("black-takes-last-pawn", "Black wins by taking the last pawn",
				sparse,
				black.And(wins(hexapawn.NoPawn)).Ending()),
			topic("both-blocked", "When neither side can move, the last mover wins",
				small,
				black.And(wins(hexapawn.NoMove), step.moverBlocked).Ending()),
			topic("blocked-by-own-pawns", "A side's own pawns give it no move", usual,
				when(blocks).And(crowds(rules.Cell{}), func(s step) bool {
					return crowds(left)(s) || crowds(right)(s)
				}).Ending()),
			topic("white-blocked-at-left", "White has no move round the left edge",
				manyBlack,
				black.And(blocks, tempts(left)).Ending()),
			topic("white-blocked-at-right", "White has no move round the right edge",
				manyBlack,
				black.And(blocks, tempts(right)).Ending()),
			topic("black-blocked-at-left", "Black has no move round the left edge",
				manyWhite,
				white.And(blocks, tempts(left)).Ending()),
			topic("black-blocked-at-right", "Black has no move round the right edge",
				manyWhite,
				white.And(blocks, tempts(right)).Ending()),
			topic("only-a-capture-left", "The game goes on when the only move is a capture to the left",
				narrow,
				sides.And(allows(captures, reaches(left)))),
			topic("only-a-capture-right", "The game goes on when the only move is a capture to the right",
				narrow,
				sides.And(allows(captures, reaches(right)))),
			topic("white-waits-blocked", "White needs no move on Black's turn, and a step to the far row is a move",
				sparse,
				white.And(step.moverBlocked, allows(steps, reaches(topics.Down)))),
			topic("black-waits-blocked", "Black needs no move on White's turn, and a step to the far row is a move",
				sparse,
				black.And(step.moverBlocked, allows(steps, reaches(topics.Up)))),
			topic("last-move-on-wide-board", "A side's only move may be in the first or last column of a wide board",
				board(5, 3, "WB...."),
				when(allows(steps, leaves(left)), allows(steps, leaves(right)))),
			topic("last-move-on-tall-board", "A side's only move may be from its first row of a tall board",
				narrow,
				sides.And(allows(steps, fromHome))),
			topic("largest-board", "An 8x8 board has cells up to 64",
				board(8, 8, "WB..."),
				white.And(lastCell),
				sides.And(captures, func(s step) bool { return s.move.To > 40 })),

			topic("bounds-of-tall-board", "The cells of a tall board run from 1 to its width times its height",
				tall,
				pastEnd.Refused(rules.OutOfBounds),
				when(
					func(s step) bool { return s.move.From == 0 && s.holds(s.to) != offBoard },
					func(s step) bool { return s.move.From < 0 },
					func(s step) bool { return s.move.To == 0 && starts(own)(s) },
					func(s step) bool { return s.move.To < 0 }).Refused(rules.OutOfBounds),
				white.And(lastCell)),
			topic("word-too-many", "A third number is a syntax error, whatever the first two are", usual,
				when(steps, func(s step) bool {
					return s.move.To > s.Size().Area()
				}).And(func(s step) bool { return s.malformed != "" }).Refused(rules.Syntax)),
			topic("not-your-pawn", "A side moves only its own pawns", usual, slices.Concat(
				sides.Times(notOwn).And(looksLike(1, 0, empty)),
				sides.And(starts(enemy), looksLike(-1, 0, empty))).Refused(hexapawn.NotYourPawn)),
			topic("backwards-and-sideways", "A pawn does not stay, or move or capture backwards or sideways", crowded,
				sides.Times(
					when(
						goes(0, 0, own),
						goes(-1, 0, empty),
						goes(0, 1, empty),
						goes(-1, 1, enemy),
						goes(0, 1, enemy))).Refused(hexapawn.BadStep)),
			topic("too-far", "A pawn goes only one cell", board(5, 5, "WB.."), slices.Concat(
				sides.And(goes(2, 0, empty), fromHome, func(s step) bool {
					return s.holds(s.diagonal(s.from, rules.Cell{})) == empty
				}),
				bothWays.And(goes(1, 2, enemy)), when(goes(2, 2, enemy), goes(2, 1, enemy))).Refused(hexapawn.BadStep)),
			topic("no-wrap-at-left", "A capture does not wrap round the left edge",
				packed,
				sides.Times(wraps(left)).Refused(hexapawn.BadStep)),
			topic("no-wrap-at-right", "A capture does not wrap round the right edge",
				packed,
				sides.Times(wraps(right)).Refused(hexapawn.BadStep)),
			topic("blocked-ahead", "A pawn ahead blocks the way, and the code says whose it is",
				usual,
				sides.And(goes(1, 0, own)).Refused(hexapawn.Occupied),
				sides.And(goes(1, 0, enemy)).Refused(hexapawn.StraightCapture)),
			topic("diagonal-no-capture", "A diagonal move needs a pawn of the other side", crowded,
				slices.Concat(
					sides.Times(bothWays).And(goes(1, 1, empty)),
					sides.And(goes(1, 1, own))).Refused(hexapawn.DiagonalNoCapture)),
			topic("order-of-refusals", "Of two refusals, the earlier in the list is given", crowded,
				notOwn.And(func(s step) bool { return s.holds(s.to) == offBoard }).Refused(rules.OutOfBounds),
				slices.Concat(notOwn.And(looksLike(2, 0, empty)),
					when(
						looksLike(0, 0, empty),
						looksLike(1, 0, own),
						looksLike(1, 0, enemy),
						looksLike(1, 1, empty)).And(topics.Not(starts(own)))).Refused(hexapawn.NotYourPawn),
				when(
					goes(2, 0, own),
					goes(2, 0, enemy),
					goes(-1, 1, empty),
					goes(1, 2, empty)).Refused(hexapawn.BadStep)),
		},
	}
}

type condition = func(step) bool

// goes moves one of the mover's own pawns.
func goes(ahead, aside int, target content) condition {
	return func(s step) bool { return s.looksLike(ahead, aside, target) && s.holds(s.from) == own }
}

func looksLike(ahead, aside int, target content) condition {
	return func(s step) bool { return s.looksLike(ahead, aside, target) }
}

func starts(c content) condition { return func(s step) bool { return s.holds(s.from) == c } }

func heads(side rules.Cell) condition { return func(s step) bool { return s.across()*side.Col > 0 } }

func leaves(edge rules.Cell) condition {
	return func(s step) bool { return topics.AtEdge(s.Size(), s.from, edge) }
}

func reaches(edge rules.Cell) condition {
	return func(s step) bool { return topics.AtEdge(s.Size(), s.to, edge) }
}

func fromHome(s step) bool { return leaves(rules.Cell{Row: -s.forward()})(s) }

// wraps has a case for each way in which a capture could wrongly cross an edge.
func wraps(edge rules.Cell) topics.Cases[step] {
	return topics.Each(
		[]func(rules.Size, rules.Cell) rules.Cell{topics.Wrap, topics.Spill},
		func(s step, wrap func(rules.Size, rules.Cell) rules.Cell) bool {
			return leaves(edge)(s) &&
				starts(own)(s) &&
				s.holds(s.to) == enemy &&
				s.to == wrap(s.Size(), s.diagonal(s.from, edge))
		})
}

func wins(how hexapawn.Ending) condition {
	return func(s step) bool {
		_, ending := s.after().Winner()
		return ending == how
	}
}

// farRow leaves the loser a step, so that no other ending would do instead.
func farRow(s step) bool {
	after := s.after()
	return wins(hexapawn.FarRow)(s) &&
		after.anyPawn(func(pawn rules.Cell) bool { return after.holds(after.diagonal(pawn, rules.Cell{})) == empty })
}

// blocks leaves the loser no move while the winner has one.
func blocks(s step) bool { return wins(hexapawn.NoMove)(s) && !s.moverBlocked() }

// crowds leaves the other side a pawn with one of its own ahead, straight or to a side.
func crowds(side rules.Cell) condition {
	return func(s step) bool {
		after := s.after()
		return after.anyPawn(func(pawn rules.Cell) bool { return after.holds(after.diagonal(pawn, side)) == own })
	}
}

// tempts leaves the other side a pawn that could capture across an edge, however that wrapped.
func tempts(edge rules.Cell) condition {
	return func(s step) bool {
		after, size := s.after(), s.Size()
		return after.anyPawn(func(pawn rules.Cell) bool {
			off := after.diagonal(pawn, edge)
			return topics.AtEdge(size, pawn, edge) &&
				after.holds(topics.Wrap(size, off)) == enemy &&
				after.holds(topics.Spill(size, off)) == enemy
		})
	}
}

// allows leaves the other side only moves of one kind and place.
func allows(kind, place condition) condition {
	return func(s step) bool {
		return topics.Every(s.after().Legal(), func(reply step) bool { return kind(reply) && place(reply) })
	}
}
