package sirtet

import (
	_ "embed" // for the handout
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/topics"
	"parlor/rules"
	"parlor/rules/sirtet"
)

//go:embed handout.md
var handout string

func assignment(size rules.Size) game.Assignment {
	var (
		board = boards{size}.random
		topic = topics.New[step]
		when  = topics.When[step]
		not   = topics.Not[step]
		up    = topics.Up
		down  = topics.Down
		left  = topics.Left
		right = topics.Right

		// Boards are square unless a topic is about their shape.
		open    = board(6, 6, "+.......", 3)
		usual   = board(5, 5, "+...", 3)
		dense   = board(4, 4, "++.", 2)
		cramped = board(4, 4, "+.", 3)
		wide    = board(6, 3, "+.", 3)
		tall    = board(3, 6, "+.", 3)

		plain    = when(step.Plain)
		pieces   = topics.Each([]int{0, 1, 2}, func(s step, n int) bool { return s.move.Piece == n })
		held     = func(s step) bool { return s.inHand() && !s.used() }
		stays    = func(s step) bool { return s.overhang() == rules.Cell{} }
		collides = func(s step) bool { return len(s.overlaps()) > 0 }
		beyond   = topics.Each(topics.Straight, func(s step, d rules.Cell) bool {
			return topics.Beyond(s.size(), s.move.At) == d
		})
		offBoard = beyond.And(held).Refused(rules.OutOfBounds)
		hangs    = topics.Each([]rules.Cell{down, right}, func(s step, d rules.Cell) bool {
			return held(s) && s.onBoard() && s.overhang() == d
		})
		overhang = hangs.And(not(collides)).Refused(sirtet.Overhang)
		noPiece  = topics.Each([]int{-1, handSize}, func(s step, n int) bool { return s.move.Piece == n })
		midHand  = plain.And(not(step.endsHand))
	)
	return game.Assignment{
		Handout: handout,
		Sizing:  &sizing,
		Flags:   []string{"--board", "board.txt", "--deal", "deal.txt"},
		Example: topic("example", "", cramped, when(held).And(step.onBoard, stays, collides).Refused(sirtet.Overlap),
			when(clears(1, 0)).InOrder(), when(step.endsHand), plain.Ending()),
		Public: []game.Topic{
			topic("first-piece", "A piece is placed, and then the input ends",
				open,
				pieces[:1].And(step.Plain, func(s step) bool { return s.move.At.Row != s.move.At.Col })),
			topic("a-new-hand", "Three more pieces are dealt when the hand is empty", open, plain.And(step.endsHand)),
			topic("a-full-row", "A full row is emptied", usual, when(clears(1, 0))),
			topic("a-full-column", "A full column is emptied", usual, when(clears(0, 1))),
			topic("no-piece-fits", "The game ends when no piece fits", cramped, midHand.Ending()),
			topic("an-overlap", "A piece is not placed on a block",
				usual,
				when(held).And(step.onBoard, stays, collides).Refused(sirtet.Overlap)),
			topic("an-overhang", "A piece does not hang over the bottom edge", open, overhang[:1]),
			topic("nonsense", "A word that is no move is refused", open, when(nonsense).Refused(rules.Syntax)),
		},
		Hidden: []game.Topic{
			topic("any-order", "Pieces are placed in any order, and keep their numbers", open,
				slices.Concat(pieces[2:], pieces[:2], pieces[1:2], pieces[2:]).And(step.Plain).InOrder()),
			topic("into-the-corners", "Pieces fit exactly into all four corners", board(7, 7, "+...........", 3),
				topics.Each(topics.Diagonal, func(s step, d rules.Cell) bool {
					return touches(rules.Cell{Row: d.Row})(s) &&
						touches(rules.Cell{Col: d.Col})(s) &&
						len(s.piece().Blocks()) > 1
				}).And(step.Plain)),
			topic("gaps-over-blocks", "A gap may lie over a block, even at the piece's top left, and the block stays",
				usual,
				when(
					func(s step) bool { return s.filled(s.move.At) },
					func(s step) bool { return s.filled(s.corner()) }).And(clears(0, 0))),
			topic("many-hands", "The pieces are dealt in order, hand after hand",
				board(7, 7, ".", 2),
				plain.And(func(s step) bool { return s.Stats().Pieces == 9 })),
			topic("first-and-last-row", "The first and the last row are emptied, and nothing falls", dense,
				when(clearsEdge(up), clearsEdge(down)).And(clears(1, 0))),
			topic("first-and-last-column", "The first and the last column are emptied, and nothing slides", dense,
				when(clearsEdge(left), clearsEdge(right)).And(clears(0, 1))),
			topic("rows-at-once", "Two full rows are emptied together", dense, when(clears(2, 0))),
			topic("columns-at-once", "Two full columns are emptied together", dense, when(clears(0, 2))),
			topic("row-and-column", "A row and a column that cross are both emptied", dense, when(clears(1, 1))),
			topic("two-rows-two-columns", "Two rows and two columns are emptied together",
				board(4, 4, "+++.", 2),
				when(clears(2, 2))),
			topic("nearly-full", "A line that lacks only its first or last cell stays",
				dense,
				topics.Each(topics.Straight, leavesNearlyFull).And(clears(0, 0))),
			topic("reuse-a-cleared-line", "The last piece of a hand clears a line, whose cells can be filled again",
				dense,
				when(step.endsHand).And(clears(1, 0)),
				plain.And(func(s step) bool {
					return s.Stats().Pieces == handSize &&
						!s.anyCell(func(c rules.Cell) bool { return c.Row == s.move.At.Row && s.filled(c) })
				}).InOrder()),
			topic("wide-board", "Rows and the last column are emptied on a wide board",
				board(6, 3, "++.", 2),
				when(clears(1, 0), clearsEdge(right))),
			topic("tall-board", "Columns and the last row are emptied on a tall board",
				board(3, 6, "++.", 2),
				when(clears(0, 1), clearsEdge(down))),
			topic("largest-board", "A 26x26 board has numbers of two digits, and pieces may be 5 long",
				board(26, 26, "+.", 5),
				when(
					func(s step) bool { return s.piece().Size().Width == 5 && s.move.At.Row > 9 && s.move.At.Col > 9 },
					func(s step) bool { return s.piece().Size().Height == 5 && touches(down)(s) }).And(step.Plain)),
			topic("only-the-last-piece-fits", "The game goes on while any one piece fits",
				cramped,
				when(leavesOnly(2))),
			topic("room-at-top-or-left", "The game goes on when the only room is at the top or the left",
				cramped,
				when(allows(touches(up)), allows(touches(left)))),
			topic("room-at-right", "The game goes on when the only room is at the right of a wide board",
				wide,
				when(allows(touches(right)))),
			topic("room-at-bottom", "The game goes on when only piece 0 fits, at the bottom of a tall board",
				tall,
				when(allows(touches(down))).And(leavesOnly(0))),
			topic("room-round-a-block", "The game goes on when a piece fits only with its top left gap over a block",
				cramped,
				when(allows(func(next step) bool { return next.filled(next.move.At) }))),
			topic("room-after-clearing", "Lines are emptied before the game is judged to be over",
				cramped,
				when(not(step.endsHand)).And(needsClearing)),
			topic("over-at-a-new-hand", "The game ends if nothing in a new hand fits, and the hand is shown",
				cramped,
				plain.And(step.endsHand).Ending()),
			topic("over-despite-used-piece", "A piece that has been placed does not keep the game going", cramped,
				midHand.And(func(s step) bool { return s.after().room(s.piece(), rules.Cell.Add) }).Ending()),
			topic("over-without-turning",
				"A piece that would fit only if turned, or round an edge, does not keep the game going",
				cramped,
				midHand.And(ends, wouldFit(turned), wouldFit(wrapped), wouldFit(spilt)).Ending()),

			topic("bounds-of-wide-board",
				"Rows and columns off a wide board are out of bounds, and pieces overhang its edges",
				board(7, 4, "+.......", 3),
				offBoard,
				overhang),
			topic("bounds-of-tall-board",
				"Rows and columns off a tall board are out of bounds, and pieces overhang its edges",
				board(4, 7, "+.......", 3),
				offBoard,
				overhang),
			topic("no-such-piece", "The pieces are 0, 1 and 2",
				open,
				noPiece.And(step.onBoard).Refused(sirtet.NoSuchPiece)),
			topic("piece-used", "A piece is placed only once", open, slices.Concat(
				pieces[2:].And(step.Plain),
				pieces[2:].And(step.used, step.onBoard, stays, not(collides)).Refused(sirtet.PieceUsed),
				pieces[:1].And(step.Plain),
				pieces[:1].And(step.used, step.onBoard, stays, not(collides)).Refused(sirtet.PieceUsed)).InOrder()),
			topic("overlap-by-one-block", "One block on a filled cell is an overlap, and leaves no trace", usual, when(
				func(s step) bool { return slices.Equal(s.overlaps(), []int{0}) },
				func(s step) bool { return slices.Equal(s.overlaps(), []int{1}) },
				func(s step) bool { return slices.Equal(s.overlaps(), []int{len(s.piece().Blocks()) - 1}) },
			).And(held, step.onBoard, stays, func(s step) bool {
				return len(s.piece().Blocks()) > 3 && min(s.piece().Size().Width, s.piece().Size().Height) > 1
			}).Refused(sirtet.Overlap)),
			topic("word-too-many", "A fourth number is a syntax error, whatever the first three are", open,
				when(step.onBoard, not(step.onBoard)).And(
					func(s step) bool { return s.malformed != "" },
					not(nonsense)).Refused(rules.Syntax)),
			topic("bounds-before-piece", "The row and the column are judged before the piece", open,
				slices.Concat(noPiece, when(step.used)).Times(beyond[1:3]).Refused(rules.OutOfBounds)),
			topic("order-of-last-refusals", "A used piece comes before an overhang, and an overhang before an overlap",
				usual,
				hangs.And(func(s step) bool { return slices.Contains(s.overlaps(), 0) }).Refused(sirtet.Overhang),
				when(step.used).And(step.onBoard).Times(
					when(not(stays), func(s step) bool {
						return stays(s) && collides(s) && s.filled(s.move.At)
					})).Refused(sirtet.PieceUsed)),
		},
	}
}

type condition = func(step) bool

func nonsense(s step) bool { return slices.Contains(topics.Nonsense, s.malformed) }
func ends(s step) bool     { return s.after().Over() }

// leavesOnly leaves two pieces, of which only this one fits.
func leavesOnly(piece int) condition {
	return func(s step) bool {
		return s.Stats().Pieces%handSize == 0 && allows(func(next step) bool { return next.move.Piece == piece })(s)
	}
}

func touches(edge rules.Cell) condition {
	return func(s step) bool {
		return topics.AtEdge(s.size(), s.move.At, edge) || topics.AtEdge(s.size(), s.corner(), edge)
	}
}

func clears(rows, columns int) condition {
	return func(s step) bool {
		r, c := s.clears()
		return len(r) == rows && len(c) == columns
	}
}

// clearsEdge empties the line along an edge, and leaves a block in the line next to it.
func clearsEdge(edge rules.Cell) condition {
	return func(s step) bool {
		rows, columns := s.clears()
		along := func(c rules.Cell) bool {
			return topics.AtEdge(s.size(), c, edge) &&
				(edge.Row != 0 && slices.Contains(rows, c.Row) || edge.Col != 0 && slices.Contains(columns, c.Col))
		}
		return len(rows)+len(columns) > 0 &&
			s.anyCell(func(c rules.Cell) bool { return along(c.Add(edge)) && s.after().filled(c) })
	}
}

// leavesNearlyFull leaves a line that is full but for its cell on an edge.
func leavesNearlyFull(s step, edge rules.Cell) bool {
	after, inwards := s.after(), rules.Cell{Row: -edge.Row, Col: -edge.Col}
	return after.anyCell(func(c rules.Cell) bool {
		return topics.AtEdge(s.size(), c, edge) && after.fullFrom(c.Add(inwards), inwards)
	})
}

// allows leaves only moves of one kind.
func allows(kind condition) condition {
	return func(s step) bool { return topics.Every(s.after().Legal(), kind) }
}

// needsClearing leaves the rest of the hand no room but in the lines that it empties.
func needsClearing(s step) bool {
	full := s.View()
	for _, block := range s.piece().Blocks() {
		full.Board.Set(s.move.At.Add(block), true)
	}
	return topics.Every(s.after().Moves(), topics.Not(full.Fits))
}

// A misplacing is a wrong idea of where a piece's block lies.
type misplacing func(size rules.Size, at, block rules.Cell) rules.Cell

func turned(_ rules.Size, at, block rules.Cell) rules.Cell {
	return at.Add(rules.Cell{Row: block.Col, Col: -block.Row})
}
func wrapped(size rules.Size, at, block rules.Cell) rules.Cell {
	return topics.Wrap(size, at.Add(block))
}

func spilt(size rules.Size, at, block rules.Cell) rules.Cell {
	cell := at.Add(block)
	return rules.Cell{Row: cell.Row + cell.Col/size.Width, Col: cell.Col % size.Width}
}

// wouldFit leaves a piece that would find room if it were misplaced.
func wouldFit(misplace misplacing) condition {
	return func(s step) bool {
		after := s.after()
		return slices.ContainsFunc(after.view.Hand, func(piece sirtet.Piece) bool {
			return after.room(piece, func(at, block rules.Cell) rules.Cell { return misplace(s.size(), at, block) })
		})
	}
}
