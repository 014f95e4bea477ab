package cli

import (
	"cmp"

	"parlor/internal/play/store"
)

// An account is whose stored data a run uses, and on what terms.
type account struct {
	data       string
	name       string
	restricted bool
}

func (a *account) add(f *flagSet) {
	f.text(&a.data, "data", "DIR", "where games and scores are kept")
	f.text(&a.name, "name", "NAME", "whose they are (default: the login name)")
	f.toggle(&a.restricted, "restricted", "for a shared account: no files, fair scores and limits on each name")
	if f.host != nil {
		*a = *f.host
	}
}

func (e *env) openStore(a account) *store.Store {
	return store.Open(a.data, cmp.Or(a.name, e.loginName()), e.getenv)
}
