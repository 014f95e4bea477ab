package lobby

import (
	"slices"
	"strings"

	"parlor/internal/play/session"
	"parlor/internal/play/store"
	"parlor/rules"
)

// ExtentOf reads what follows a command of a game's prompt that prints a list.
func ExtentOf(command string, args session.Args) (store.Extent, error) {
	switch {
	case len(args.Words) == 0:
		return store.Short, nil
	case slices.Contains([]string{"--all", "all"}, strings.ToLower(args.Typed)):
		return store.All, nil
	}
	return store.Short, rules.Syntax.Refuse("%s takes only all after it.", command)
}
