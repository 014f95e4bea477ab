//go:build unix

package prompt

import "testing"

func filtered(filter *keyFilter, sent string) string {
	passed := ""
	for _, key := range []byte(sent) {
		passed += filter.add(key)
	}
	return passed
}

func TestKeysThatTheEditorDoesNotKnowTypeNothing(t *testing.T) {
	for name, key := range map[string]string{
		"Alt-Left":          "\x1b[1;3D",
		"Alt-Left, in rxvt": "\x1b\x1b[D",
		"Shift-Up":          "\x1b[1;2A",
		"Ctrl-Delete":       "\x1b[3;5~",
		"Shift-Home":        "\x1b[7$",
		"Shift-F1":          "\x1bO2P",
		"F1, on Linux":      "\x1b[[A",
		"Alt-x":             "\x1bx",
		"Alt-é":             "\x1bé",
		"a click":           "\x1b[<0;3;7M",
	} {
		if got := filtered(new(keyFilter), "8 "+key+"5"); got != "8 5" {
			t.Errorf("with %s, the editor gets %q", name, got)
		}
	}
}

func TestKeysThatTheEditorKnowsArePassedOn(t *testing.T) {
	const keys = "é\x1b[D\x1b[1;5C\x1b[3~\x1bOH\x1bb\x1b\x7f\t\r"
	if got := filtered(new(keyFilter), keys); got != keys {
		t.Errorf("the editor gets %q", got)
	}
}

func TestHalfASequenceSwallowsNothing(t *testing.T) {
	if got := filtered(new(keyFilter), "8 5\x1b[1;\r"); got != "8 5\r" {
		t.Errorf("the editor gets %q", got)
	}
	for sent, want := range map[string]string{"\x1b": "\x1b5", "\x1b[": "5"} {
		var filter keyFilter
		got := filtered(&filter, sent) + filter.expire() + filtered(&filter, "5")
		if got != want {
			t.Errorf("after %q and a pause, the editor gets %q", sent, got)
		}
	}
}
