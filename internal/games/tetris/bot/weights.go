package bot

// A feature is something about a stack, or about a move, that has a worth.
type feature int

const (
	clearOf1 feature = iota // rows cleared by one piece
	clearOf2
	clearOf3
	clearOf4

	landing // each row under the piece, plus half its height

	hole          // each empty cell one or two below a block
	cave          // each run of them in a column
	rowWithHole   // each row that has one
	blockOverHole // each block above a column's top hole

	tallest  // each row of the tallest column
	overSafe // a quarter of the square of each column's rows above safeHeight
	overTall // the square of each column's rows above tallHeight

	readyRow     // each row, up to four, that is full but for the well
	spareRow     // each one more
	fourReady    // an I would clear four
	wellFloor    // each row under the well
	wellLip      // each row, up to six, that its lower side stands above the ready rows
	wellAtWall   // the well is an outer column
	wellNearWall // it is next to one

	stepOf1 // a difference in height between neighbours, for each of the two
	stepOf2
	stepOf3
	stepHeight // each row beyond three

	pitOf1 // a column's depth below both neighbours
	pitOf2
	pitOf3
	pitDepth // each row beyond three

	peak      // each row, up to three, that a column stands above both neighbours
	plateau   // a column is level with both
	slope     // it is above one and below the other
	dipAtWall // each row, up to two either way, that an outer column lies below its neighbour

	features
)

const (
	safeHeight   = 6  // up to here, the weights for a low stack hold
	dangerHeight = 11 // from here, those for a tall one do
	tallHeight   = 13
	fullPressure = dangerHeight - safeHeight
)

// weights gives the worth of each feature.
type weights [features]int

// A weightTable gives each feature's worth on a low stack, where points matter, and on
// a tall one, where survival does.
type weightTable [features]struct{ low, tall int }

// at blends the two for a stack that is so many rows above safeHeight.
func (s *weightTable) at(pressure int) (w weights) {
	for f, worth := range s {
		w[f] = worth.low + (worth.tall-worth.low)*pressure/fullPressure
	}
	return w
}

// tuned comes from TestTune, as docs/reference/bots.md describes.
var tuned = weightTable{
	clearOf1:      {-459, 4},
	clearOf2:      {-736, -5},
	clearOf3:      {-418, 10},
	clearOf4:      {359, 121},
	landing:       {-17, -8},
	hole:          {-144, -62},
	cave:          {-217, -337},
	rowWithHole:   {-429, -40},
	blockOverHole: {-68, 0},
	tallest:       {-3, 0},
	overSafe:      {-2, -21},
	overTall:      {-18, -31},
	readyRow:      {18, 19},
	spareRow:      {11, -43},
	fourReady:     {28, 29},
	wellFloor:     {-14, -8},
	wellLip:       {-8, -164},
	wellAtWall:    {285, 27},
	wellNearWall:  {-2, 4},
	stepOf1:       {-10, -24},
	stepOf2:       {-41, -70},
	stepOf3:       {-61, -143},
	stepHeight:    {-34, -22},
	pitOf1:        {-23, -18},
	pitOf2:        {-21, -26},
	pitOf3:        {-117, -122},
	pitDepth:      {-74, -54},
	peak:          {-3, -3},
	plateau:       {-3, -3},
	slope:         {5, -2},
	dipAtWall:     {-11, 0},
}
