package tetris

import (
	"parlor/internal/boardfile"
	"parlor/rules"
)

var boardForm = fieldForm()

func fieldForm() boardfile.Form {
	least := rules.Size{Width: rules.FieldWidth}
	most := rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight}
	form := boardfile.Blocks(least, most)
	form.Underscores = true
	return form
}
