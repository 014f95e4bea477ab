package grade

import (
	"context"
	"fmt"
	"strings"

	"parlor/internal/course/child"
	"parlor/internal/course/class"
	"parlor/internal/course/diagnose"
)

// A program is one that is to be graded.
type program struct {
	name    string
	command child.Command
	own     []string    // the folders that it may use, though they are hidden from others
	files   child.Files // a student's own, for its working folder
	unfit   *failure    // why it cannot be run, or nil
	handIn
}

// buildPrograms returns the programs that --program names, after any build in the working folder.
func (c *checker) buildPrograms(ctx context.Context, sandbox *child.Sandbox) ([]program, error) {
	recipe, err := class.ParseRecipe("", c.Build)
	if err != nil {
		return nil, err
	}
	failed, err := class.Build(ctx, recipe.Build, sandbox, realPath("."))
	if err != nil {
		return nil, err
	}
	var programs []program
	for _, line := range c.Programs {
		command, err := child.Parse(line) // after the build, so that it finds what was built
		if err != nil {
			return nil, fmt.Errorf("--program: %w", err)
		}
		if c.gradesSeveral() {
			sandbox.KeepApart(command)
		}
		p := program{name: line, command: command, own: command.Folders()}
		p.unfit = c.whyUnfit(command, failed)
		programs = append(programs, p)
	}
	return programs, nil
}

// gradeClass marks each student of the download.
func (c *checker) gradeClass(ctx context.Context, sandbox *child.Sandbox, tests []test) (report, error) {
	recipe, err := c.recipe()
	if err != nil {
		return report{}, err
	}
	download, err := c.openWork(recipe)
	if err != nil {
		return report{}, err
	}
	defer download.Close()
	if err := c.openGradebook(download); err != nil {
		return report{}, err
	}
	if err := c.checkReportPaths(download.Students); err != nil {
		return report{}, err
	}
	if err := c.makeFeedbackFolder(); err != nil {
		return report{}, err
	}
	if err := c.readDecisions(download); err != nil {
		return report{}, err
	}
	sandbox.Hide(download.Folders()...) // those of the whole class
	if err := c.keepOnly(download); err != nil {
		return report{}, err
	}
	for _, note := range download.Notes {
		c.warn(note)
	}
	digests, err := c.readSources(ctx, download.Students, recipe)
	if err != nil {
		return report{}, err
	}
	sandbox.Hide(c.Keep)
	sandbox.Hide(c.pathsToHide()...)
	works, err := download.PrepareAll(ctx, sandbox, c.jobs(), c.Progress)
	if err != nil {
		return report{}, err
	}
	var programs []program
	for i, student := range download.Students {
		work, err := c.chooseAmongCandidates(ctx, student, works[i], tests)
		if err != nil {
			return report{}, err
		}
		p := c.programOf(student, work).decided(c.decisions[student.Name])
		p.digest = digests[i]
		programs = append(programs, p)
	}
	suites, err := c.runPrograms(ctx, programs, tests)
	return report{suites: suites, system: download.System}, err
}

func (c *checker) recipe() (class.Recipe, error) {
	line := ""
	if len(c.Programs) > 0 {
		line = c.Programs[0]
	}
	recipe, err := class.ParseRecipe(line, c.Build)
	recipe.InCopy = c.Policy.Isolate || c.Policy.User != ""
	recipe.TriesSeveral = c.hasPublicTests()
	return recipe, err
}

func (c *checker) programOf(student class.Student, work class.Program) program {
	p := program{
		name:    student.Name,
		command: work.Command,
		own:     []string{work.Dir},
		files:   work.Files,
		handIn:  handIn{student: student, chosen: work.Chosen, notes: work.Notes, unmarked: work.Unclear},
	}
	if p.unmarked == "" {
		p.unfit = c.whyUnfit(work.Command, work.Failure)
	}
	if c.HandIn != "" {
		p.failIfUnclear()
	}
	return p
}

// whyUnfit returns what fails a program before any test, or nil.
func (c *checker) whyUnfit(command child.Command, build *class.BuildFailure) *failure {
	if build != nil {
		f := &failure{reason: buildFailed, message: build.Message, beforeTests: true}
		if build.Limit != "" {
			f.reason = reason(build.Limit)
		}
		f.stderr = strings.Join(c.withoutHiddenText(build.Lines), "\n")
		return f
	}
	err := command.Startable()
	if err == nil {
		return nil
	}
	f := &failure{reason: notStarted, message: "the program " + err.Error(), beforeTests: true}
	advice := diagnose.StartAdvice(command[0])
	if advice != "" && c.work() != "" && diagnose.IsSource(command[0]) {
		advice = "--program names source code; leave it out, and parlor builds and runs what it finds"
	}
	f.addHint(advice)
	return f
}
