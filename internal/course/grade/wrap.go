package grade

import (
	"strings"

	"parlor/internal/text"
)

// quotationMargin begins a line of source code or of a program's output, which keeps its shape.
const quotationMargin = "    "

// wrap breaks the long lines of a report, and indents what runs over.
func wrap(report string, width int) string {
	var wrapped strings.Builder
	for line := range strings.Lines(report) {
		line = strings.TrimSuffix(line, "\n")
		words := strings.TrimLeft(line, " ")
		margin := strings.TrimSuffix(line, words)
		if !strings.HasPrefix(margin, quotationMargin) {
			line = hang(margin, words, margin+"    ", width)
		}
		wrapped.WriteString(line + "\n")
	}
	return wrapped.String()
}

// wrapToPage wraps text that is shown with no further margin.
func wrapToPage(report string) string { return wrap(report, text.LineWidth) }

// unbroken matches what stays on one line: a word, with any quotation or run of
// spaces that it touches, since those spaces may be the very mistake.
var unbroken = text.Pattern(`("[^"]*"?| {2,}|[^ "])+`)

// hang returns words after a lead, with a margin before each further line that they need.
func hang(lead, words, margin string, width int) string {
	if text.Width(lead+words) <= width || words == "" {
		return lead + words
	}
	return strings.Join(text.Hang(lead, margin, unbroken().FindAllString(words, -1), " ", width), "\n")
}
