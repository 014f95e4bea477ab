package repl

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/games/penguins"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
)

func TestFitWrapsEachKindOfParagraphOnce(t *testing.T) {
	sentence := strings.Repeat("one two three ", 12) + "end."
	const chart = "cost | # # # # # # # # # # # # #"
	for _, test := range []struct {
		paragraph text.Paragraph
		want      []string
	}{
		{text.Prose(sentence), text.Wrap(sentence, 24)},
		{text.Prose("Why: it gives away the last floe.").Indented(), []string{"  Why: it gives away the", "  last floe."}},
		{text.CommaList("u a1, u b1, u c10, u d1, u e1"), []string{"u a1, u b1, u c10, u d1,", "u e1"}},
		{text.Line("Mines left: 9   Time: 0:07"), []string{"Mines left: 9", "Time: 0:07"}},
		{text.Row("  3  mines  ", "Mines: find the cells"), []string{"  3  mines  Mines: find", "            the cells"}},
		{text.Row("  help           ", "these commands"), []string{"  help           these commands"}},
		{text.Fixed(chart)[0], []string{chart}},
	} {
		fitted := Fit(passage{paragraphs: []text.Paragraph{test.paragraph}}, 25)
		if diff := cmp.Diff(strings.Join(test.want, "\n")+"\n", string(fitted.Append(nil, nil))); diff != "" {
			t.Error(diff)
		}
	}
}

// playFirstMoves plays a game of Penguins in which the bot makes a long run, and returns the output.
func playFirstMoves(t *testing.T, inWindow bool) string {
	setup := penguins.Kind.NewSetup(1)
	setup.Settings["players"] = "ada,bot"
	setup.Settings["penguins"] = "1"
	s, _, err := commands.Open(opener.Opener{}, opener.New{Kind: &penguins.Kind, Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	out := prompt.NewOutput(&printed)
	if inWindow {
		out.Fit = func(output render.Printable) render.Printable { return Fit(output, 200) }
	}
	dialogue := NewGame(t.Context(), s, session.Reply{}, Options{})
	dialogue.Open(out)
	for g := s.Round().Game(); !g.Over(); {
		dialogue.Answer(prompt.ParseLine(g.Moves()[0]), out)
	}
	out.Flush()
	return printed.String()
}

func TestALongRunIsOneLineOnlyAtATerminal(t *testing.T) {
	const skipped = "cannot move and is skipped"
	piped := playFirstMoves(t, false)
	if strings.Count(piped, skipped) < 3 || strings.Contains(piped, "in a row") {
		t.Errorf("piped:\n%s", piped)
	}
	brief := playFirstMoves(t, true)
	hidden := strings.Count(piped, "(bot) plays") - strings.Count(brief, "(bot) plays")
	run := fmt.Sprintf("\nbot plays %d more moves in a row", hidden)
	if strings.Count(brief, skipped) != 1 || !strings.Contains(brief, run) {
		t.Errorf("at a terminal:\n%s", brief)
	}
}
