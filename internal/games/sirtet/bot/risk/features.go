package risk

// features are what the network is told of a board. Each is the answer to one
// question, and each answer has a row of weights.
type features struct {
	rows  [mostFeatures]uint16
	count int
	next  int // the row of the next question's first answer
}

const mostFeatures = 384

// add answers the next question, which has so many answers. One out of range counts as the nearest.
func (f *features) add(answer, answers int) {
	f.rows[f.count] = uint16(f.next + max(min(answer, answers-1), 0))
	f.count++
	f.next += answers
}

func (f *features) all() []uint16 { return f.rows[:f.count] }

// describe replaces the features with those of a board.
func (p *pieces) describe(b Board, f *features) {
	f.count, f.next = 0, 0
	b = b.upright()
	f.addOutline(b)
	f.addPatches(b)
	p.addNextPiece(b, f)
	b = p.addSquare(b, f)
	p.addKinds(b, f)
	p.addSquare(b, f)
}

func (f *features) addOutline(b Board) {
	for part, value := range b.outline() {
		if part < lines {
			f.add(int(value), 1<<side)
		} else {
			f.add(int(value), 64)
		}
	}
}

// addPatches adds the pattern of each 2x2 patch.
func (f *features) addPatches(b Board) {
	for row := range side - 1 {
		for col := range side - 1 {
			patch := b >> ((row*side + col) % 64)
			f.add(int(patch&0b11|patch>>(side-2)&0b1100), 16)
		}
	}
}

// A clearing is the best that some placements can do by clearing a line.
type clearing struct {
	count int
	gain  int // in clutter, allowing for the piece's own blocks
	room  int // the squareRoom that it leaves
}

func (c *clearing) add(gain, room int) {
	c.count++
	c.gain = max(c.gain, gain)
	c.room = max(c.room, room)
}

// addNextPiece adds where each piece fits, and what it could clear.
func (p *pieces) addNextPiece(b Board, f *features) {
	byKind := p.addClearings(b, f)
	room := b.squareRoom()
	var waysByRoom [squareRooms]int
	clearingWays, gains := 0, 0
	for i := range p.kinds {
		k, c := &p.kinds[i], &byKind[i]
		clears := min(c.count, 1)
		f.add(3*placeRank(k.places(b))+min(c.count, 2), 3*placeRanks)
		f.add(c.gain/6, 14)
		f.add((c.room+clears)*squareRooms+room, (squareRooms+1)*squareRooms)
		waysByRoom[c.room] += k.ways
		clearingWays += k.ways * clears
		gains += k.ways * c.gain
	}
	f.add(clearingWays/4, 35)
	f.add(gains/160, 48)
	f.add(waysByRoom[0]/8*squareRooms+room, 18*squareRooms)
	f.add(waysByRoom[roomForTwo]/8*squareRooms+room, 18*squareRooms)
}

// addClearings adds how each line can be cleared, and returns what each kind can clear.
func (p *pieces) addClearings(b Board, f *features) (byKind [kindCount]clearing) {
	const leastGain = 24 // keeps the gain of a poor clearing above that of none
	before := b.clutter()
	for line, pattern := range b.lines() {
		ways, most := 0, 0
		for _, filler := range p.fillers[line][pattern] {
			if filler.cells&^b != 0 {
				continue
			}
			k := &p.kinds[filler.kind]
			after := (b &^ filler.cells).cleared()
			gain := leastGain + before - after.clutter() + 3*k.blocks
			byKind[filler.kind].add(gain, after.squareRoom())
			ways += k.ways
			most = max(most, gain)
		}
		f.add((ways+11)/12, 10)
		f.add(most/6, 15)
	}
	return byKind
}

// The answers of squareRoom.
const (
	roomForTwo  = 3
	squareRooms = 4
)

// squareRoom says whether the 3x3 has no place, one or several, or fits twice.
func (b Board) squareRoom() int {
	places := b.squares()
	if places == 0 {
		return 0
	}
	if b.withSquare(places.first()).squares()|b.withSquare(places.last()).squares() != 0 {
		return roomForTwo
	}
	return min(places.count(), 2)
}

// addSquare puts a 3x3 where it does least harm, and adds what is left for the next piece.
// It returns that board, which has no free cell if the 3x3 has no place.
func (p *pieces) addSquare(b Board, f *features) (after Board) {
	const most = 1000
	least := most
	for places := b.squares(); places != 0; places = places.withoutFirst() {
		next := b.withSquare(places.first())
		if clutter := next.finalClutter(); clutter < least {
			after, least = next, clutter
		}
	}
	f.add((least-b.clutter()+72)/6, 26)

	var clears uint64 // a bit for each kind
	for line, pattern := range after.lines() {
		for _, filler := range p.fillers[line][pattern] {
			if filler.cells&^after == 0 {
				clears |= 1 << (filler.kind % 64)
			}
		}
	}
	stuckWays, clearingWays := 0, 0
	for i := range p.kinds {
		k := &p.kinds[i]
		stuckWays += k.ways * (1 - min(k.places(after).count(), 1))
		clearingWays += k.ways * int(clears>>i&1)
	}
	f.add((stuckWays+2)/3, 47)
	f.add(clearingWays/5, 28)
	return after
}

// addKinds adds how many places each of the bulkier pieces has.
func (p *pieces) addKinds(b Board, f *features) {
	const bulky = 9
	for i := range p.kinds {
		if k := &p.kinds[i]; k.bulk >= bulky {
			f.add(placeRank(k.places(b)), placeRanks)
		}
	}
}

const placeRanks = 10

// placeRank counts places ever more roughly, as each matters less than the last.
func placeRank(places Board) int {
	const ranks = "01234455566666777777788888888889"
	return int(ranks[min(places.count(), len(ranks)-1)] - '0')
}
