package game

import (
	"fmt"
	"strings"
	"testing"

	"parlor/internal/testkit/rulestest"
	"parlor/rules"
)

type sample struct {
	size    rules.Size
	heaps   *int
	speed   string
	players []string
	board   File
	quiet   bool
}

func (s *sample) Start(*Env) (Game, error) { return nil, nil }

func (s *sample) Options() []Option {
	return []Option{
		SizeOption(&s.size, "3x3", ""),
		{Name: "heaps", Arg: "N", Value: Optional(&s.heaps, Int)},
		{Name: "speed", Arg: "SPEED", Default: "slow", Choices: []string{"slow", "fast"}, Value: Choice(&s.speed)},
		PlayersOption(&s.players, "a,b", 3, []string{"bot"}),
		BoardOption(&s.board, ""),
		{Name: "quiet", Value: Switch(&s.quiet)},
	}
}

var sampleKind = Kind{Title: "Sample", Settings: func() Settings { return new(sample) }}

func begin(args string) (Beginning, error) {
	setup, flags := sampleKind.NewSetup(1), NewFlagSet()
	AddFlags(flags, sampleKind.Options())
	if err := ParseFlags(flags, strings.Fields(args)); err != nil {
		return Beginning{}, err
	}
	sampleKind.ApplyFlags(setup, flags, func(string) (string, error) { return "", nil })
	return sampleKind.BeginAfter(Beginning{}, nil, setup)
}

func TestSettingsComeBackInTheirPlainestForm(t *testing.T) {
	for args, want := range map[string]string{
		"--quiet=false": "Sample: --size 3x3 --speed slow --players a,b --seed 1",
		"--size 04 --heaps 00 --speed FAST --players BOT,Al": "Sample: --size 4x4 --heaps 0 --speed fast --players bot,Al --seed 1",
		"--quiet --board " + strings.Repeat("b", 25):         "Sample: --size 3x3 --board " + strings.Repeat("b", 25) + " --quiet --seed 1",
	} {
		if got := rulestest.Must(begin(args)).Heading(true); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--heaps x": `--heaps needs a whole number, not "x"`, "--speed fats": "did you mean fast?", "--size y": "not a size",
		"--players a": "2 to 3 seats, not 1", "--players a,,b": "is not a player", "--sped 1": "did you mean --speed?",
	} {
		if _, err := begin(args); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestPlayersShareAScoreTableAndABoardUnranks(t *testing.T) {
	b := rulestest.Must(begin("--players x,y --board b --quiet"))
	table, unranked := b.ScoreTable, b.WhyUnranked
	if table != "--size 3x3 --speed slow --quiet" || unranked != "its board was given" {
		t.Errorf("got %q, %q", table, unranked)
	}
}
