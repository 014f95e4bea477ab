package cli

import (
	"parlor/internal/game/save"
	"parlor/internal/games"
	"parlor/internal/play/lobby"
	"parlor/internal/play/session"
)

const dailyExample = `  parlor daily                          # your streak, and today's tables
  parlor daily mines                    # today's minefield
  parlor daily mines --date 2026-12-24  # an earlier one, unranked
`

func defineDaily(f *flagSet) runner {
	r := &request{action: session.Daily}
	var date string
	f.text(&date, "date", "YYYY-MM-DD", "an earlier day; its games are not ranked")
	play := r.defineStored(f)
	return f.taking(0, 1, func(e *env, args []string) (err error) {
		r.day, err = chosenDay(date, f.Changed("date"))
		if err != nil {
			return err
		}
		if len(args) == 0 {
			return e.printDaily(r)
		}
		r.kind, err = games.All.Find(args[0])
		if err != nil {
			return err
		}
		return play(e, nil)
	})
}

func chosenDay(date string, given bool) (save.Day, error) {
	if !given {
		return save.Today(), nil
	}
	day, err := save.ParseDay(date)
	if err != nil {
		return "", err
	}
	return day, session.CheckDay(day)
}

func (e *env) printDaily(r *request) error {
	data := e.openStore(r.account)
	report := lobby.Daily(data.Dailies(r.restricted), data.Player(), games.All, r.day)
	if r.json {
		return printListingJSON(e, data, report)
	}
	return e.printListing(data, report.Text())
}
