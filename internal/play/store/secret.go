package store

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
)

// A Secret is what a host's daily games come from. The public games come from the zero Secret.
type Secret [16]byte

// secretText is a Secret as its file holds it, in hexadecimal.
type secretText string

// Check implements Document.
func (t secretText) Check() error {
	_, err := t.secret()
	return err
}

func (t secretText) secret() (Secret, error) {
	bytes, err := hex.DecodeString(string(t))
	if err != nil || len(bytes) != len(Secret{}) {
		return Secret{}, errors.New("it does not hold 32 hexadecimal digits")
	}
	return Secret(bytes), nil
}

// Secret returns the host's secret, and makes it the first time.
func (s *Store) Secret() (Secret, error) {
	var text secretText
	name := filepath.Join(guestsDailyFolder, "secret.json")
	err := rewriteIn(s, guestsDailyFolder, name, func(file *jsonFile[secretText]) bool {
		isNew := file.Data == ""
		if isNew {
			// The system seeds this generator, and its output cannot be foretold.
			file.Data = secretText(fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64()))
		}
		text = file.Data
		return isNew
	})
	if err != nil {
		return Secret{}, err
	}
	return text.secret()
}
