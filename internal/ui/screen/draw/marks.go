package draw

import (
	"cmp"

	"parlor/internal/game/scene"
)

// A markLook is how some marks show: as a tint of the tile's ground, and as signs beside its own.
type markLook struct {
	marks scene.Marks
	tint  scene.Color
	// alternate is the tint of every other tile, where tinted ones would run together.
	alternate scene.Color
	// basic is the tint among eight colours, which have no pale shades to spare.
	basic       scene.Color
	left, right string
	// quiet signs are left out where the tint says enough.
	quiet bool
}

// markLooks has the weightiest first. A tile shows only the first that it has.
var markLooks = [...]markLook{
	{marks: scene.Played | scene.Better, tint: scene.Yellow, basic: scene.Violet, left: "%"},
	{marks: scene.Played, tint: scene.Pink, basic: scene.Red, left: "x"},
	{marks: scene.Better, tint: scene.Lime, basic: scene.Cyan, left: "+"},
	{marks: scene.Selected, tint: scene.Cyan, basic: scene.Violet, left: "<", right: ">"},
	{marks: scene.Cursor | scene.Target, tint: scene.Yellow, basic: scene.Cyan, left: "{", right: "}"},
	{marks: scene.Cursor, tint: scene.Yellow, basic: scene.Cyan, left: "[", right: "]"},
	{marks: scene.Target, tint: scene.PaleGreen, alternate: scene.Sage, left: "(", right: ")", quiet: true},
	{marks: scene.Last, tint: scene.Cream, right: "*", quiet: true},
}

func lookOf(marks scene.Marks) markLook {
	for _, look := range markLooks {
		if marks.Has(look.marks) {
			return look
		}
	}
	return markLook{quiet: true}
}

// tint returns the ground that marks give a tile, or None.
func (f *Frame) tint(marks scene.Marks, alternate bool) scene.Color {
	look := lookOf(marks)
	switch {
	case !f.hasAllColors():
		return look.basic
	case alternate:
		return cmp.Or(look.alternate, look.tint)
	}
	return look.tint
}

// putMarks writes the signs of a tile's marks: next to its own sign or, if it is pictured, at its sides.
func (f *Frame) putMarks(t placedTile, pictured bool) {
	look := lookOf(t.Marks)
	left := moved(t.middle(), -1, 0)
	right := moved(t.middle(), 1, 0)
	if pictured {
		left.X = t.area.Min.X
		right.X = t.area.Min.X + t.face.Width - 1
	}
	isBracket := look.right != ""
	suitsBrackets := !pictured && width(t.area) >= 3 && height(t.area) <= 2
	if !f.needsSigns() && (look.quiet || isBracket && !suitsBrackets) {
		return
	}
	s := f.tileStyle(t)
	if f.Colors > 0 {
		s = f.on(t.Ground)
	}
	f.write(left, look.left, s)
	f.write(right, look.right, s)
	if !isBracket && len(t.Sign) == 2 && !pictured {
		f.write(t.middle(), look.left, s) // so that a piece shows as whole blocks
	}
}
