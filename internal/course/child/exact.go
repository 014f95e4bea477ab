package child

import (
	"encoding/base64"
	"strings"
)

// An exactString passes through JSON unchanged. A plain string would lose the
// bytes that are not UTF-8, which a file's name may hold.
type exactString string

func (s exactString) MarshalText() ([]byte, error) {
	return base64.StdEncoding.AppendEncode(nil, []byte(s)), nil
}

func (s *exactString) UnmarshalText(text []byte) error {
	decoded, err := base64.StdEncoding.AppendDecode(nil, text)
	*s = exactString(decoded)
	return err
}

// exactStrings are a list that passes through JSON in the same way. They are
// paths or words of a command, so none holds a zero byte.
type exactStrings []string

func (list exactStrings) MarshalText() ([]byte, error) {
	var joined strings.Builder
	for _, s := range list {
		joined.WriteString(s + "\x00")
	}
	return exactString(joined.String()).MarshalText()
}

func (list *exactStrings) UnmarshalText(text []byte) error {
	var joined exactString
	err := joined.UnmarshalText(text)
	parts := strings.Split(string(joined), "\x00")
	*list = parts[:len(parts)-1]
	return err
}
