package cli

import (
	"fmt"
	"strings"

	"parlor/internal/games"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
)

const manualDescription = `parlor prints a board, prompts for a move, and says exactly why a bad move is bad.
	At a terminal it has line editing, history and completion, and keeps every move, so that a game can be resumed.
	Through a pipe, the same flags, seed and input give the same bytes on every machine.`

// manualPage returns parlor(6), in roff.
func manualPage() string {
	var page roff
	fmt.Fprintf(&page, ".TH PARLOR 6 \"\" \"parlor %s\" Games\n", release)
	fmt.Fprintf(&page, ".SH NAME\nparlor \\- %s\n", tagline)

	page.WriteString(".SH SYNOPSIS\n")
	page.item("parlor [flags]", "Choose a game from the menu.")
	page.item("parlor GAME [flags]", "Play a game at once.")
	page.item("parlor COMMAND ...", "See COMMANDS.")
	page.item("parlor phase=placement penguins=N IN OUT | phase=movement IN OUT | name",
		"Play one turn of a Penguins contest; name=X, bot=bot|easy|random, seed=N and time=MS tune the player.")

	page.section("DESCRIPTION")
	page.paragraph(manualDescription)

	page.section("OPTIONS")
	page.items(optionItems(sharedOptions()))

	page.section("AT THE PROMPT")
	page.items(promptItems(commands.InGame(opener.Opener{})))

	page.section("GAMES")
	for _, kind := range games.All {
		page.subsection(kind.Name + ": " + kind.Title)
		page.paragraph(kind.Rules)
		page.paragraph(kind.Usage)
		page.items(optionItems(kind.Options()))
		_, own := promptCommands(kind)
		page.items(promptItems(own))
	}

	page.section("COMMANDS")
	for _, c := range allCommands() {
		page.subsection("parlor " + c.usage())
		page.paragraph(c.summary)
		page.items(optionItems(c.options()))
	}

	page.section("ENVIRONMENT")
	page.item("PARLOR_DATA, XDG_DATA_HOME", "Where games and scores are kept; by default ~/.local/share/parlor.")
	page.item("NO_COLOR", "Turns colour off, unless --color always is given.")
	page.item("TERM", "The kind of terminal. With dumb there is no colour, editing or full screen.")

	page.section("EXIT STATUS")
	page.item("0", "The game ended, the player left or the input ran out.")
	page.item("1", "A line was refused under --strict, or a check failed.")
	page.item("2", "Bad flags or a bad file.")
	page.item("3", "An internal or I/O error.")
	return page.String()
}

// A roff is a manual page that is being written. Its methods take plain text.
type roff struct {
	strings.Builder
}

func (r *roff) section(title string) {
	fmt.Fprintf(r, ".SH \"%s\"\n", escapeRoff(title))
}

func (r *roff) subsection(title string) {
	fmt.Fprintf(r, ".SS \"%s\"\n", escapeRoff(title))
}

func (r *roff) paragraph(text string) {
	fmt.Fprintf(r, ".PP\n%s\n", escapeRoff(text))
}

// item writes a term in bold, with its meaning indented.
func (r *roff) item(term, meaning string) {
	fmt.Fprintf(r, ".TP\n\\fB%s\\fR\n%s\n", escapeRoff(term), escapeRoff(meaning))
}

func (r *roff) items(items []item) {
	for _, item := range items {
		r.item(item.term, item.meaning)
	}
}

// escapeRoff returns text as one line that roff prints as it stands.
func escapeRoff(text string) string {
	escapes := strings.NewReplacer(
		`\`, `\e`,
		`-`, `\-`,
		`"`, `\(dq`,
		`^`, `\(ha`,
		`~`, `\(ti`,
	)
	line := strings.Join(strings.Fields(text), " ")
	// \& prints nothing. It keeps a line that begins with a dot from being read as a request.
	return `\&` + escapes.Replace(line)
}
