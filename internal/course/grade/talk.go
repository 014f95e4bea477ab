package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
)

// A talk is the text of a pair. Unlike a transcript, it does not say where in the
// output each line was typed, so that is worked out from its echo or its prompts.
type talk struct {
	input        string
	output       string // as in its file, where a prompt still has its trailing space
	endsAtPrompt bool

	// These are set once an attempt has differed.
	typed         []string
	reads         [][]place // each says where in the expected lines every typed line may have been read
	outputEchoes  bool      // the file has an echo, which the expected lines now lack
	programEchoes bool      // the program has an echo, which its lines are to lose
}

func newTalk(input, output string, lines []string) *talk {
	t := &talk{input: input, output: output}
	if len(lines) == 0 || !endsAsPrompt(lines[len(lines)-1]) {
		return t
	}
	prompts := 0
	for _, places := range promptsIn(lines) {
		prompts += len(places)
	}
	t.endsAtPrompt = prompts > strings.Count(input, "\n")
	return t
}

// promptSigns end a prompt.
const promptSigns = ":>?"

func endsAsPrompt(line string) bool {
	return line != "" && strings.Contains(promptSigns, line[len(line)-1:])
}

// promptsIn returns the place after each thing that may be a prompt, by its last word.
// That word stays the same in "X, your move:" and "O, your move:".
func promptsIn(lines []string) map[string][]place {
	const mostKinds = 1000 // more are data
	prompts := map[string][]place{}
	for i, line := range lines {
		used := 0
		for word := range strings.SplitSeq(line, " ") {
			used += len(word)
			if endsAsPrompt(word) && (prompts[word] != nil || len(prompts) < mostKinds) {
				prompts[word] = append(prompts[word], place{line: i, used: used})
			}
			used++
		}
	}
	return prompts
}

// findReads goes by an output's echo, or else by each prompt that stands once for every typed line.
func (t *talk) findReads(lines []string) [][]place {
	if echo := dropEcho(t.output, t.typed, nil, afterPrompt); len(echo.reads) == len(t.typed) {
		for i := range echo.reads {
			echo.reads[i].line += i // the lines are not joined here
		}
		return [][]place{echo.reads}
	}
	var reads [][]place
	for _, places := range promptsIn(lines) {
		// The last prompt may have met the end of the input.
		if len(places) == len(t.typed) || len(places) == len(t.typed)+1 {
			reads = append(reads, places[:len(t.typed)])
		}
	}
	return reads
}

// lastTyped is transcript.lastTyped, given the name of the input's file. It says nothing if it cannot know.
func (t *talk) lastTyped(at place, file string) (input, context string) {
	count, known := t.typedBefore(at)
	switch {
	case !known:
		return "", ""
	case count == 0:
		return "", beforeAnyInput
	}
	input = clip(t.typed[count-1], 0)
	return input, fmt.Sprintf("after the input on line %d of %s: %s\n", count, text.Escape(file), input)
}

// typedBefore counts the lines that had been typed at a place in the output, if all the readings agree.
func (t *talk) typedBefore(at place) (count int, known bool) {
	var counts []int
	for _, reads := range t.reads {
		count, isAt := slices.BinarySearchFunc(reads, at, func(a, b place) int {
			return cmp.Or(a.line-b.line, a.used-b.used)
		})
		if isAt {
			count++
		}
		counts = append(counts, count)
	}
	if len(slices.Compact(counts)) != 1 {
		return 0, false
	}
	return counts[0], true
}

// linesLostAbove counts the lines of the file that were joined to the next, down to an expected line.
func (t *talk) linesLostAbove(index int) int {
	if !t.outputEchoes {
		return 0
	}
	lost, _ := slices.BinarySearchFunc(t.reads[0], index+1, func(p place, line int) int { return p.line - line })
	return lost
}
