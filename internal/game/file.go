package game

import (
	"errors"
	"strings"

	"parlor/internal/game/boardfile"
	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// A File is the setting of a flag that names a file.
type File struct {
	save.File
	Given bool
}

// A FileError is a fault in a file, rather than in a setting.
type FileError struct{ Cause error }

func (e FileError) Error() string { return e.Cause.Error() }

func (e FileError) Unwrap() error { return e.Cause }

// largestFile is eight times the largest board, or a deal of some 100,000 pieces.
const largestFile = 1 << 20

// A Converter turns a file, as people and other tools draw it, into the plain form.
type Converter func(text string) (boardfile.Converted, error)

// ReadFile parses a file's text. An imported file is first replaced by its plain form,
// which is what a save then holds. convert is nil for a game whose files have one
// form. An error is a FileError that names the file.
func ReadFile[T any](f *File, convert Converter, parse func(string) (T, error)) (value T, err error) {
	err = f.makePlain(convert)
	if err == nil {
		value, err = parse(f.Text)
	}
	if err != nil {
		return value, FileError{textfile.Error(f.Name, err)}
	}
	return value, nil
}

func (f *File) makePlain(convert Converter) error {
	// A save adds the last line's end, which must not take a file over the limit.
	if len(strings.TrimSuffix(f.Text, "\n")) > largestFile {
		return errors.New("the file is larger than 1 MiB, the most for a board or a deal")
	}
	f.Warning = "" // Only the game that converts the file tells of it.
	if !f.Imported {
		return nil
	}
	f.Imported = false
	f.Original = f.Text
	if convert == nil {
		return nil
	}
	converted, err := convert(f.Text)
	if err != nil {
		return err
	}
	f.Text = converted.Text
	if converted.Warning != "" {
		f.Warning = f.Name + ": " + converted.Warning
	}
	return nil
}
