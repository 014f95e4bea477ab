package contest

import (
	"fmt"
	"path/filepath"

	"github.com/kballard/go-shellquote"

	"parlor/internal/game/save"
	games "parlor/internal/games/penguins"
	"parlor/internal/textfile"
)

// logGame keeps the game's record when that ends: with the game, or with its first foul.
func (g *game) logGame(fouled bool) error {
	if g.log == nil || len(g.left()) < len(g.seats) {
		return nil
	}
	saved := games.Saved(g.record.Seed, g.Map, g.Penguins, g.record.Labels, g.record.Start.Board(), g.record.Moves)
	if fouled {
		saved.Entries = append(saved.Entries, save.Entry{Move: save.Resignation})
	}
	return textfile.Write(g.logPath(".txt"), saved.String(), 0o666)
}

// logFoul keeps what is needed to repeat a turn, and what came of it.
func (g *game) logFoul(t turn) error {
	if g.log == nil {
		return nil
	}
	path := g.logPath(fmt.Sprintf("-turn-%d", t.foul.turn))
	for name, content := range map[string][]byte{
		"command": []byte(shellquote.Join(t.call...) + "\n"),
		"in":      t.in, "out": t.out, "stdout": t.run.Stdout, "stderr": t.run.Stderr,
	} {
		if err := textfile.Write(path+"-"+name+".txt", string(content), 0o666); err != nil {
			return err
		}
	}
	if err := t.before.write(path); err != nil {
		return textfile.Error(path, err)
	}
	t.foul.folder = filepath.Join(g.LogDir, filepath.Base(path))
	t.foul.notKept = t.before.skipped
	return nil
}

func (g *game) logPath(suffix string) string {
	return filepath.Join(g.log.current, fmt.Sprintf("game-%04d%s", g.record.Number, suffix))
}
