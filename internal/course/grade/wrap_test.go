package grade

import (
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
)

func TestWrap(t *testing.T) {
	for _, test := range []struct{ line, want string }{
		{"it fits in its width", "it fits in its width"},
		{"one two three four five", "one two three four\n    five"},
		{"  the whole cause: a cure", "  the whole cause: a\n      cure"},
		{`expected "a  b", not "a b c d"`, "expected \"a  b\", not\n    \"a b c d\""},
		{"山田 山田 山田 山田 山田", "山田 山田 山田 山田\n    山田"},
		{"a/path/that/is/too/long is whole", "a/path/that/is/too/long\n    is whole"},
		{"    5 | int quoted = its + shape;", "    5 | int quoted = its + shape;"},
	} {
		if got := wrap(test.line+"\n", 20); got != test.want+"\n" {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAClassFitsEightyColumns(t *testing.T) {
	const name = "María-José de la Cruz Fernández y Villalobos"
	o := inClass(t, map[string]string{name + "/role": "sloppy: wrong end case spacing", "bo/role": "silent"})
	_, report := check(t, o, "hw")
	wantAll(t, report, "1 wrong-output, end-of-input slip, letter-case slip, spacing slip")
	for line := range strings.Lines(report + read(t, "back/"+name+".txt") + read(t, "back/bo.txt")) {
		if runewidth.StringWidth(line) >= 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}
