package gradebook

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// inPDF sets a text on A4 pages in Courier, which every reader has, but only with Western letters.
func inPDF(text string) string {
	const linesToAPage = 64
	const font = "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>"
	const setup = "/MediaBox [0 0 595 842] /Resources << /Font << /F " + font + " >> >>"
	western, _ := encoding.ReplaceUnsupported(charmap.Windows1252.NewEncoder()).String(text)
	western = strings.ReplaceAll(western, string(rune(encoding.ASCIISub)), "?")

	objects := []string{"<< /Type /Catalog /Pages 2 0 R >>", "the list of pages"} // numbered from 1
	var pages []string
	for lines := range slices.Chunk(strings.Split(western, "\n"), linesToAPage) {
		drawing := "BT /F 9 Tf 11 TL 50 780 Td\n"
		for _, line := range lines {
			drawing += fmt.Sprintf("<%x> Tj T*\n", line)
		}
		drawing += "ET"
		objects = append(objects, fmt.Sprintf("<< /Length %d >>\nstream\n%s\nendstream", len(drawing), drawing))
		objects = append(objects, fmt.Sprintf("<< /Type /Page /Parent 2 0 R /Contents %d 0 R >>", len(objects)))
		pages = append(pages, fmt.Sprintf("%d 0 R", len(objects)))
	}
	objects[1] = fmt.Sprintf("<< /Type /Pages /Count %d /Kids [%s] %s >>", len(pages), strings.Join(pages, " "), setup)
	return pdfOf(objects)
}

// pdfOf numbers the objects, and ends the file with the table of their places.
func pdfOf(objects []string) string {
	var file, places strings.Builder
	file.WriteString("%PDF-1.4\n")
	for i, object := range objects {
		fmt.Fprintf(&places, "%010d 00000 n \n", file.Len())
		fmt.Fprintf(&file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	table := file.Len()
	fmt.Fprintf(&file, "xref\n0 %d\n0000000000 65535 f \n%s", len(objects)+1, places.String())
	fmt.Fprintf(&file, "trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n", len(objects)+1, table)
	return file.String()
}
