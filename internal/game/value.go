package game

import (
	"errors"
	"strconv"
	"strings"

	"parlor/rules"
)

// A Value turns the text of an option into a field of a game's settings, and
// back. A field that comes back as no text is not set.
type Value struct {
	set func(text string) error
	get func() string
}

// Bind returns the Value of a field of any type.
func Bind[T any](field *T, parse func(string) (T, error), format func(T) string) Value {
	set := func(text string) (err error) {
		*field, err = parse(text)
		return err
	}
	get := func() string { return format(*field) }
	return Value{set: set, get: get}
}

// Int returns the Value of a whole number.
func Int(field *int) Value { return Bind(field, parseInt, strconv.Itoa) }

// errNoNumber is reworded by the option, which knows its own name.
var errNoNumber = errors.New("not a whole number")

func parseInt(text string) (int, error) {
	n, ok := rules.ParseNumber(strings.TrimSpace(text))
	if !ok {
		return 0, errNoNumber
	}
	return n, nil
}

// Size returns the Value of a size.
func Size(field *rules.Size) Value { return Bind(field, rules.ParseSize, rules.Size.String) }

// Choice returns the Value of an option that has Choices.
func Choice[T ~string](field *T) Value {
	parse := func(text string) (T, error) { return T(strings.ToLower(text)), nil }
	format := func(word T) string { return string(word) }
	return Bind(field, parse, format)
}

// Switch returns the Value of a flag that takes no value.
func Switch(field *bool) Value {
	parse := func(text string) (bool, error) { return strings.EqualFold(text, "true"), nil }
	format := func(on bool) string {
		if on {
			return "true"
		}
		return ""
	}
	return Bind(field, parse, format)
}

// Optional returns the Value of a field that is nil unless its flag is given.
func Optional[T any](field **T, value func(*T) Value) Value {
	set := func(text string) error {
		*field = new(T)
		return value(*field).set(text)
	}
	get := func() string {
		if *field == nil {
			return ""
		}
		return value(*field).get()
	}
	return Value{set: set, get: get}
}
