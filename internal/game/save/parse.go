package save

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"parlor/rules"
)

// No game comes near these limits. They keep memory in step with the file's size.
const (
	longestLine = 1 << 17 // outside a block; the longest lays 9,991 mines
	mostNames   = 1000    // of settings, files and seats
)

// Parse reads a saved game. It judges only the form: the rules judge the rest.
func Parse(text string) (Game, error) {
	var p Parser
	if err := p.Add(text); err != nil {
		return Game{}, err
	}
	return p.Game, nil
}

// A Parser reads a saved game whose file is still growing.
type Parser struct {
	Game Game

	lines     int  // read so far
	number    int  // of the last line that was not skipped
	begun     bool // the first line has been read
	seeded    bool
	block     strings.Builder
	keepBlock func(text string) // set while a block is being read
}

// Add reads more whole lines. The first call must be given all of the setup.
func (p *Parser) Add(text string) error {
	if !p.begun {
		upgraded, err := Upgrade(text)
		if err != nil {
			return err
		}
		text = upgraded
		p.begin(text)
	}
	for _, line := range rules.Lines(text) {
		p.lines++
		if isSkipped(line) {
			continue
		}
		p.number = p.lines
		if err := p.read(strings.TrimSpace(line)); err != nil {
			return fmt.Errorf("line %d: %w", p.number, err)
		}
	}
	p.endBlock()
	if p.Game.Game == "" || !p.seeded {
		return fmt.Errorf("line %d: the file ends without naming its game and seed", p.number)
	}
	return nil
}

func (p *Parser) begin(text string) {
	p.Game.Settings = map[string]string{}
	p.Game.Files = map[string]File{}
	// Growing by steps would hold a long game's entries several times over.
	count := strings.Count(text, "\nmove ") + strings.Count(text, "\nat ")
	if count > 0 {
		p.Game.Entries = make([]Entry, 0, count)
	}
}

func (p *Parser) endBlock() {
	if p.keepBlock != nil {
		p.keepBlock(p.block.String())
		p.block.Reset()
		p.keepBlock = nil
	}
}

func (p *Parser) read(line string) error {
	if !p.begun {
		p.begun = true
		return nil
	}
	if content, ok := strings.CutPrefix(line, "|"); ok && p.keepBlock != nil {
		p.block.WriteString(content + "\n")
		return nil
	}
	p.endBlock()
	if len(line) > longestLine {
		return errors.New("this line is longer than 128 KiB")
	}
	if len(p.Game.Settings)+len(p.Game.Files)+len(p.Game.Seating.Seats) > mostNames {
		return fmt.Errorf("there are more than %d settings, files and seats", mostNames)
	}
	keyword, rest := cutWord(line)
	if rest == "" && keyword != "start" {
		return fmt.Errorf("%s is not a whole line of a saved game", rules.Quote(line))
	}
	switch keyword {
	case "game", "seed", "set", "file", "import", "start":
		if len(p.Game.Entries) > 0 {
			return fmt.Errorf("%s must come before the moves", keyword)
		}
		return p.readSetup(keyword, rest)
	case "host", "seat", "turn", "no-terminal", "rematch", "called-off", "claimed":
		return p.Game.Seating.read(keyword, rest)
	}
	return p.readPlay(keyword, rest)
}

func (p *Parser) readSetup(keyword, rest string) error {
	flag, value := cutWord(rest)
	switch keyword {
	case "game":
		p.Game.Game = strings.ToLower(rest)
	case "seed":
		seed, err := strconv.ParseUint(rest, 10, 64)
		if err != nil {
			return fmt.Errorf("%s is not a seed", rules.Quote(rest))
		}
		p.Game.Seed = rules.Seed(seed)
		p.seeded = true
	case "set":
		p.Game.Settings[flag] = value
	case "file", "import":
		p.keepBlock = func(text string) {
			p.Game.Files[flag] = File{Name: value, Text: text, Imported: keyword == "import"}
		}
	case "start":
		p.keepBlock = func(text string) { p.Game.Start = text }
	}
	return nil
}

func (p *Parser) readPlay(keyword, rest string) error {
	switch keyword {
	case "move":
		p.readMove(rest)
	case "at":
		at, ok := rules.ParseNumber(rest)
		if !ok || at < 0 {
			return fmt.Errorf("%s is not the number of a move", rules.Quote(rest))
		}
		p.Game.Entries = append(p.Game.Entries, Entry{At: at, Line: p.number})
	case "elapsed":
		millis, err := strconv.ParseUint(rest, 10, 40)
		if err != nil {
			return fmt.Errorf("%s is not a time in milliseconds", rules.Quote(rest))
		}
		p.Game.Elapsed = time.Duration(millis) * time.Millisecond
	case "daily":
		day, err := ParseDay(rest)
		if err != nil {
			return err
		}
		p.Game.Day = day
	case "id":
		p.Game.ID = rest
	case "unranked":
		p.Game.WhyUnranked = Reason(rest)
	case "clock":
		if !strings.EqualFold(rest, "stopped") {
			return fmt.Errorf("%s is not the state of a clock", rules.Quote(rest))
		}
		p.Game.ClockStopped = true
	case "result":
		p.Game.Result = rest
	default:
		return errors.New(rules.Quote(keyword) + " does not begin any line of a saved game")
	}
	return nil
}

func (p *Parser) readMove(move string) {
	table := &p.Game.Seating
	if resigner, _ := ParseResignation(move); table.Turn > 0 && resigner == 0 {
		table.Moved = withSeat(table.Moved, table.Turn)
	}
	p.Game.Entries = append(p.Game.Entries, Entry{Move: move, Line: p.number})
}

func isSkipped(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// cutWord returns the first word, in lower case, and the rest.
func cutWord(line string) (word, rest string) {
	end := strings.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		end = len(line)
	}
	return strings.ToLower(line[:end]), strings.TrimSpace(line[end:])
}
