package game

// A PlayerAssignment asks students to write a program that plays a game well.
type PlayerAssignment struct {
	Handout string  // the game's own part, in Markdown: its rules, what a program reads, and ideas
	Trials  []Trial // each is written twice, as a public and as a hidden one
}

// A Trial is a run of parlor bench, and the marks that its result earns.
type Trial struct {
	Name   string // of its files
	Title  string // a sentence for the student
	Flags  string // for parlor bench, beside --games and --seed
	Games  int    // of the public and the hidden trial together
	Points int    // likewise

	Figure       string // the name of the reading that is marked
	Nothing, All string // the figures that earn nothing and all, as a trial's file gives them
}
