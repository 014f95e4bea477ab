package screen

// This file says what is on the home screen.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/lists"
	"parlor/internal/play/account"
	"parlor/internal/play/lobby"
	"parlor/internal/play/progress"
	"parlor/internal/play/store"
	"parlor/internal/text"
	"parlor/internal/ui/screen/draw"
)

// mostWaiting keeps the list of unfinished games short enough for 24 lines.
const mostWaiting = 7

func homeView(a account.Account) draw.Home {
	view := draw.Home{Title: "parlor", Games: lists.Map(a.Games, gameItem)}
	if a.Store != nil {
		view.Lists = []draw.List{todayList(a), waitingList(a), progressList(progress.Read(a))}
	}
	return view
}

func gameItem(kind *game.Kind) draw.Item {
	item := draw.Item{Label: kind.Title, About: kind.Title + ": " + kind.Tagline + ".", Line: kind.Name}
	if kind.Picture != nil {
		item.Picture = kind.Picture()
	}
	return item
}

func todayList(a account.Account) draw.List {
	list := draw.List{Title: "Today's games"}
	today := a.Day(save.Today())
	for _, kind := range a.Games.WithDaily() {
		item := draw.Item{Label: kind.Title, State: "new", Line: "daily " + kind.Name}
		item.About = "The same for everybody, with one try: " + kind.Daily().About + "."
		switch try := today.Try(kind.Name); {
		case try == nil:
		case try.Ended:
			item.State = "played"
			item.About = "Your try today: " + try.Result + ". Another is not ranked."
		default:
			item.State = "begun"
		}
		list.Items = append(list.Items, item)
	}
	tables := draw.Item{Label: "Today's tables", About: "How everybody has done today.", Line: "daily"}
	puzzles := draw.Item{Label: "Puzzles", About: "Put your mistakes right, then solve new positions.", Line: "puzzle"}
	list.Items = append(list.Items, tables, puzzles)
	return list
}

// waitingList has the shared games, the most urgent first, and then the player's own, the latest first.
func waitingList(a account.Account) draw.List {
	items := lists.Map(lobby.Joinables(a.Store, ""), func(seat lobby.Joinable) draw.Item { return seatItem(seat, a.Games) })
	lastPlayed := a.Store.LastPlayed()
	kinds := slices.Clone(a.Games)
	slices.SortStableFunc(kinds, func(a, b *game.Kind) int { return lastPlayed[b.Name].Compare(lastPlayed[a.Name]) })
	for _, kind := range kinds {
		if number := a.Store.OtherUnfinished(kind.Name, ""); number > 0 {
			about := "Go on with your last unfinished game of " + kind.Title + "."
			items = append(items, draw.Item{Label: kind.Title, State: "unfinished", About: about, Line: fmt.Sprint("open ", number)})
		}
	}
	items = append(items[:min(len(items), mostWaiting)],
		draw.Item{Label: "Your games", About: "Your latest games, finished or not.", Line: "games"},
		draw.Item{Label: "Who is here", About: "Who is logged in, and the open seats.", Line: "who"},
	)
	return draw.List{Title: "Waiting for you", Items: items}
}

var seatStates = map[store.Urgency]string{
	store.YourMove: "your move", store.Invitation: "invited", store.EndUnseen: "ended", store.OpenSeat: "open seat",
}

func seatItem(seat lobby.Joinable, games game.Catalog) draw.Item {
	item := draw.Item{
		Label: seat.Game.Game,
		State: cmp.Or(seatStates[seat.Urgency], "their move"),
		About: seat.Describe() + ": " + seat.Details() + ".",
		Line:  "join " + seat.Words,
	}
	if kind, err := games.Find(seat.Game.Game); err == nil {
		item.Label = kind.Title
	}
	return item
}

func progressList(report progress.Report) draw.List {
	list := draw.List{Title: "Your progress"}
	streak := draw.Item{Label: "Streak", State: text.Count(report.Streak, "day"), Line: "progress"}
	streak.About = "The days in a row with a daily game. Enter shows all your progress."
	list.Items = append(list.Items, streak)
	for _, g := range report.Games {
		if facts := g.Facts(); len(facts) > 0 {
			about := g.Kind.Title + ": " + strings.Join(facts, ", ") + "."
			list.Items = append(list.Items, draw.Item{Label: g.Kind.Title, State: chiefFact(g), About: about, Line: "progress"})
		}
	}
	list.Items = append(list.Items, draw.Item{Label: "High scores", About: "The best results of each game.", Line: "scores"})
	return list
}

// chiefFact is short enough to stand beside the name of a game that has any facts.
func chiefFact(g progress.Game) string {
	switch {
	case g.Beaten != nil:
		return fmt.Sprint("beat level ", g.Beaten.Level)
	case g.Best != nil:
		return lobby.ScoreText(g.Best.Points, g.Best.Millis)
	case g.Played == 0 && g.Puzzles != nil:
		return text.Count(g.Puzzles.Solved, "puzzle")
	}
	return text.Count(g.Played, "game")
}
