package game

// A PlayerAssignment asks students to write a program that plays a game well.
type PlayerAssignment struct {
	Rules  string  // in Markdown: how the game is played, and what a program reads
	Ideas  string  // in Markdown: what makes a player better, and what each step is worth
	Words  string  // in Markdown: what the words of parlor bench and parlor review mean in this game
	Trials []Trial // each is written twice, as a public and as a hidden one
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
