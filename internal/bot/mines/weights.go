package mines

const prospects = 4

type weights struct {
	nextRisks     [prospects]float64
	stuck         float64
	deepStuck     float64
	fated         float64
	watcher       float64
	few           int
	first, second depth
	margin        float64
	finalists     int
}

var tuned = weights{nextRisks: [prospects]float64{0.8, 0.2, 0, 0}, fated: 0.9, watcher: 1, few: 1, finalists: 4}
