package game

import (
	"context"

	"parlor/rules"
)

// An Assignment asks students to write a game's bare form.
type Assignment struct {
	Handout        string   // the game's own part, in Markdown
	Flags          []string // what each test is run with, beside --bare and --codes
	Example        Topic    // the handout's worked game
	Public, Hidden []Topic  // the first topics get any points that do not divide evenly
	Sizing         *Sizing  // nil in a game whose assignment takes no size
}

// Sizing says how an assignment is given one size for all its boards.
type Sizing struct {
	Otherwise         string     // what the handout says for {sizes} when none is chosen
	Smallest, Largest rules.Size // on which short plays still show the rules
	// Headings replaces those that speak of a board's shape, by their names. An empty one drops its topic.
	Headings map[string]Heading
}

// A Heading names a topic.
type Heading struct {
	Name  string // of the test's folder
	Title string // a sentence for the student
}

// A Topic is what one test is about.
type Topic struct {
	Heading
	// Find searches for a short play that meets the topic.
	Find func(ctx context.Context, seed rules.Seed) (Play, error)
	// Cover is Find for a size that the teacher has chosen. It may need several plays, or find none.
	Cover func(ctx context.Context, seed rules.Seed) []Play
}

// A Play is the files that a game starts from, by name, and the lines typed.
type Play struct {
	Files map[string]string
	Lines []string
}
