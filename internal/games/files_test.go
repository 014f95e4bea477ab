package games

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/save"
	"parlor/internal/play/account"
	"parlor/internal/play/commands"
	"parlor/internal/play/opener"
	"parlor/internal/play/store"
	"parlor/internal/testkit/rulestest"
)

// A fileCase is a file for "GAME FLAG", in which / ends a line and ~ stands for /.
type fileCase struct{ flag, text, want string }

func (c fileCase) begin(text string, imported bool) (game.Game, save.Setup, error) {
	name, flag, _ := strings.Cut(c.flag, " ")
	kind := rulestest.Must(All.Find(name))
	setup := kind.NewSetup(1)
	setup.Files[flag] = save.File{Name: "f", Text: strings.NewReplacer("/", "\n", "~", "/").Replace(text), Imported: imported}
	if name == "mines" {
		setup.Settings["cheat"] = "true"
	}
	beginning, err := kind.BeginAfter(game.Beginning{}, nil, setup)
	return beginning.Game, beginning.Setup, err
}

// opening returns the first position, with any mines.
func opening(g game.Game) string {
	position := string(rulestest.Must(g.JSON(nil)))
	g.Resign()
	return position + string(rulestest.Must(g.JSON(nil)))
}

func TestFilesAreReadAsTheirPlainForm(t *testing.T) {
	const well, field = "+++...++++/++++.+++++", "*.../..../.*../...."
	for _, c := range []fileCase{
		{"tetris board", "........../###...####/####.#####", well},
		{"tetris board", "XXX...xxxx/1111011111/", well},
		{"tetris board", "# my board/# # # . . . # # # # # top/####.##### # 2", well},
		{"tetris board", "~~ a well/2 10/1,1,1,0,0,0,1,1,1,1/1,1,1,1,0,1,1,1,1,1", well},
		{"tetris board", "|###...####|/|####.#####|/+----------+", well},
		{"tetris board", "++++..++++ # floor", "++++..++++"},
		{"tetris board", "# 0123456789/#/# " + well + "/####################", "++++.+++++"},
		{"tetris board", "2/XXX_______/XXXX____XX", "+++......./++++....++"},
		{"tetris board", "###___####/####_#####", well},
		{"tetris board", "__________/X X X _ _ _ X X X X/# # # # _ # # # # #", well},
		{"tetris board", "2/" + well, well},
		{"tetris board", "#___/# _________/" + well, well},
		{"tetris board", "|XXX...XXXX|/|XXXX.XXXXX|/__________", well},
		{"tetris board", "#XX...XXXX", "+++...++++"},
		{"sirtet board", "###/#../..#", "+++/+../..+"},
		{"sirtet board", "#####/# a #/#####/3x3/#../.../..#", "+../.../..+"},
		{"sirtet board", "3/100/000/001", "+../.../..+"},
		{"sirtet board", "1 1 1/1 0 0/0 0 1", "+++/+../..+"},
		{"sirtet board", "┌───┐/│X..│/│...│/│..X│/└───┘", "+../.../..+"},
		{"sirtet board", "+..//...//..+//", "+../.../..+"},
		{"sirtet deal", "####//##/##", "++++//++/++"},
		{"sirtet deal", "# pieces/#/# 1/# #/### # a U//#// #/##", "+ +/+++//+// +/++"},
		{"sirtet deal", "# 0/#0#/##X", "+.+/+++"},
		{"sirtet deal", "XX # 1//010/111", "++//.+./+++"},
		{"sirtet deal", "#######/# a deal/#######/#/++/# ++//# ...//+", "++//+"},
		{"sirtet deal", "#00/###//#0/##//#X/XX", "+../+++//+./++//++/++"},
		{"sirtet deal", "##/#0//#X/#X", "++/+.//++/++"},
		{"sirtet deal", "#0/##/##//#1/##", "++/++//++"},
		{"sirtet deal", "#L/#./##//#domino/##", "+./++//++"},
		{"sirtet deal", "#0/++/++//#O/++/++//#X/++", "++/++//++/++//++"},
		{"sirtet deal", "#12/+++//#bar/++++//#//#+/++", "+++//++++//++"},
		{"sirtet deal", "# a/#/++/++//#-----/#-----/+", "++/++//+"},
		{"sirtet deal", "0 1 0/1 1 1//1 1/1 1", ".+./+++//++/++"},
		{"sirtet deal", ". # ./# # #//#/#", ".+./+++//+/+"},
		{"sirtet deal", "+ +/+ +// #/# #", "+.+/+.+//.+./+.+"},
		{"sirtet deal", "1/1//1/11", "+/+//+/++"},
		{"sirtet board", "# 1/+../.../..+", "+../.../..+"},
		{"tetris board", "#board.txt/#Staircase/#---/" + well, well},
		{"mines board", "#top/#foo/#дом/" + field, field},
		{"mines board", "# top/*.../..../# bottom/.*../....", field},
		{"mines board", "# 1/*.../# 2/..../# 3/.*../# 4/....", field},
		{"mines board", "# my field/*.../..../.*../# no mines/..../....", field + "/...."},
		{"mines board", "* 1/1 1", "*./.."},
		{"hexapawn board", "# black/BBB/.../# white/WWW", "BBB/.../WWW"},
		{"hexapawn board", "B B B/B W B/W W W", "BBB/BWB/WWW"},
		{"mines board", "4 4/" + field, field},
		{"mines board", "# UVa/4 4/" + field + "/0 0/", field},
		{"mines board", "4 4 2/" + field, field},
		{"mines board", "1000/0000/0100/0000", field},
		{"mines board", "*100/2210/1*10/1110", field},
		{"mines board", "# my board/*.../..../# the middle/.*../....", field},
		{"mines board", "3 5/*..../...../..*..", "*..../...../..*.."},
		{"mines board", "2 2/*./..", "*./.."},
		{"hexapawn board", "BBB/.../WWW/White\u00a0to move", "BBB/.../WWW"},
		{"hexapawn board", "W/ppp/.../PPP", "BBB/.../WWW"},
		{"hexapawn board", "3 3/bbb/... # empty/www/White to move", "BBB/.../WWW"},
	} {
		got, setup, err := c.begin(c.text, true)
		if err != nil {
			t.Errorf("%v: %v", c, err)
			continue
		}
		plain, _, _ := c.begin(c.want, false)
		want := opening(plain)
		if got := opening(got); got != want {
			t.Errorf("%v:\n got %s\nwant %s", c, got, want)
		}
		if got := reopen(t, setup); got != want {
			t.Errorf("%v, from its save:\n got %s\nwant %s", c, got, want)
		}
		if saved := (save.Game{Setup: setup}).String(); strings.Contains(saved, "\nimport ") {
			t.Errorf("%v: the save needs converting:\n%s", c, saved)
		}
	}
}

// reopen saves a setup, and returns the opening of the game that the save holds.
func reopen(t *testing.T, setup save.Setup) string {
	t.Helper()
	saved := rulestest.Must(save.Parse(save.Game{Setup: setup}.String()))
	g, err := rulestest.Must(All.Find(saved.Game)).Begin(saved.Setup)
	if err != nil {
		t.Fatalf("the save of %v does not open: %v", setup, err)
	}
	return opening(g)
}

// Whatever its words, a note leaves the board as it would be without it.
func TestNotesDecideNothing(t *testing.T) {
	c := fileCase{flag: "mines board"}
	plain, _, _ := c.begin("*.../..../..../.*../..../....", false)
	want := opening(plain)
	for _, notes := range [][2]string{
		{"# north", "# south"},
		{"# easy", "# hard"},
		{"# Field #1:", "# Field #2:"},
		{"~~ try 1", "~~ try 2"},
		{"# top", "# another board"},
	} {
		got, setup, err := c.begin(notes[0]+"/*.../..../..../"+notes[1]+"/.*../..../....", true)
		if err != nil || opening(got) != want {
			t.Errorf("%q: the board is changed or refused: %v", notes, err)
			continue
		}
		const warning = "f: line 5: a note stands between rows, which are read as one board"
		if got := setup.Files["board"].Warning; got != warning {
			t.Errorf("%q: the warning is %q", notes, got)
		}
	}
}

func TestDoubtfulNotesGetAWarning(t *testing.T) {
	const field, likeRow = "*.../..../.*../....", ": this could be a row, but is read as a note"
	for _, c := range []fileCase{
		{"mines board", "#ooo/" + field, "f: line 1" + likeRow},
		{"mines board", field + "/#mmm", "f: line 5" + likeRow},
		{"mines board", "# . o ./* . . .", "f: line 1" + likeRow},
		{"sirtet board", "X.X/.../.../#.. floor", "f: line 4" + likeRow},
		{"tetris board", "#RRGGGBBYY", "f: line 1" + likeRow},
		{"sirtet deal", "###/#oo", "f: line 2" + likeRow},
		{"sirtet deal", "#o/##", "f: line 1" + likeRow},
		{"sirtet deal", "++/# next/++", "f: line 2: a note stands between rows, which are read as one piece"},
		{"sirtet deal", "#O/++/++//# next/+", ""},
		{"mines board", "# a title/#easy/" + field + "/# the end", ""},
	} {
		_, setup, err := c.begin(c.text, true)
		if got := strings.Join(setup.Warnings(), "\n"); err != nil || got != c.want {
			t.Errorf("%v: got %q, %v", c, got, err)
		}
	}
}

func TestDoubtfulFilesAreRefused(t *testing.T) {
	const field = "*.../..../.*../...."
	for _, c := range []fileCase{
		{"mines board", "#.../..../.*../..../....", "line 1: # could be a mine or a cover"},
		{"mines board", "..../#*../..../..../....", "line 2: # could be"},
		{"mines board", field + "/####", "line 5: # could be"},
		{"mines board", "..#./" + field, "line 1: # could be"},
		{"mines board", field + "//" + field, "line 6: a second board"},
		{"mines board", "4 4/" + field + "/1 2/*./0 0", "line 6: a second board"},
		{"mines board", "5 4/" + field, "line 1: the header gives"},
		{"mines board", "4 4 3/" + field, "line 1: the header counts 3"},
		{"mines board", "2 2/* */2 2", "line 1: this could be the size or a row"},
		{"mines board", "*100/2210/1*20/1110", "line 3: the number at c3 is 2"},
		{"mines board", "1200/0000", "line 1: the number at a1"},
		{"tetris board", "3/XXX_______/XXXX____XX", "line 1: the header gives the size as 3 by 10"},
		{"tetris board", "XXX...XXXX/__________", "line 2: this could be the floor"},
		{"sirtet board", "X__/___/__X", `line 1: "_" is not a cell`},
		{"tetris board", "###...###", "line 1: a row needs at least 10"},
		{"tetris board", "###   ####", "line 1: a space could be"},
		{"tetris board", "#         /#########.", "line 1: a space could be"},
		{"tetris board", "# a well/   ##     /#########.", "line 2: a space could be"},
		{"tetris board", "#XX       /XXXXXXXXX.", "line 1: a space could be"},
		{"tetris board", "#---------/#########.", `line 1: "-" is not a cell`},
		{"tetris board", "#IIII..JJJ/#########.", `line 1: "I" is not a cell`},
		{"mines board", "*  /  */ * ", "line 1: a space could be"},
		{"mines board", "*/  */ *", "line 2: a space could be"},
		{"mines board", "* */* *", "line 1: a space could be"},
		{"mines board", "*1 /11 /   ", "line 1: a space could be"},
		{"sirtet deal", "#--/###", `line 1: "-" is not part of a piece`},
		{"sirtet deal", "#--/#", `line 1: "-" is not part of a piece`},
		{"sirtet deal", "#/++/++", "line 1: these # could be"},
		{"sirtet deal", "#X/XXX", "line 1: this could be a row or a note"},
		{"sirtet deal", "#1/11", "line 1: this could be a row or a note"},
		{"sirtet deal", "# 0 0/# # #", "line 1: this could be a row or a note"},
		{"sirtet deal", "1 1/1 1", "line 1: a space could be"},
		{"sirtet deal", "##//. # ./# # #", "line 3: a space could be"},
		{"sirtet deal", "1/++/++", "line 1: this could be blocks or a number"},
		{"sirtet deal", "+//10/++", "line 3: this could be blocks or a number"},
		{"sirtet deal", "1//++/++", "line 1: this could be blocks or a number"},
		{"sirtet deal", "1/010/111", "line 1: this could be blocks or a number"},
		{"tetris board", "###..o####", `line 1: "o" is not a cell`},
		{"tetris board", "#########./##########", "line 2: this row is full"},
		{"tetris board", "++++++++++ # full", "line 1: this row is full"},
		{"tetris board", "#..........#/############", "line 1: the board is larger"},
		{"sirtet board", "+../###/.../...", "line 2: these # could be blocks or a note"},
		{"sirtet board", "# ##/## #/ ###", "a space could be"},
		{"sirtet board", "+---+/|+  |/|   |/|  +|/+---+", "line 2: a space could be"},
		{"sirtet board", "#../.../...//.../.../..#", "line 5: a second board"},
		{"sirtet board", "1,,1,1/1,1,,1/,1,1,1", `line 1: "," is not a cell`},
		{"sirtet deal", "++//###//+", "line 3: these # could be"},
		{"sirtet deal", "##/# next/##", "line 3: this could begin a piece"},
		{"sirtet deal", strings.Repeat("+//", 400_000), "larger than 1 MiB"},
		{"hexapawn board", "ppp/.../ppp", "line 1: it is not clear whose"},
		{"hexapawn board", "bbb/.../ppp", "line 3: it is not clear whose"},
		{"hexapawn board", "B/BBB/.../WWW/W", "line 5: line 1 has named"},
		{"hexapawn board", "BBB/.../WWW//BBB/.../WWW", "line 5: a second board"},
		{"hexapawn board", "BBB/#../.../WWW", `line 2: "#" is not a cell`},
	} {
		if _, _, err := c.begin(c.text, true); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %.60q: got %v, want %q", c.flag, c.text, err, c.want)
		}
	}
}

func FuzzBoardFile(f *testing.F) {
	flags := []string{"tetris board", "sirtet board", "sirtet deal", "mines board", "hexapawn board"}
	for i, text := range []string{"###...#### # a", "+---+/|#..|/|...|/|.1.|", "# a/##//# #", "2 2/*1/11/0 0", "B/ppp/.../PPP"} {
		f.Add(uint(i), text)
	}
	f.Fuzz(func(t *testing.T, n uint, text string) {
		c := fileCase{flag: flags[n%uint(len(flags))]}
		got, setup, err := c.begin(text, true)
		if err == nil && reopen(t, setup) != opening(got) {
			t.Error("its save opens differently")
		}
	})
}

func (t table) accept(lines ...string) {
	t.tb.Helper()
	for _, line := range lines {
		if refusal := t.say(line).Refusal; refusal != nil {
			t.tb.Fatalf("%s: %v", line, refusal)
		}
	}
}

func (t table) position() string { return string(rulestest.Must(t.Game().JSON(nil))) }

func TestBlackToMoveIsSaved(t *testing.T) {
	table := sit(t, rulestest.Must(All.Find("hexapawn")), 1, nil)
	table.files["black"] = "B\nppp\n.P.\nP.P\n"
	table.accept("new --board black --players a,b", "save a", "load a")
	if got := table.position(); !strings.HasPrefix(got, `{"board":["BBB",".W.","W.W"],"turn":"black"`) {
		t.Errorf("got %s", got)
	}
}

// Each sample holds a file that would now be read differently, or refused.
func TestVersion1FilesKeepTheirReading(t *testing.T) {
	paths := rulestest.Must(filepath.Glob(samples + "/files/*.sav"))
	if len(paths) == 0 {
		t.Fatal("no sample was found")
	}
	for _, path := range paths {
		name := "files/" + strings.TrimSuffix(filepath.Base(path), ".sav")
		t.Run(name, func(t *testing.T) {
			content, data := sample(name+".sav"), store.Open(t.TempDir(), "ada", nil)
			table := sit(t, rulestest.Must(All.Find(rulestest.Must(save.Parse(content)).Game)), 1, data)
			table.files["old"] = content
			table.accept("load old", "save again", "load again")
			loaded := table.position()
			var got, want struct{ Board, Hand json.RawMessage }
			json.Unmarshal([]byte(loaded), &got)
			json.Unmarshal([]byte(sample(name+".json")), &want)
			if fmt.Sprint(got) != fmt.Sprint(want) || table.files["again"] != rulestest.Must(save.Upgrade(content)) {
				t.Errorf("got %s, saved as\n%s", table.position(), table.files["again"])
			}

			table.accept("undo", table.Game().Move(1))
			before := table.position()
			table.Close()
			var err error
			if table.Session, _, err = commands.Open(opener.Opener{Account: account.Account{Games: All, Files: table.files, Store: data}}, opener.Resume{}); err != nil {
				t.Fatal(err)
			}
			defer table.Close()
			if got := table.position(); got != before {
				t.Errorf("resumed as %s, want %s", got, before)
			}

			table.Game().Seek(0)
			start := table.position()
			table.accept("new --seed 1")
			if got := table.position(); got != start {
				t.Errorf("new gave %s, want %s", got, start)
			}
		})
	}
}

func TestTinyMinefields(t *testing.T) {
	table := sit(t, rulestest.Must(All.Find("mines")), 1, nil)
	for size, most := range map[string]int{"2x1": 1, "1x7": 6, "2x2": 3, "3x3": 8, "3x4": 11, "2x8": 7} {
		for count := 1; count <= most; count++ {
			table.accept(fmt.Sprintf("new --size %s --mines %d", size, count))
			for _, move := range table.Game().Moves() {
				if !strings.HasPrefix(move, "u ") {
					continue
				}
				if table.accept(move); table.Game().Over() {
					t.Fatalf("%s with %d: %s lost at once", size, count, move)
				}
				table.accept("odds", "save a", "load a", "auto 100", "review")
				if !table.Game().Over() {
					t.Fatalf("%s with %d:\n%s", size, count, table.Round().CurrentPicture())
				}
				table.Game().Seek(0)
			}
		}
	}
}
