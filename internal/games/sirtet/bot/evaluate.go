package bot

const (
	// crowded is the quickWorth below which a position counts as crowded.
	crowded = 4000
	// These scale down the features that are made of quickWorth or of ways to deal,
	// so that little is lost by rounding their weights.
	worthUnit = 256
	waysUnit  = 8
	// awkwardBulk is the least bulk of a piece that counts as awkward.
	awkwardBulk = 9
)

// A tally counts each feature of a position, and an outline only the quick ones.
type (
	tally   [features]int
	outline [outlineFeatures]int
)

// A gapIndex finds the rows, or the columns, that one strip of a piece would fill.
// For each pattern, it holds the first free cell of the lines that lack just that.
type gapIndex[S cellSet] [1 << longestPiece]S

// quickWorth scores a position by the features that are quick to count.
func (b *board[S]) quickWorth(free S) int {
	var t outline
	b.tallyOutline(free, &t)
	worth := 0
	for f, n := range &t {
		worth += n * tuned[f].quick
	}
	return worth
}

// fullWorth scores a position by every feature.
func (b *board[S]) fullWorth(free S) int {
	worth := 0
	for f, n := range b.tally(free) {
		worth += n * tuned[f].full
	}
	return worth
}

func (b *board[S]) tally(free S) (t tally) {
	worth := b.quickWorth(free)
	b.tallyOutline(free, (*outline)(t[:]))
	t[crowding] = max(crowded-worth, 0) / worthUnit
	var rows, columns gapIndex[S]
	for row := range b.Height {
		b.tallyLine(free, worth, shiftForward(b.topRow, row*b.Width), 1, &rows, &t)
	}
	for col := range b.Width {
		b.tallyLine(free, worth, shiftForward(b.leftColumn, col), b.Width, &columns, &t)
	}
	b.tallyPieces(free, &rows, &columns, &t)
	b.tallyBigSquare(free, worth, &t)
	t[clearingPiece] /= waysUnit
	t[scarceAfterSquare] /= waysUnit
	return t
}

// tallyOutline counts the features that come from each cell's neighbours.
func (b *board[S]) tallyOutline(free S, t *outline) {
	// Each of these holds the free cells whose neighbour on that side is free too.
	right, down := and(and(free, shiftBack(free, 1)), b.hasRight), and(free, shiftBack(free, b.Width))
	left, up := shiftForward(right, 1), shiftForward(down, b.Width)
	across, along := or(left, right), or(up, down)
	midRow, midColumn := and(left, right), and(up, down)
	bigSquares := count(and(midRow, and(shiftBack(midRow, b.Width), shiftForward(midRow, b.Width))))

	t[always] = 1
	t[freeCell] = count(free)
	t[freeOnRim] = count(and(free, b.rim))
	t[freeCorner] = count(and(free, b.corners))
	t[freePair] = count(right) + count(down)
	t[freeTriple] = count(midRow) + count(midColumn)
	t[freeSquare] = count(and(right, shiftBack(right, b.Width)))
	t[freeBigSquare] = min(bigSquares, 4)
	t[anyBigSquare] = min(bigSquares, 1)
	longRows := count(and(midRow, shiftBack(midRow, 2)))
	longColumns := count(and(midColumn, shiftBack(midColumn, 2*b.Width)))
	t[anyLongLine] = min(longRows, 1) + min(longColumns, 1)
	t[openCell] = count(and(midRow, midColumn))
	t[narrowCell] = count(without(free, and(across, along)))
	t[isolatedCell] = count(without(free, or(across, along)))
}

// tallyLine counts a row or column if it is near to clearing, and adds it to the index.
func (b *board[S]) tallyLine(free S, worth int, line S, stride int, index *gapIndex[S], t *tally) {
	gaps := and(free, line)
	n := count(gaps)
	if n == 0 || n > longestPiece {
		return
	}
	t[lineLacking1+feature(n-1)]++

	start, pattern := first(gaps), 0
	if last(gaps)-start < longestPiece*stride {
		each(gaps, func(cell int) { pattern |= 1 << ((cell - start) / stride) })
		index[pattern] = with(index[pattern], start)
	}
	gain := (b.quickWorth(or(free, line)) - worth) / worthUnit
	if pattern == 1<<n-1 {
		t[gainFromOneGap] += gain
	} else {
		t[gainFromGaps] += gain
	}
}

// tallyPieces counts what the pieces to come could do.
func (b *board[S]) tallyPieces(free S, rows, columns *gapIndex[S], t *tally) {
	var none S
	for i := range b.dealt {
		s := &b.dealt[i]
		places := s.places(free)
		if places == none {
			t[anyPieceWithNoPlace] = 1
			continue
		}
		t[clearingPiece] += s.ways * (b.linesFilled(places, s.rows, rows) + b.linesFilled(places, s.columns, columns))
	}
}

// linesFilled counts the lines that any strip of a piece fills, from any of its places.
func (b *board[S]) linesFilled(places S, strips []strip, index *gapIndex[S]) int {
	var starts, none S
	for _, s := range strips {
		if index[s.pattern] != none {
			starts = or(starts, and(index[s.pattern], shiftForward(places, b.index(s.first))))
		}
	}
	return count(starts)
}

// tallyBigSquare counts what is left after the most awkward piece, the 3x3. It tries
// only the first and last places, which leave the most room as a rule.
func (b *board[S]) tallyBigSquare(free S, worth int, t *tally) {
	var none S
	places := b.bigSquare.places(free)
	if places == none {
		return
	}
	one, _ := b.place(free, &b.bigSquare, first(places))
	other, _ := b.place(free, &b.bigSquare, last(places))
	t[lossToBigSquare] = (worth - max(b.quickWorth(one), b.quickWorth(other))) / worthUnit
	for i := range b.dealt {
		if s := &b.dealt[i]; s.bulk >= awkwardBulk {
			t[scarceAfterSquare] += 8 * s.ways / (1 + max(count(s.places(one)), count(s.places(other))))
		}
	}
}
