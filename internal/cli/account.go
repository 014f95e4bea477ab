package cli

import (
	"cmp"

	"parlor/internal/games"
	"parlor/internal/play/account"
	"parlor/internal/play/store"
)

// accountFlags say whose stored data a run uses, and on what terms.
type accountFlags struct {
	data       string
	name       string
	restricted bool
}

func (a *accountFlags) add(f *flagSet) {
	f.text(&a.data, "data", "DIR", "where games and scores are kept")
	f.text(&a.name, "name", "NAME", "whose they are (default: the login name)")
	f.toggle(&a.restricted, "restricted", "for a shared account: no files, fair scores and limits on each name")
	if f.host != nil {
		*a = *f.host
	}
}

// plainAccount returns an account with no store and no limits.
func (e *env) plainAccount() account.Account {
	return account.Account{Games: games.All, Files: e.files}
}

// account returns the account that some flags name. It has a store only if one is wanted.
func (e *env) account(flags accountFlags, withStore bool) account.Account {
	a := e.plainAccount()
	if flags.restricted {
		a.Limits = account.GuestLimits()
	}
	if withStore {
		a.Store = store.Open(flags.data, cmp.Or(flags.name, e.loginName()), e.getenv)
	}
	return a
}
