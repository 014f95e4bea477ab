package tetris

import (
	_ "embed" // for the handout
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/topics"
	"parlor/rules"
)

//go:embed handout.md
var handout string

// assignment deals few shapes in each topic, so that one wrong shape fails few tests.
// Only the last topics, which are worth the least, depend on the wall kicks.
func assignment(rules.Size) game.Assignment {
	oneRow := searched("example", "", shaft("TJL", 3, ragged(1), walled(1)), when(clears(1)))
	return game.Assignment{
		Handout: handout,
		Flags:   []string{"--board", "board.txt", "--deal", "deal.txt"},
		Example: between(nil, oneRow, []string{"pause", "left", "end"}),
		Public:  publicTopics(),
		Hidden: slices.Concat(
			pieceTopics(), clearingTopics(), steeringTopics(), endingTopics(), lineTopics(), kickTopics()),
	}
}

func when(conditions ...condition) topics.Cases[step] { return topics.When(conditions...) }

func publicTopics() []game.Topic {
	return []game.Topic{
		scripted("first-piece", "The first piece appears, and then the input ends",
			flat("TO", rubble(3)),
			"start"),
		scripted("left-and-right", "A piece moves sideways, and a line may have counts and several buttons",
			flat("SL", rubble(3)),
			"start", "left", "right", "right 3", "left 4 right"),
		scripted("ticks", "A tick lowers the piece by a row",
			flat("ZI", rubble(3)),
			"start", "tick", "tick 3"),
		scripted("a-turn", "A piece turns clockwise in its box",
			flat("JL", rubble(3)),
			"start", "action", "action"),
		scripted("a-drop", "A dropped piece lands, and the next one appears",
			flat("OJ", rubble(3)),
			"start", "down", "left 2 down"),
		searched("a-full-row", "A full row is removed, the rows above it move down, and it scores 100",
			shaft("TL", 3, ragged(2), walled(1), rubble(1)),
			when(clears(1)).And(unturned)),
		scripted("a-pause", "Nothing moves during a pause",
			flat("SO", rubble(3)),
			"start", "pause", "left", "pause", "left"),
		searched("the-top-row", "The game ends when a block rests in the top row",
			flat("ZJ", rubble(17)),
			when(step.Plain).And(reachesRow(0), leavesRoomForNext, nextTwoDiffer).Ending()),
		scripted("nonsense", "A word that is no button is refused",
			flat("TI", rubble(3)),
			"start", "mango", "right"),
	}
}

func clearingTopics() []game.Topic {
	const lastCol = rules.FieldWidth - 1
	return []game.Topic{
		searched("two-rows", "Two rows at once score 300, and the bottom row is removed like any other",
			shaft("OS", 2, ragged(2), walled(2)),
			when(clears(2)).And(unturned, clearsBottomRow)),
		searched("three-rows", "Three rows at once score 700",
			shaft("IT", 1, ragged(2), walled(3), rubble(1)),
			when(clears(3))),
		searched("four-rows", "Four rows at once score 1500, which is two levels more",
			shaft("IO", 1, ragged(2), walled(4), rubble(2)),
			when(clears(4))),
		searched("rows-apart", "Full rows need not touch, and the row between them stays",
			shaft("IS", 1, ragged(1), walled(1), ragged(1), walled(1), rubble(1)),
			when(clearsApart)),
		searched("nothing-falls", "A row with one gap stays, and no block falls into a gap when a row is removed",
			shaft("JI", 1, ragged(1), walled(1), gapAt(0), gapAt(lastCol)),
			topics.Each([]int{0, lastCol}, leavesOneGap).And(clears(1), leavesHanging)),
		searched("landing-by-tick", "A piece that lands by a tick removes rows and scores, as one that is dropped does",
			shaft("TL", 3, ragged(1), walled(1), rubble(2)),
			when(tickLands).And(unturned, func(s step) bool { return s.cleared() > 0 })),
		searched("next-level", "Scores add up, and level 2 begins at exactly 600 points",
			shaft("O", 2, walled(5)),
			topics.Each([]int{300, 600}, scores).InOrder()),
		searched("top-level", "The level stops at 10, and the game goes on",
			shaft("I", 1, walled(16)),
			topics.Each([]int{1500, 3000, 4500, 6000}, scores).InOrder()),
	}
}

func pieceTopics() (topics []game.Topic) {
	for _, letter := range strings.Split("IOTSZJL", "") {
		name := "piece-" + strings.ToLower(letter)
		title := "The " + letter + " appears, turns all the way round and lands; the next one appears unturned"
		topics = append(topics, scripted(name, title,
			flat(letter, rubble(2)),
			"start", "action", "action", "action", "action", "action down", "tick 2 left action 3 down"))
	}
	return topics
}

func steeringTopics() []game.Topic {
	return []game.Topic{
		scripted("left-wall", "A piece's blocks stop at the left wall, though its box may pass it",
			flat("IO", rubble(2)),
			"start", "left 9", "right 4 action left 9", "down", "left 12", "right 4 action left 9", "left down"),
		scripted("right-wall", "A piece's blocks stop at the right wall, though its box may pass it",
			flat("ZT", rubble(2)),
			"start", "right 9", "left 4 action 3 right 9", "down", "right 12", "left 4 action 3 right 9", "right down"),
		scripted("the-floor", "A piece on the floor can still move, and lands at the next tick",
			flat("SJ", empty(1)),
			"start", "tick 17", "tick", "left 3", "tick", "right 3 tick 18", "tick"),
		searched("blocks-in-the-way", "Blocks stop a piece from the side, and a tick lands it on them",
			flat("TZ", scattered(3), rubble(3)),
			topics.Each([]rules.Button{rules.Left, rules.Right, rules.Tick}, stoppedByBlock).And(unturned)),
		searched("overhangs", "A drop stops at the first block below the piece, whatever is above or further down",
			flat("OL", scattered(7)),
			when(stopsAboveRoom, dropsUnderBlock)),
		searched("no-room-to-turn", "A piece that has no room to turn stays as it is",
			shaft("SL", 2, walled(9)),
			when(step.hemmedIn),
			when(tickLands).InOrder()),
	}
}

func endingTopics() []game.Topic {
	return []game.Topic{
		searched("no-room-to-appear", "The game ends when a new piece has no room, but not when it only cannot fall",
			flat("TS", scattered(1), rubble(17)),
			when(step.Plain).And(bringsStuckPiece),
			when(step.Plain).And(topics.Not(reachesRow(0)), nextTwoDiffer).Ending()),
		searched("saved-by-a-row", "Full rows are removed before the top row is judged",
			shaft("ZJ", 3, notched(1), rubble(18)),
			when(reachesRow(0)).And(unturned, clears(1))),
		scripted("the-end", "The button end works during a pause, and the rest of its line is passed over",
			flat("LO", rubble(3)),
			"start", "tick 2 pause", "end left"),
	}
}

func lineTopics() []game.Topic {
	return []game.Topic{
		scripted("many-pieces", "The pieces come in order, and a count goes on from one piece to the next",
			flat("IOTSZJL", rubble(1)),
			"start", "left 3 down", "right 3 down 2", "tick 24", "left 3 down right 3 down", "down 20 pause"),
		scripted("not-started", "Before the start, only start and end are accepted",
			flat("ZL", rubble(3)),
			"left", "right", "up", "down", "action", "tick", "pause", "tick start", "end"),
		scripted("paused", "A pause refuses six buttons, and is not ended by start; a refused line presses nothing",
			flat("JT", rubble(3)),
			"start pause", "right", "up", "down", "action", "tick", "start", "pause left 2 pause left", "pause 3",
			"pause 2", "down pause tick", "up", "start"),
		scripted("counts", "A count follows a button and is from 1 to 100000; the whole line is checked first",
			flat("SI", rubble(3)),
			"left 0", "left 0 walrus", "start", "3", "2 left", "left 2 3", "left salad", "right 0", "left tick -1",
			"left 100001", "end tick 0", "start 100000"),
	}
}

func kickTopics() []game.Topic {
	edges := []rules.Cell{topics.Left, topics.Right, topics.Down}
	fromEachTurn := topics.Each([]int{0, 1, 2, 3}, kicksFrom)
	kicksOfOthers := []rules.Cell{{Col: 1}, {Row: 1, Col: 1}, {Row: 2}, {Row: 2, Col: 1}}
	kicksOfI := []rules.Cell{{Col: 1}, {Col: 2}, {Row: 1, Col: 2}, {Row: 2, Col: 1}}
	return []game.Topic{
		searched("kicks-at-the-edges", "A wall kick turns a piece at a wall or on the floor, but not through the top",
			flat("TSZJL", scattered(2), empty(16)),
			when(stoppedByTop),
			topics.Each(edges, kicksOff)),
		searched("kicks-among-blocks", "The wall kicks of T, S, Z, J and L are tried in order",
			flat("TSZJL", scattered(10)),
			topics.Each(kicksOfOthers, kicksBy),
			fromEachTurn),
		searched("kicks-of-i", "The I has wall kicks of its own",
			flat("I", scattered(10)),
			topics.Each(kicksOfI, kicksBy),
			fromEachTurn),
	}
}
