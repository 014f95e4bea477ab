package rules

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxCount is the largest count that a line may give, as in "tick 500".
const MaxCount = 100_000

// Words splits a typed line into lower-case words. Spaces, commas, semicolons,
// brackets and dashes all separate, but a minus sign that opens a number stays.
func Words(line string) []string {
	// This is short enough to inline, so a caller's few words can stay on its stack.
	return appendWords(make([]string, 0, 6), line)
}

func appendWords(words []string, line string) []string {
	line = strings.Map(plain, line)
	start := 0
	for i := range len(line) + 1 {
		if i < len(line) && !separates(line, i) {
			continue
		}
		if i > start {
			words = append(words, line[start:i])
		}
		start = i + 1
	}
	return words
}

// plain folds case, and the spaces and dashes that word processors put in.
func plain(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z', r >= ' ' && r <= '9': // most of any line
		return r
	case unicode.IsSpace(r):
		return ' '
	case r == '\u2212', r >= '\u2010' && r <= '\u2014':
		return '-'
	}
	return unicode.ToLower(r)
}

func separates(line string, i int) bool {
	switch line[i] {
	case ' ', ',', ';', '(', ')', '[', ']', '{', '}', '<', '>':
		return true
	case '-':
		opensWord := i == 0 || strings.IndexByte(" ,;([{<-", line[i-1]) >= 0
		beforeDigit := i+1 < len(line) && isDigit(line[i+1])
		return !opensWord || !beforeDigit
	}
	return false
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// ParseNumber reads a decimal integer. One of more than nine digits is held at
// nine, so that it is merely out of range, and the same on every processor.
func ParseNumber(word string) (int, bool) {
	const limit = 999_999_999
	digits, negative := strings.CutPrefix(word, "-")
	if !negative {
		digits = strings.TrimPrefix(word, "+")
	}
	var n int64
	for i := range len(digits) {
		if !isDigit(digits[i]) {
			return 0, false
		}
		n = min(10*n+int64(digits[i]-'0'), limit)
	}
	if negative {
		n = -n
	}
	return int(n), digits != ""
}

// ParseNumbers reads a line of exactly count numbers.
func ParseNumbers(line string, count int) ([]int, bool) {
	words := Words(line)
	if len(words) != count {
		return nil, false
	}
	numbers := make([]int, count)
	for i, word := range words {
		var ok bool
		if numbers[i], ok = ParseNumber(word); !ok {
			return nil, false
		}
	}
	return numbers, true
}

// Lines yields each line of a file, without trailing space, and its number from 1.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			if number++; !yield(number, strings.TrimRightFunc(line, unicode.IsSpace)) {
				return
			}
		}
	}
}

// Quote makes text from outside fit to stand in a message: short, quoted and ASCII.
func Quote(text string) string {
	const longest = 24
	if utf8.RuneCountInString(text) > longest {
		text = string([]rune(text)[:longest]) + "..."
	}
	return strconv.QuoteToASCII(text)
}
