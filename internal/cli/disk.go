package cli

import (
	"errors"
	"os"

	"parlor/internal/game/save"
	"parlor/internal/textfile"
)

// disk is the session.Files of an ordinary run: real files, named from the working folder.
type disk struct {
	full bool // a save has failed for want of room
}

func (*disk) Read(name string) (string, error) {
	return textfile.Read(name)
}

func (d *disk) Save(name, content string) error {
	if err := d.checkReplaceable(name); err != nil {
		return err
	}
	err := textfile.WriteDurably(name, content, 0o666)
	if textfile.DiskFull(err) {
		d.full = true
	}
	return err
}

// checkReplaceable refuses a name that holds anything but a saved game.
func (d *disk) checkReplaceable(name string) error {
	info, err := os.Stat(name)
	if err != nil {
		return nil // there is nothing to lose; if the name is bad, the write will say so
	}
	if !info.Mode().IsRegular() {
		return textfile.Error(name, errNotSavedGame)
	}
	old, err := d.Read(name)
	if err != nil {
		return textfile.Error(name, errNotSavedGame) // for all that we know
	}
	return checkOverwrite(name, old)
}

var errNotSavedGame = errors.New("it exists and is not a saved game, so it is left alone; choose another name")

// checkOverwrite refuses to lose a file's old content, unless it is a saved game that this release reads.
func checkOverwrite(name, old string) error {
	err := save.CheckHeader(old)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, save.ErrNewer):
		return textfile.Error(name, err)
	default:
		return textfile.Error(name, errNotSavedGame)
	}
}
