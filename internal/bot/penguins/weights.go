package penguins

import "math/bits"

// unit is the worth of one fish that has been eaten.
const unit = 256

// A term is something that the judge counts for each side. Land is counted by its
// worth in fish. A field is open if it has a frontier: floes beside the other
// side's land.
type term int

const (
	bothFirst     term = iota // fish reached first both by steps and by slides
	stepsFirst                // first by steps, level by slides
	slidesFirst               // first by slides, level by steps
	slidesOnly                // first by slides, second by steps
	tied                      // level both ways
	nearFish                  // fish one move away
	inroads                   // floes of the other side's land one move away
	frontier                  // floes on the frontier
	openFields                // fields that are open
	openLand                  // their land
	firstOpenLand             // the first dozen fish of each
	wideOpenLand              // land with a long frontier
	sharedLand                // land with more than one penguin
	spareEnd                  // each field's best dead end that no penguin is left for
	spareClosed               // closed fields that no penguin is left for
	spareOpen                 // open ones
	mobile                    // penguins that can move
	fighters                  // those in touch with the other side
	oneExit                   // fighters with one way to go
	twoExits                  // with two
	numbers                   // both sides' open land, shared out by fighters
	exposedLand               // open land, by how long its frontier is for its fighters
	exposedFish               // bothFirst, by how long the frontier is
	splitLand                 // open land, by how many fields it is in for its fighters
	termCount
)

// The stages of a game.
const (
	moving = iota
	placing
	stageCount
)

// The shapes of a floe, by its neighbours.
const (
	tip = iota
	corner
	straight
	fork
	crossing
	shapeCount
)

// The weights of the judge, in units.
type weights struct {
	shapes [shapeCount]price
	terms  [termCount][stageCount]pair
}

type (
	price struct{ perFish, plus int32 }
	pair  struct{ mover, other int32 }
)

// tuned is a least-squares fit to how games of self-play turned out. The terms
// overlap, so no weight means much alone. To play more games and print a new fit:
//
//	go test ./internal/bot/penguins -run Tune -v -tune 5000
var tuned = weights{
	shapes: [...]price{
		tip:      {141, -13},
		corner:   {195, -43},
		straight: {169, 36},
		fork:     {215, -22},
		crossing: {274, -39},
	},
	terms: [...][stageCount]pair{
		bothFirst:     {{34, 33}, {-160, -145}},
		stepsFirst:    {{-19, -41}, {-127, -120}},
		slidesFirst:   {{-61, 133}, {-129, 133}},
		slidesOnly:    {{123, 103}, {119, 127}},
		tied:          {{-48, 48}, {-66, 66}},
		nearFish:      {{-14, -8}, {72, 63}},
		inroads:       {{182, 158}, {96, 125}},
		frontier:      {{160, 232}, {-60, 81}},
		openFields:    {{300, 295}, {224, 243}},
		openLand:      {{-20, -17}, {-16, -66}},
		firstOpenLand: {{56, 48}, {207, 85}},
		wideOpenLand:  {{-19, -20}, {-1, -8}},
		sharedLand:    {{21, 19}, {19, 13}},
		spareEnd:      {{-39, -28}, {295, 316}},
		spareClosed:   {{34, 29}, {142, 113}},
		spareOpen:     {{-78, -93}, {154, 141}},
		mobile:        {{745, 794}, {735, 786}},
		fighters:      {{-291, -384}, {-311, -359}},
		oneExit:       {{250, 237}, {201, 170}},
		twoExits:      {{153, 99}, {109, 1}},
		numbers:       {{64, 64}, {60, 127}},
		exposedLand:   {{-147, -134}, {-71, -81}},
		exposedFish:   {{-22, -29}, {64, 54}},
		splitLand:     {{57, 47}, {9, -14}},
	},
}

func (w *weights) priceList() (prices priceList) {
	for exits := range uint(16) {
		shape := [...]int{tip, tip, corner, fork, crossing}[bits.OnesCount(exits)]
		if exits == 1<<west|1<<east || exits == 1<<north|1<<south {
			shape = straight
		}
		for fish := range prices {
			prices[fish][exits] = int32(fish)*w.shapes[shape].perFish + w.shapes[shape].plus
		}
	}
	return prices
}
