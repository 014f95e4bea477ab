package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape writes control characters and invalid bytes as Go escapes, so that text
// from outside cannot drive a terminal. Escaping twice changes nothing more.
func Escape(text string) string {
	if IsPlain(text) {
		return text
	}
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsPrint(r) && (r != utf8.RuneError || size > 1) {
			safe.WriteString(text[:size])
		} else {
			quoted := strconv.QuoteToASCII(text[:size])
			safe.WriteString(quoted[1 : len(quoted)-1])
		}
		text = text[size:]
	}
	return safe.String()
}

// IsPlain reports whether text is all printable ASCII, as nearly all is.
func IsPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}
