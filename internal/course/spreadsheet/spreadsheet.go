// Package spreadsheet writes CSV that a spreadsheet and a script read alike, and fills in the CSV of others.
package spreadsheet

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/internal/text"
)

// byteOrderMark tells Excel that a file is UTF-8. Without it, Zoë opens as ZoÃ«.
const byteOrderMark = "\ufeff"

// CSV returns the rows as a file. A cell that holds a user's words must come from Text.
//
// A file that is all ASCII gets no byte-order mark: it needs none, and a script
// may take the mark for a part of the first column's name.
func CSV(rows [][]string) string {
	var file strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				file.WriteByte(',')
			}
			file.WriteString(quote(cell))
		}
		file.WriteByte('\n')
	}
	content := file.String()
	if !isASCII(content) {
		return byteOrderMark + content
	}
	return content
}

func isASCII(content string) bool {
	return !strings.ContainsFunc(content, func(r rune) bool { return r > unicode.MaxASCII })
}

// quote differs from encoding/csv in that it also quotes a semicolon, which
// separates the cells wherever the comma is the decimal point.
func quote(cell string) string {
	if !strings.ContainsAny(cell, ",;\"\r\n") {
		return cell
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}

const months = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|` +
	`sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?`

var (
	// notText matches what a spreadsheet would take for a formula, a number, a truth value or a date.
	notText = text.Pattern(`(?i)^([^\pL./]|\.\d|(true|false)$|(` + months + `)[-/., \d]+$)`)

	// A spreadsheet that splits at semicolons honours quotes only at the start of
	// a line, so what follows a semicolon may begin a cell.
	formulaAfterSemicolon = text.Pattern(`;([\pZ"]*[-=+@＝＋－＠])`)
)

// Text returns a cell that stays text, by an apostrophe wherever a spreadsheet
// would read something else.
func Text(words string) string {
	cell := Printable(words)
	cell = formulaAfterSemicolon().ReplaceAllString(cell, ";'$1")
	if notText().MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// Printable is text.Escape for people's names. It keeps every kind of space, such
// as the full-width one in a Japanese name, and the joiners of Persian and Indic names.
func Printable(name string) string {
	var safe strings.Builder
	for name != "" {
		r, size := utf8.DecodeRuneInString(name)
		if unicode.In(r, unicode.Zs, unicode.Join_Control) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(text.Escape(name[:size]))
		}
		name = name[size:]
	}
	return safe.String()
}
