package draw

import (
	"cmp"

	"parlor/internal/game/scene"
)

// A markLook is how some marks show: as a tint of the tile's ground, and as signs beside its own.
// The signs are there on every terminal, since not everybody can tell the tints apart.
type markLook struct {
	marks scene.Marks
	tint  scene.Color
	// alternate is the tint of every other tile, where tinted ones would run together.
	alternate scene.Color
	// basic is the tint among eight colours, which have no pale shades to spare.
	basic       scene.Color
	left, right string
	// tallLeft and tallRight, if set, are those signs in three lines, for a large tile.
	tallLeft, tallRight string
}

// markLooks has the weightiest first. A tile shows only the first that it has.
var markLooks = [...]markLook{
	{marks: scene.Played | scene.Better, tint: scene.Cream, basic: scene.Violet, left: "%"},
	{marks: scene.Played, tint: scene.Rose, basic: scene.Red, left: "x"},
	{marks: scene.Better, tint: scene.Lime, basic: scene.Cyan, left: "+"},
	{marks: scene.Selected, tint: scene.Lavender, basic: scene.Violet, left: "<", right: ">"},
	{
		marks: scene.Cursor | scene.Target, tint: scene.Yellow, basic: scene.Cyan,
		left: "{", right: "}", tallLeft: "┏┫┗", tallRight: "┓┣┛",
	},
	{
		marks: scene.Cursor, tint: scene.Yellow, basic: scene.Cyan,
		left: "[", right: "]", tallLeft: "┏┃┗", tallRight: "┓┃┛",
	},
	{marks: scene.InProof, tint: scene.Cream, basic: scene.Violet, left: ">"},
	{
		marks: scene.Target, tint: scene.LightBlue, alternate: scene.PaleBlue,
		left: "(", right: ")", tallLeft: "╭│╰", tallRight: "╮│╯",
	},
	{marks: scene.Last, tint: scene.Straw, right: "*"},
}

func lookOf(marks scene.Marks) markLook {
	for _, look := range markLooks {
		if marks.Has(look.marks) {
			return look
		}
	}
	return markLook{}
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

// tallSignsFrom is the least width of a tile that has room for tall signs.
const tallSignsFrom = 9

// putMarks writes the signs of a tile's marks: next to its own sign or, if it is pictured or large, at its sides.
func (f *Frame) putMarks(t placedTile, pictured bool) {
	look := lookOf(t.Marks)
	isLarge := t.face.Width >= tallSignsFrom
	left := moved(t.middle(), -1, 0)
	right := moved(t.middle(), 1, 0)
	if pictured || isLarge {
		left.X = t.area.Min.X
		right.X = t.area.Min.X + t.face.Width - 1
	}
	s := f.tileStyle(t)
	if f.Colors > 0 {
		s = f.on(t.Ground)
	}
	if isLarge && f.Unicode && look.tallLeft != "" {
		f.writeDown(moved(left, 0, -1), look.tallLeft, s)
		f.writeDown(moved(right, 0, -1), look.tallRight, s)
		return
	}
	f.write(left, look.left, s)
	f.write(right, look.right, s)
	if look.right == "" && len(t.Sign) == 2 && !pictured {
		f.write(t.middle(), look.left, s) // so that a piece shows as whole blocks
	}
}
