package repl

import (
	"parlor/internal/text"
	"parlor/prompt"
	"parlor/render"
)

// A passage is some paragraphs in one style. It is broken into lines only as it is printed.
type passage struct {
	paragraphs []text.Paragraph
	style      render.Style
	width      int // of the window, or text.NoWindow
}

func (p passage) Append(out []byte, palette *render.Palette) []byte {
	for _, paragraph := range p.paragraphs {
		if p.width != text.NoWindow {
			paragraph.Text = render.Escape(paragraph.Text) // escapes take up columns too
		}
		for _, line := range paragraph.Wrap(p.width) {
			out = render.Line{Text: line, Style: p.style}.Append(out, palette)
		}
	}
	return out
}

// PrintParagraphs prints text in no style.
func PrintParagraphs(out *prompt.Output, paragraphs ...text.Paragraph) {
	if len(paragraphs) > 0 {
		out.Print(passage{paragraphs: paragraphs})
	}
}

func printLines(out *prompt.Output, style render.Style, lines ...string) {
	for _, line := range lines {
		out.Print(render.Line{Text: line, Style: style})
	}
}

// Fit returns some output as a window of this width should show it. A width of 0 is
// unknown, and changes nothing.
func Fit(output render.Printable, windowWidth int) render.Printable {
	width := windowWidth - 1 // some terminals add an empty line after a full one
	if width <= 0 {
		return output
	}
	switch output := output.(type) {
	case passage:
		output.width = width
		return output
	case render.Line:
		return passage{paragraphs: text.Lines(output.Text), style: output.Style, width: width}
	case *render.Canvas:
		if output.Status == "" {
			return stack(output, windowWidth)
		}
		drawing := *output
		drawing.Status = ""
		caption := passage{paragraphs: text.Lines(output.Status), width: width}
		return captioned{drawing: stack(&drawing, windowWidth), caption: caption}
	default:
		return output
	}
}

// A captioned is a drawing whose status line is wrapped.
type captioned struct {
	drawing render.Printable
	caption passage
}

func (c captioned) Append(out []byte, palette *render.Palette) []byte {
	out = c.drawing.Append(out, palette)
	return c.caption.Append(out, palette)
}
