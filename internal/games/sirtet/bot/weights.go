package bot

// A feature is something about a position that can be counted.
type feature int

const (
	always        feature = iota // 1 in every position
	freeCell                     // a cell without a block
	freeOnRim                    // one at the edge of the board
	freeCorner                   // one in a corner
	freePair                     // two free neighbours
	freeTriple                   // three in a line
	freeSquare                   // a free 2x2
	freeBigSquare                // a free 3x3, up to four of them
	anyBigSquare                 // there is one
	anyLongLine                  // there are five free cells in a row; again for a column
	openCell                     // a free cell with four free neighbours
	narrowCell                   // one that is shut in on two opposite sides
	isolatedCell                 // on all four

	crowding // how far quickWorth is below crowded

	lineLacking1 // a row or column with so many free cells
	lineLacking2
	lineLacking3
	lineLacking4
	lineLacking5
	gainFromOneGap // the quickWorth gained by clearing each such line, if its free cells touch
	gainFromGaps   // if they do not

	clearingPiece       // each way of dealing a piece, for each line that it could clear
	anyPieceWithNoPlace // a piece may be dealt that does not fit
	lossToBigSquare     // the quickWorth lost by placing a 3x3
	scarceAfterSquare   // how few places the awkward pieces would have after that

	features
	outlineFeatures = crowding // those before it are quick to count
)

// tuned gives each feature's weight in quickWorth and in fullWorth. A position that
// is worth 1000 more is half as likely to lose soon. The table comes from TestTune,
// as docs/reference/bots.md describes.
var tuned = [features]struct{ quick, full int }{
	always:              {4712, 2502},
	freeCell:            {-146, -106},
	freeOnRim:           {-52, -51},
	freeCorner:          {172, 180},
	freePair:            {20, 32},
	freeTriple:          {109, 109},
	freeSquare:          {126, 35},
	freeBigSquare:       {147, 154},
	anyBigSquare:        {585, 1313},
	anyLongLine:         {223, 262},
	openCell:            {-165, -121},
	narrowCell:          {-71, -61},
	isolatedCell:        {-153, -108},
	crowding:            {0, 57},
	lineLacking1:        {0, -123},
	lineLacking2:        {0, -46},
	lineLacking3:        {0, -34},
	lineLacking4:        {0, 1},
	lineLacking5:        {0, -7},
	gainFromOneGap:      {0, 38},
	gainFromGaps:        {0, 0},
	clearingPiece:       {0, 64},
	anyPieceWithNoPlace: {0, -242},
	lossToBigSquare:     {0, -51},
	scarceAfterSquare:   {0, -13},
}
