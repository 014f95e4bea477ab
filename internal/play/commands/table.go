// Package commands has the one table of commands, and the one reading of a line that
// says which game to play. The shell, the menu and a game's prompt all work from it.
package commands

import (
	"parlor/internal/game"
	"parlor/internal/play/account"
	"parlor/internal/play/opener"
	"parlor/internal/play/session"
	"parlor/internal/play/shared"
)

// A Command is a word that is no move and no game, with each place where it may be typed.
type Command struct {
	Name    string
	InGame  *session.Command // nil unless it is typed at a game's prompt
	Outside *Outside         // nil unless it is typed in the menu
}

// Outside describes a command in the menu and, unless it is MenuOnly, after parlor.
type Outside struct {
	Args, Help string
	Example    string // lines to type at a shell; may be empty
	MenuOnly   bool

	Least, Most int           // how many words may follow
	TakesName   bool          // a word alone is a person's name, even if it is screen
	Flags       []game.Option // its own
	Plays       bool          // it can open a game, and so takes a front end
	HasJSON     bool          // it has a report for --json

	Read func(Args) (Choice, error)
	// Row, if set, returns its row in the menu. With no words to type, there is none this time.
	Row func(account.Account) (typed, does string)
}

// All lists the commands, for those who only describe them or type them outside a game.
func All() []Command { return table(actions{}) }

// table lists the commands, in the order of help.
func table(do actions) []Command {
	type inGame = session.Command
	return []Command{
		{
			Name:    "help",
			InGame:  &inGame{Help: "these commands; ? does the same", Brief: "these commands", Do: session.Help},
			Outside: &Outside{Args: "[GAME]", MenuOnly: true, Most: 1, Read: readHelp},
		},
		{
			Name: "resume",
			Outside: &Outside{
				Args: "[GAME]", Help: "go on with your last unfinished game, shared or not",
				Most: 1, Plays: true, Read: readResume, Row: resumeRow,
			},
		},
		{
			Name: "daily",
			Outside: &Outside{
				Args: "[GAME]", Help: "play today's game; alone, show the day's tables", Example: dailyExample,
				Most: 1, Flags: []game.Option{dateFlag, allFlag}, Plays: true, Read: readDaily, Row: dailyRow,
			},
		},
		{
			Name: "puzzle",
			Outside: &Outside{
				Args: "[GAME]", Help: puzzleHelp, Example: puzzleExample,
				Most: 1, Flags: []game.Option{seedFlag, puzzleLevelFlag}, Plays: true,
				Read: readPuzzle, Row: row("puzzle [GAME]", puzzleHelp),
			},
		},
		{
			Name:   "rules",
			InGame: &inGame{Help: "the rules in a few lines", Brief: "how the game is played", Do: session.Rules},
			Outside: &Outside{
				Args: "GAME", MenuOnly: true,
				Least: 1, Most: 1, Read: readHelp, Row: row("rules GAME", "how a game is played"),
			},
		},
		{Name: "board", InGame: &inGame{Help: "the position again", Do: session.Board}},
		{Name: "moves", InGame: &inGame{Help: "the legal moves", Do: session.Moves, Works: session.InPlay}},
		{
			Name: "hint",
			InGame: &inGame{
				Help: "the computer's choice, and why", Brief: "the computer's choice",
				Do: session.Hint, Assists: true, Works: session.InPlay,
			},
		},
		{
			Name: "why",
			InGame: &inGame{
				Args: "MOVE", Help: "judge a move without playing it", Brief: "judge it, unplayed",
				Do: session.Why, Assists: true, Works: session.InPlay, Needs: session.NeedsReview,
			},
		},
		{
			Name: "auto",
			InGame: &inGame{
				Args: "[N]", Help: "let the computer play N moves for you", Brief: "it plays N moves for you",
				Do: session.Auto, Assists: true, Works: session.InPlay,
			},
		},
		{
			Name: "undo",
			InGame: &inGame{
				Args: "[N]", Help: "back to your last turn, or N turns", Brief: "take back N turns",
				Do: session.Undo, Assists: true,
			},
		},
		{Name: "redo", InGame: &inGame{Help: "forward again", Do: session.Redo, Assists: true}},
		{Name: "history", InGame: &inGame{Help: "the numbered moves", Do: session.History}},
		{
			Name:   "view",
			InGame: &inGame{Args: "N", Help: "the position after move N", Brief: "the board after move N", Do: session.View},
		},
		{
			Name: "review",
			InGame: &inGame{
				Args: "[N]", Help: "your costliest mistakes; or move N, drawn", Brief: "your costliest mistakes",
				Do: session.Review, Assists: true, Needs: session.NeedsReview,
			},
		},
		{
			Name: "retry",
			InGame: &inGame{
				Args: "N", Help: "another try from before move N, unranked", Brief: "try move N again",
				Do: do.retry, Assists: true,
			},
		},
		{
			Name:   "games",
			InGame: &inGame{Args: "[all]", Help: gamesHelp, Brief: "your other games", Do: do.tell("games", shelf)},
			Outside: &Outside{
				Help: "list " + gamesHelp, Flags: onlyAll, HasJSON: true,
				Read: readList(shelf), Row: row("games, open N", "your earlier games"),
			},
		},
		{
			Name:    "open",
			InGame:  &inGame{Args: "N", Help: openHelp, Brief: "go on with one of them", Do: do.open},
			Outside: &Outside{Args: "N", Help: openHelp, Least: 1, Most: 1, Plays: true, Read: readOpen},
		},
		{Name: "save", InGame: &inGame{Args: "FILE", Help: "write the game to a file", Do: session.Save, NamesFile: true}},
		{Name: "load", InGame: &inGame{Args: "FILE", Help: "go on with a saved game", Do: do.load, NamesFile: true}},
		{
			Name:   "scores",
			InGame: &inGame{Args: "[all]", Help: "the best results for these settings", Brief: "the high scores", Do: do.scores},
			Outside: &Outside{
				Args: "[GAME]", Help: "print the high scores",
				Most: 1, Flags: onlyAll, Read: readScores, Row: row("scores", "the high scores"),
			},
		},
		{
			Name:    "progress",
			InGame:  &inGame{Help: "your streak, levels and mistakes", Brief: "how you are getting on", Do: do.progress},
			Outside: &Outside{Help: "print " + progressHelp, HasJSON: true, Read: readProgress, Row: row("progress", progressHelp)},
		},
		{
			Name:   "new",
			InGame: &inGame{Args: "[FLAGS]", Help: "another game; takes the game's flags", Brief: "another game", Do: do.again},
		},
		{
			Name: "join",
			Outside: &Outside{
				Args: seatWords, Help: "take your seat in NAME's shared game, or one that waits",
				Most: mostSeatWords, TakesName: true, Plays: true, Read: readJoin,
				Row: row("GAME shared", "play with others here; also join [NAME], watch NAME and who"),
			},
		},
		{
			Name:    string(shared.Resign),
			InGame:  &inGame{Help: "give up", Do: session.Resign, Works: session.InPlay},
			Outside: ending(shared.Resign, "give up a shared game, whoever is in turn"),
		},
		{
			Name: string(shared.Cancel),
			InGame: &inGame{
				Help: "call off a shared game, until answered", Brief: "call it off", Refusal: shared.Cancel.RefuseElsewhere(),
			},
			Outside: ending(shared.Cancel, "call off a shared game that nobody has answered"),
		},
		{
			Name: string(shared.Claim),
			InGame: &inGame{
				Help: "win a shared game after an idle week", Brief: "win the idle game", Refusal: shared.Claim.RefuseElsewhere(),
			},
			Outside: ending(shared.Claim, "win a shared game after a week without a move"),
		},
		{
			Name: "watch",
			Outside: &Outside{
				Args: "NAME", Help: "follow the game that NAME is playing",
				Least: 1, Most: 1, TakesName: true, Plays: true, Read: readWatch,
			},
		},
		{
			Name:    "who",
			InGame:  &inGame{Args: "[all]", Help: whoHelp, Brief: "who is logged in", Do: do.tell("who", who)},
			Outside: &Outside{Help: "list " + whoHelp, Flags: onlyAll, HasJSON: true, Read: readList(who)},
		},
		{
			Name: "screen",
			InGame: &inGame{
				Help: "go on in full screen", Brief: "keys and a mouse",
				Do: session.Screen, Works: session.AtPrompt, Needs: session.NeedsScreen,
			},
			Outside: &Outside{MenuOnly: true, Read: readScreen},
		},
		{
			Name: "line",
			InGame: &inGame{
				Help: "go on at the prompt", Brief: "back to the prompt",
				Do: session.Leave(session.ToPrompt), Works: session.InFullScreen, Needs: session.NeedsScreen,
			},
		},
		{
			Name:   "menu",
			InGame: &inGame{Help: "back to the menu; the game is kept", Brief: "back to the menu", Do: session.Leave(session.ToMenu)},
		},
		{
			Name:    "quit",
			InGame:  &inGame{Help: "leave", Brief: "leave; the game is kept", Do: session.Leave(session.Quit)},
			Outside: &Outside{MenuOnly: true, Read: readQuit},
		},
	}
}

var onlyAll = []game.Option{allFlag}

const (
	gamesHelp    = "your latest games, finished or not"
	openHelp     = "go on with game N of that list, or review it"
	puzzleHelp   = "put your mistakes right, then solve new positions"
	progressHelp = "your streak, levels, best results and mistakes"
	whoHelp      = "who is logged in, and the open seats"
)

// InGame lists the commands of a game's prompt. Any that opens another game does so with o.
func InGame(o opener.Opener) []session.Command {
	var commands []session.Command
	for _, command := range table(actions{opener: o}) {
		if command.InGame != nil {
			command.InGame.Name = command.Name
			commands = append(commands, *command.InGame)
		}
	}
	return commands
}

// Open begins a session with the game that a request asks for, and returns the reply that opens it.
func Open(o opener.Opener, request opener.Request) (*session.Session, session.Reply, error) {
	if err := o.CheckLogins(); err != nil {
		return nil, session.Reply{}, err
	}
	first, err := o.Open(request)
	if err != nil {
		return nil, session.Reply{}, err
	}
	config := session.Config{
		Commands: InGame(o),
		Files:    o.Files,
		Limits:   o.Limits.Limits,
		Terminal: o.Terminal,
		Warnings: o.Store.Warnings,
	}
	return session.Open(config, first)
}
