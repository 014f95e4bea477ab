package save

import (
	"fmt"
	"time"

	"parlor/rules"
)

// A Day is a date in UTC, as 2026-12-29. An earlier day sorts before a later one.
type Day string

// Today returns the day that it is in UTC.
func Today() Day { return dayOf(time.Now().UTC()) }

func dayOf(moment time.Time) Day { return Day(moment.Format(time.DateOnly)) }

// ParseDay reads a date.
func ParseDay(text string) (Day, error) {
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return "", fmt.Errorf("%s is not a date such as 2026-12-24", rules.Quote(text))
	}
	return dayOf(date), nil
}

// Previous returns the day before.
func (d Day) Previous() Day {
	date, _ := time.Parse(time.DateOnly, string(d))
	return dayOf(date.AddDate(0, 0, -1))
}
