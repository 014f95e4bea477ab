package contest

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"parlor/internal/course/class"
	"parlor/internal/course/spreadsheet"
)

// A Class seats each student of a folder or a zip, as package class reads it.
type Class struct {
	Dir     string
	Program string // holds class.Placeholder; with none, what is found is built and run
	Build   string // if set, runs in each folder first
}

func (c Class) recipe() (class.Recipe, error) {
	if c.Dir == "" {
		return class.Recipe{}, errors.New("--program and --build need --class DIR")
	}
	if c.Program != "" && !strings.Contains(c.Program, class.Placeholder) {
		const advice = "--class needs a --program that holds %s, as in --program '%[1]s/penguins', or none at all"
		return class.Recipe{}, fmt.Errorf(advice, class.Placeholder)
	}
	return class.ParseRecipe(c.Program, c.Build)
}

// students builds the class, and returns a player for each student.
func (m match) students(ctx context.Context) ([]*player, error) {
	if m.Class == (Class{}) {
		return nil, nil
	}
	recipe, err := m.Class.recipe()
	if err != nil {
		return nil, err
	}
	recipe.InCopy = m.Policy.Isolate || m.Policy.User != ""
	download, err := class.Open(m.Class.Dir, recipe)
	if err != nil {
		return nil, err
	}
	defer download.Close()
	for _, note := range download.Notes {
		m.warn(note)
	}
	works, err := download.PrepareAll(ctx, m.sandbox, m.Jobs, m.Progress)
	if err != nil {
		return nil, err
	}
	var players []*player
	for i, student := range download.Students {
		players = append(players, &player{
			name:      student.Name,
			label:     spreadsheet.Printable(student.Name),
			studentID: student.ID,
			command:   works[i].Command,
			own:       []string{works[i].Dir},
			files:     works[i].Files,
			work:      &works[i],
		})
	}
	return players, nil
}
