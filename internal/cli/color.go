package cli

import (
	"parlor/internal/ui/screen"
	"parlor/prompt"
	"parlor/render"
)

// The values of --color.
const (
	colorAuto   = "auto"
	colorAlways = "always"
	colorNever  = "never"
)

// colorFlags are the flags of whatever draws a board.
type colorFlags struct {
	when    string // --color
	noColor bool   // --no-color, which overrules it
}

func (c *colorFlags) add(f *flagSet) {
	f.choice(&c.when, "color", "auto honours NO_COLOR, TERM and pipes", colorAuto, colorAlways, colorNever)
	f.toggle(&c.noColor, "no-color", "the same as --color never")
}

// wanted reports whether to draw in colour.
func (c *colorFlags) wanted(e *env) bool {
	if c.noColor {
		return false
	}
	if c.when == colorAuto {
		return isTerminal(e.stdout) && e.getenv("NO_COLOR") == "" && screen.HasColor(e.getenv("TERM"))
	}
	return c.when == colorAlways
}

// output returns an Output on stdout, in colour if that is wanted.
func (c *colorFlags) output(e *env) *prompt.Output {
	out := prompt.NewOutput(e.stdout)
	if c.wanted(e) {
		out.Palette = &render.Palette{}
	}
	return out
}
