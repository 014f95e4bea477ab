package penguins

import (
	_ "embed" // for the handout
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/topics"
	"parlor/rules"
	"parlor/rules/penguins"
)

//go:embed handout.md
var handout string

func assignment(size rules.Size) game.Assignment {
	var (
		board = boards{size}.random
		topic = topics.New[step]
		when  = topics.When[step]
		not   = topics.Not[step]

		// Boards are square unless a topic is about their shape, and many have no floe of three fish.
		small  = board(3, 3, "00011123")
		broken = board(4, 4, "000011122")
		islets = board(4, 4, "01")
		usual  = board(4, 4, "0111223")
		solid  = board(4, 4, "11122")
		poor   = board(3, 3, "00112233")

		players    = topics.Each([]penguins.ID{1, 2}, func(s step, id penguins.ID) bool { return s.Turn() == id })
		places     = when(step.places).And(step.Plain)
		slides     = when(step.slides).And(step.Plain)
		directions = topics.Each(topics.Straight, func(s step, d rules.Cell) bool {
			return s.slides() && s.direction() == d
		})
		corners = topics.Each(topics.Diagonal, func(s step, d rules.Cell) bool {
			return topics.AtEdge(s.Size(), s.move.To, d)
		})
		phases    = when(step.places, step.slides)
		pastEdges = []rules.Cell{topics.Up, topics.Down, topics.Right}
		toOff     = topics.Each(pastEdges, func(s step, d rules.Cell) bool {
			return topics.Beyond(s.Size(), s.move.To) == d
		})
		fromOff = topics.Each(pastEdges, func(s step, d rules.Cell) bool {
			return topics.Beyond(s.Size(), s.move.From) == d
		})
		placeOff = toOff.And(step.places).Refused(rules.OutOfBounds)
		slideOff = toOff.And(from(own), step.straight).Refused(rules.OutOfBounds)
		free     = func(s step) bool { return from(own)(s) && !s.stuck(s.move.From) }
		stuck    = func(s step) bool { return from(own)(s) && s.stuck(s.move.From) }
		stays    = func(s step) bool { return s.move.From == s.move.To }
		toFloe   = when(step.straight).And(onto(floe), free)
		ends     = when(step.slides).Ending()
		skips    = when(step.skips).And(not(step.cutsPlacing))
	)
	return game.Assignment{
		Handout: handout,
		Sizing:  &sizing,
		Flags:   []string{"--penguins", "2", "--board", "board.txt"},
		Example: topic("example", "",
			board(4, 2, "01111123"),
			when(step.places).And(eats(2)).Refused(penguins.NotOneFish),
			players.Times(slides),
			ends),
		Public: []game.Topic{
			topic("first-penguins", "The players take turns to place, until the input ends",
				usual,
				players.Times(places)),
			topic("first-slides", "A penguin eats where it stops, and the floe that it left sinks",
				usual,
				players.Times(slides)),
			topic("a-win", "When nobody can move, the most fish wins", small, ends.And(leads(1))),
			topic("a-skip", "A player who cannot move is skipped", small, players[:1].And(step.slides).Times(skips)),
			topic("wide-board", "A board may be wider than it is high",
				board(6, 3, "0111223"),
				corners[3:].Times(slides),
				directions[2:].And(step.Plain)),
			topic("not-one-fish", "A penguin is placed only on one fish",
				usual,
				when(eats(2), eats(3)).And(step.places).Refused(penguins.NotOneFish)),
			topic("into-water", "A penguin does not stop in water",
				usual,
				when(free).And(step.straight, onto(water), over()).Refused(penguins.Water)),
			topic("nonsense", "A word that is no move is refused", usual, phases.And(nonsense).Refused(rules.Syntax)),
		},
		Hidden: []game.Topic{
			topic("placing-in-corners", "Penguins are placed in all four corners", solid, corners.Times(places)),
			topic("long-slides", "A long slide in any direction takes only the fish where it stops",
				board(4, 4, "11123"),
				directions.And(func(s step) bool { return len(s.path()) > 0 }, step.Plain),
				when(eats(1), eats(2), eats(3)).Times(slides)),
			topic("slides-into-corners", "Either penguin of either player slides, into all four corners",
				solid,
				corners.Times(slides),
				players.Times(
					topics.Each([]int{0, 1}, func(s step, i int) bool {
						return s.slides() && s.Penguins(s.Turn())[i] == s.move.From
					})).And(step.Plain)),
			topic("placing-while-stuck", "Nobody is skipped, and the game does not end, during the placing", broken,
				places.And(func(s step) bool {
					return s.placed() == 1 && s.after().stuck(s.move.To) && s.after().stuck(s.Penguins(1)[0])
				}), slides),
			topic("three-penguins-placed", "Placing ends with the last one-fish floe, and player 1 moves first",
				poor,
				players[:1].And(step.cutsPlacing, not(step.skips), func(s step) bool { return s.placed() == 2 }),
				players.Times(slides)),
			topic("skip-at-first-move", "Player 1 is skipped even on the first turn of moving",
				broken,
				when(step.places).Times(skips),
				when(step.slides)),
			topic("skip-again-and-again", "Player 1 is skipped for as long as player 2 can move", small,
				players[1:].And(step.slides).Times(skips), players[1:].And(step.slides).Times(skips).InOrder()),
			topic("one-penguin-stuck", "A player is not skipped while either penguin can move", broken,
				topics.Each([]int{0, 1}, leavesStuck).And(step.Plain)),
			topic("only-move-up-or-left", "A player whose only move is up or left, to the edge, is not skipped",
				small,
				when(allows(topics.Up), allows(topics.Left)).And(step.Plain)),
			topic("only-move-down", "A player whose only move is down, to the end of a tall board, is not skipped",
				board(2, 5, "00111123"),
				when(allows(topics.Down)).And(step.Plain)),
			topic("only-move-right", "A player whose only move is right, to the end of a wide board, is not skipped",
				board(5, 2, "00111123"),
				when(allows(topics.Right)).And(step.Plain)),
			topic("no-move-round-top-or-left", "A floe across the top or left edge gives no move",
				islets,
				players[:1].Times(when(strands(topics.Up), strands(topics.Left))),
				skips.And(tempts(topics.Up), tempts(topics.Left)).InOrder()),
			topic("no-move-round-bottom-or-right", "A floe across the bottom or right edge gives no move",
				islets,
				players[1:].Times(when(strands(topics.Down), strands(topics.Right))),
				skips.And(tempts(topics.Down), tempts(topics.Right)).InOrder()),
			topic("no-move-by-jumping", "A floe on a diagonal, or behind water or a penguin, gives no move",
				broken,
				skips.Times(when(
					skippedNear(func(s step, c rules.Cell) bool {
						return s.holds(c.Add(topics.Diagonal[0])) == floe || s.holds(c.Add(topics.Diagonal[3])) == floe
					}),
					skippedNear(behind(water)), skippedNear(behind(own))))),
			topic("player-1-wins-by-one", "Player 1 wins by one fish, though player 2 moves last",
				small,
				players[1:].Times(ends).And(leads(1), margin(1)).Ending()),
			topic("player-2-wins", "Player 2 wins, though player 1 moves last",
				small,
				players[:1].Times(ends).And(leads(2)).Ending()),
			topic("ten-fish", "A score of two digits beats one of one digit",
				board(3, 3, "1133"),
				when(step.slides).And(eats(3), step.Plain),
				skips.And(eats(3)),
				ends.And(func(s step) bool { return s.after().Score(s.Turn()) >= 10 })),
			topic("a-draw", "Equal scores are a draw", small, ends.And(margin(0))),
			topic("over-after-placing", "The game ends at once if nobody can move after the placing",
				small,
				when(step.places).And(not(step.cutsPlacing)).Ending()),
			topic("largest-board", "A 26x26 board has rows of two digits, and columns up to z",
				board(26, 26, "111223"),
				corners[3:].Times(places),
				places.And(func(s step) bool { return s.move.To.Row == 9 }),
				directions[:3].And(func(s step) bool { return len(s.path()) >= 10 }, step.Plain)),

			topic("placing-refused", "A penguin is not placed on water or on a penguin",
				usual,
				players.And(step.places, onto(water)).Refused(penguins.Water),
				when(onto(own), onto(enemy)).And(step.places).Refused(penguins.Occupied)),
			topic("bounds-of-wide-board", "A cell past any edge of a wide board is out of bounds",
				board(5, 3, "11123"),
				placeOff,
				slideOff,
				phases.And(func(s step) bool {
					return s.move.To.Row > 9 && (s.places() || free(s))
				}).Refused(rules.OutOfBounds)),
			topic("bounds-of-tall-board", "A cell past any edge of a tall board is out of bounds",
				board(3, 5, "11123"),
				placeOff,
				slideOff,
				fromOff.And(onto(floe)).Refused(rules.OutOfBounds),
				corners[3:].Times(slides)),
			topic("word-too-many", "A cell too many is a syntax error, whatever the others are", usual,
				phases.Times(when(onto(floe), onto(offBoard))).And(
					func(s step) bool { return s.malformed != "" },
					not(nonsense)).Refused(rules.Syntax)),
			topic("whose-penguin", "A player moves only a penguin of their own", usual,
				when(from(water), from(floe)).And(step.straight, onto(floe), over()).Refused(penguins.NoPenguin),
				players.And(from(enemy), step.straight, onto(floe), over()).Refused(penguins.NotYourPenguin)),
			topic("stuck", "A stuck penguin is refused as stuck, wherever it is sent",
				broken,
				when(stuck).Times(slices.Concat(
					when(stays),
					when(step.crooked).And(onto(floe)),
					when(onto(water), onto(enemy), onto(floe)).And(step.straight))).Refused(penguins.Stuck)),
			topic("not-straight", "A penguin must leave its floe, along a row or column",
				solid,
				players.And(free, stays).Refused(penguins.SameTile),
				topics.Each(slices.Concat(topics.Diagonal, []rules.Cell{{Row: 1, Col: 2}, {Row: -2, Col: 1}}),
					func(s step, d rules.Cell) bool {
						return s.move.From.Add(d) == s.move.To
					}).And(free, onto(floe)).Refused(penguins.NotStraight)),
			topic("onto-a-penguin", "A penguin does not stop on another, or where a floe has sunk", solid,
				when(onto(own), onto(enemy)).And(free, step.straight, over()).Refused(penguins.Occupied),
				when(free).And(onto(water), step.straight, over()).Refused(penguins.Water)),
			topic("over-water", "A penguin does not cross water, in any direction or anywhere on its way",
				board(5, 5, "0112"),
				toFloe.Times(slices.Concat(
					directions.And(over(water)),
					when(passes(water, floe), passes(floe, water)))).Refused(penguins.OverWater)),
			topic("over-a-penguin", "A penguin does not pass another, in any direction",
				board(5, 5, "11122"),
				toFloe.Times(slices.Concat(
					directions.And(func(s step) bool { return over(own)(s) || over(enemy)(s) }),
					when(over(own), over(enemy)))).Refused(penguins.OverPenguin)),
			topic("order-of-first-refusals", "The bounds come before the penguin, and the penguin before its way",
				broken,
				when(from(floe), from(enemy), stuck).And(onto(offBoard)).Refused(rules.OutOfBounds),
				when(stays, step.crooked, onto(water)).And(from(floe)).Refused(penguins.NoPenguin),
				when(stays, step.crooked, onto(water), func(s step) bool {
					return s.stuck(s.move.From)
				}).And(from(enemy)).Refused(penguins.NotYourPenguin),
				when(onto(water), onto(enemy)).And(free, step.crooked).Refused(penguins.NotStraight)),
			topic("order-of-obstacles", "The last cell is judged before the way, and then the nearest obstacle",
				board(8, 2, "0111"),
				toFloe.And(over(water, enemy)).Refused(penguins.OverWater),
				toFloe.And(over(enemy, water)).Refused(penguins.OverPenguin),
				when(free).And(onto(water)).Times(when(over(water), over(enemy))).Refused(penguins.Water),
				when(free).And(onto(enemy), over(water)).Refused(penguins.Occupied)),
		},
	}
}

type condition = func(step) bool

func from(c content) condition {
	return func(s step) bool { return s.slides() && s.holds(s.move.From) == c }
}

func onto(c content) condition { return func(s step) bool { return s.holds(s.move.To) == c } }

func eats(fish int) condition {
	return func(s step) bool { return onto(floe)(s) && s.At(s.move.To).Fish() == fish }
}

func nonsense(s step) bool { return slices.Contains(topics.Nonsense, s.malformed) }

// passes has just these tiles between its ends.
func passes(tiles ...content) condition {
	return func(s step) bool { return slices.Equal(s.path(), tiles) }
}

// over has just these obstacles between its ends, among any floes.
func over(obstacles ...content) condition {
	return func(s step) bool {
		return slices.Equal(slices.DeleteFunc(s.path(), func(c content) bool { return c == floe }), obstacles)
	}
}

func leads(id penguins.ID) condition {
	return func(s step) bool {
		after := s.after()
		return after.Score(id) > after.Score(3-id)
	}
}

func margin(fish int) condition {
	return func(s step) bool {
		after := s.after()
		return after.Score(1)-after.Score(2) == fish
	}
}

// leavesStuck gives the turn to a player whose first or second penguin cannot move,
// whether they are counted as they were placed or from the top.
func leavesStuck(s step, i int) bool {
	after := s.after()
	cells := after.Penguins(after.Turn())
	return after.Phase() == penguins.Movement && len(cells) == 2 && cells[0].Row < cells[1].Row && after.stuck(cells[i])
}

// allows leaves the next player only slides of one tile, onto an edge.
func allows(edge rules.Cell) condition {
	return func(s step) bool {
		return topics.Every(s.after().Legal(), func(reply step) bool {
			return reply.slides() && reply.direction() == edge && topics.AtEdge(s.Size(), reply.move.To, edge)
		})
	}
}

// skippedNear leaves the player who is skipped a penguin that meets a condition.
func skippedNear(near func(after step, penguin rules.Cell) bool) condition {
	return func(s step) bool {
		after := s.after()
		return slices.ContainsFunc(after.Penguins(3-after.Turn()), func(c rules.Cell) bool { return near(after, c) })
	}
}

// behind finds a floe two tiles from a penguin, with an obstacle between.
func behind(obstacle content) func(step, rules.Cell) bool {
	return func(s step, c rules.Cell) bool {
		return slices.ContainsFunc(topics.Straight, func(d rules.Cell) bool {
			return s.holds(c.Add(d)) == obstacle && s.holds(c.Add(d).Add(d)) == floe
		})
	}
}

// floeAcross finds a floe across an edge from a penguin, however that edge wrapped.
func floeAcross(edge rules.Cell) func(step, rules.Cell) bool {
	return func(s step, penguin rules.Cell) bool {
		return s.holds(topics.Wrap(s.Size(), penguin.Add(edge))) == floe &&
			s.holds(topics.Spill(s.Size(), penguin.Add(edge))) == floe
	}
}

func tempts(edge rules.Cell) condition { return skippedNear(floeAcross(edge)) }

// strands places a penguin where its only move would be across an edge.
func strands(edge rules.Cell) condition {
	return func(s step) bool { return s.places() && s.stuck(s.move.To) && floeAcross(edge)(s, s.move.To) }
}
