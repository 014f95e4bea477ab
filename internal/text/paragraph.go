package text

import "strings"

// A Paragraph is text that has not been broken into lines yet. Only the front end
// knows how wide its window is, so only the front end wraps it.
type Paragraph struct {
	// Lead stands before the first line, and the other lines are indented as far.
	Lead string
	Text string

	breaks breakRule
}

// A breakRule says where a paragraph may be broken.
type breakRule uint8

const (
	onlyInAWindow breakRule = iota
	betweenWords
	afterCommas
	never
)

// Line returns a paragraph that a pipe gets as one line, however long. A window
// breaks it between words or, if it has gaps as in "Score: 10   Level: 2", at those.
func Line(text string) Paragraph { return Paragraph{Text: text} }

// Row returns a Line whose text is the last column of a table.
func Row(firstColumns, text string) Paragraph { return Paragraph{Lead: firstColumns, Text: text} }

// Prose returns a paragraph that is broken between words, in a pipe too. The text may
// come in lines of its own, as a long string in the source does.
func Prose(text string) Paragraph {
	return Paragraph{Text: strings.Join(strings.Fields(text), " "), breaks: betweenWords}
}

// CommaList returns a paragraph that is broken only after commas, in a pipe too.
func CommaList(text string) Paragraph { return Paragraph{Text: text, breaks: afterCommas} }

// Indented returns the paragraph, set in by two spaces.
func (p Paragraph) Indented() Paragraph {
	p.Lead += "  "
	return p
}

// Lines returns a Line for each text.
func Lines(texts ...string) []Paragraph {
	var paragraphs []Paragraph
	for _, text := range texts {
		paragraphs = append(paragraphs, Line(text))
	}
	return paragraphs
}

// Fixed returns the rows of a chart or a table, which are never broken.
func Fixed(rows ...string) []Paragraph {
	var paragraphs []Paragraph
	for _, row := range rows {
		paragraphs = append(paragraphs, Paragraph{Text: row, breaks: never})
	}
	return paragraphs
}

// NoWindow is the width of a pipe or a file.
const NoWindow = 0

// Wrap returns the paragraph's lines for a window of this width, or for NoWindow.
func (p Paragraph) Wrap(width int) []string {
	if p.breaks == betweenWords || p.breaks == afterCommas {
		if width == NoWindow || width > LineWidth {
			width = LineWidth
		}
	}
	if p.staysWhole(width) {
		return []string{p.Lead + p.Text}
	}
	items, separator := p.split()
	return Hang(p.Lead, strings.Repeat(" ", Width(p.Lead)), items, separator, width)
}

func (p Paragraph) staysWhole(width int) bool {
	// A column narrower than this would be harder to read than a line that runs over.
	const narrowestColumn = 12
	switch p.breaks {
	case never:
		return true
	case onlyInAWindow:
		fits := Width(p.Lead)+Width(p.Text) <= width
		return width == NoWindow || fits || width-Width(p.Lead) < narrowestColumn
	default:
		return false
	}
}

// split returns the pieces that stay whole, and what stands between two on one line.
func (p Paragraph) split() (items []string, separator string) {
	const gap = "   "
	switch {
	case p.breaks == afterCommas:
		items := strings.SplitAfter(p.Text, ", ")
		for i, item := range items {
			items[i] = strings.TrimSuffix(item, " ")
		}
		return items, " "
	case p.breaks == onlyInAWindow && strings.Contains(p.Text, gap):
		return strings.Split(p.Text, gap), gap
	default:
		return strings.Fields(p.Text), " "
	}
}

// WrapAll returns the lines of several paragraphs, as Paragraph.Wrap does.
func WrapAll(paragraphs []Paragraph, width int) []string {
	var lines []string
	for _, p := range paragraphs {
		lines = append(lines, p.Wrap(width)...)
	}
	return lines
}
