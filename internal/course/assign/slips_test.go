package assign_test

import (
	"bufio"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/course/wording"
	"parlor/internal/testkit/longtest"
)

// printed runs a solution in this process, with no echo. A panic is its crash, which ends its output.
func (one test) printed(game, mistake string, files map[string]string) (output string) {
	var out strings.Builder
	defer func() {
		recover()
		output = out.String()
	}()
	read := func(name string) string { return files[one.dir+"/"+name] }
	solutions[game](&student{mistake: mistake, read: read, in: bufio.NewScanner(strings.NewReader(one.script)), out: &out})
	return ""
}

var promptLine = regexp.MustCompile(`^(Input [^:]+:) ?(.*)`)

func (one test) expectedLines() (lines []wording.Line) {
	for text := range strings.SplitSeq(strings.TrimSpace(one.output), "\n") {
		line := wording.Line{Text: text}
		if match := promptLine.FindStringSubmatch(text); match != nil {
			line = wording.Line{Text: match[1], Prompt: true, Typed: match[2]}
		}
		lines = append(lines, line)
	}
	return lines
}

// No slip can pass an output that is still wrong once its wording is mended and its case and spacing are ignored.
func TestSlipsHideNoMistakeOfRule(t *testing.T) {
	longtest.Only(t)
	loose := func(output string) string { return strings.ToLower(strings.Join(strings.Fields(output), "")) }
	ownWords := strings.NewReplacer("Input ", "Enter ", "Error: ", "Sorry, ", "Game over\n", "")
	styles := map[string]func(string) string{
		"the handout's words": func(output string) string { return output },
		"its own words":       func(output string) string { return "Welcome!\n\n" + ownWords.Replace(output) },
	}
	forEachGame(t, func(t *testing.T, game string) {
		files := readAll(assign(t, game, *firstSeed))
		tests := readTests(t, files)
		var right []string
		for _, one := range tests {
			right = append(right, loose(one.printed(game, "none", files)))
		}
		for _, mistake := range slices.Concat([]string{"none"}, mistakes(game), orders[game]) {
			for name, style := range styles {
				var outputs []wording.Output
				for _, one := range tests {
					outputs = append(outputs, wording.Output{Want: one.expectedLines(), Got: style(one.printed(game, mistake, files))})
				}
				for i, mended := range wording.Mend(outputs) {
					if len(mended.Slips) == 0 {
						mended.Text = outputs[i].Got
					}
					isRight := loose(mended.Text) == right[i]
					// A mistake may also spoil the evidence for a wording, so only the right solution is sure to be mended.
					if passed := tests[i].passes(game, mistake, files); isRight && !passed || !isRight && mistake == "none" {
						t.Errorf("%q in %s: %s is right: %v, with %+v", mistake, name, tests[i].dir, isRight, mended.Slips)
					}
				}
			}
		}
	})
}
