package tetris

import (
	"errors"
	"fmt"
	"strings"

	"parlor/internal/game/boardfile"
	"parlor/rules"
	"parlor/rules/tetris"
)

var boardForm = fieldForm()

func fieldForm() boardfile.Form {
	least := rules.Size{Width: rules.FieldWidth}
	most := rules.Size{Width: rules.FieldWidth, Height: rules.FieldHeight}
	form := boardfile.Blocks(least, most)
	form.Underscores = true
	return form
}

// parseDeal reads the letters of pieces, on any number of lines. A note follows # or //.
func parseDeal(text string) ([]tetris.Shape, error) {
	var deal []tetris.Shape
	for number, line := range rules.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		line, _, _ = strings.Cut(line, "//")
		shapes, err := tetris.ParseSequence(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		deal = append(deal, shapes...)
	}
	if len(deal) == 0 {
		return nil, errors.New("the file names no piece; write letters, such as IOTSZJL")
	}
	return deal, nil
}
