package cli

import (
	"fmt"
	"slices"
	"time"

	"parlor/internal/course/child"
	"parlor/internal/course/program"
	"parlor/internal/game/save"
)

// programFlags are the flags of a program that plays.
type programFlags struct {
	line    string
	timeout time.Duration
	confine confineFlags
}

// flagsForAProgram mean nothing without --program.
var flagsForAProgram = append([]string{"timeout"}, confiningFlags...)

func (p *programFlags) add(f *flagSet, help string) {
	f.text(&p.line, "program", "CMD", help)
	p.addTimeout(f)
	p.confine.add(f)
}

func (p *programFlags) addTimeout(f *flagSet) {
	f.duration(&p.timeout, "timeout", program.DefaultTimeout.String(), "the most that a program may take over a move")
}

func (p *programFlags) isGiven() bool { return p.line != "" }

// check refuses a flag that needs --program and lacks it. A command may have more of those.
func (p *programFlags) check(f *flagSet, more ...string) error {
	if p.isGiven() {
		return nil
	}
	for _, name := range slices.Concat(flagsForAProgram, more) {
		if f.Changed(name) {
			return fmt.Errorf("--%s needs --program", name)
		}
	}
	return nil
}

// confined returns the program, in a sandbox that must be closed. It cannot reach the
// secret files, nor read the seed in parlor's own command line.
func (p *programFlags) confined(e *env, secret ...string) (*program.Program, error) {
	command, err := program.ParseCommand(p.line)
	if err != nil {
		return nil, err
	}
	policy, err := p.confine.policy(e)
	if err != nil {
		return nil, err
	}
	policy.Hidden = append(policy.Hidden, secret...)
	sandbox, err := child.NewSandbox(policy)
	if err != nil {
		return nil, err
	}
	child.EraseArguments()
	return &program.Program{Command: command, Sandbox: sandbox, Own: command.Folders()}, nil
}

// fileNames returns the names of a game's boards and deals.
func fileNames(setup save.Setup) []string {
	var names []string
	for _, file := range setup.Files {
		names = append(names, file.Name)
	}
	return names
}
