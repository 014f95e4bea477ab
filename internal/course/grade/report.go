package grade

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/text"
)

// entry returns the text of one result, with all its details.
func (r result) entry() string {
	switch {
	case r.score != nil:
		return r.trialEntry()
	case r.failure != nil:
		return fmt.Sprintf("FAIL %s: %s\n%s", r.path, r.failure.message, indent(r.details()))
	case r.updated:
		return fmt.Sprintf("UPDATED %s\n", r.path)
	case r.hidden && r.topic != "":
		return fmt.Sprintf("PASS %s (%s)\n", r.path, r.topic)
	}
	return fmt.Sprintf("PASS %s\n", r.path)
}

// details returns the lines that follow the message of a failed result.
func (r result) details() string {
	if r.topic == "" {
		return r.failure.details()
	}
	return "topic: " + r.topic + "\n" + r.failure.details()
}

// explanation is all that is told of a trial or a failed result, for a service that shows one text.
func (r result) explanation() string {
	if r.score != nil && (r.failure == nil || !r.failure.beforeTests) {
		return r.trialDetails()
	}
	return fmt.Sprintf("%s: %s\n%s", r.failure.reason, r.failure.message, r.details())
}

const margin = "  "

func indent(text string) string {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			indented.WriteString(margin)
		}
		indented.WriteString(line)
	}
	return indented.String()
}

// commonCauses says, once each, what explains many of a program's failures.
func (s suite) commonCauses() string {
	causes := s.slipAdvice()
	for _, g := range s.groups() {
		causes += g.heading(len(s.results)) + indent(g.example.failure.details())
	}
	return causes
}

func (s suite) fullText() string { return wrapToPage(s.commonCauses()) + s.entries(everyTest) }

func everyTest(result) bool { return true }

func failuresAndTrials(r result) bool { return r.failure != nil || r.score != nil }

// entries returns the text of each wanted test, or "" if the common causes explain every test.
func (s suite) entries(wanted func(result) bool) string {
	grouped := map[string]bool{}
	for _, g := range s.groups() {
		grouped[g.example.failure.cause] = true
	}
	var entries strings.Builder
	allExplained := true
	for _, r := range s.results {
		explained := r.failure != nil && (len(r.slips) > 0 || grouped[r.failure.cause])
		allExplained = allExplained && explained
		switch {
		case !wanted(r):
		case explained:
			fmt.Fprintf(&entries, "FAIL %s: %s, as above\n", r.path, r.failure.reason)
		default:
			entries.WriteString(r.entry())
		}
	}
	if allExplained {
		return ""
	}
	return entries.String()
}

// briefText returns a few lines on what matters most, for a report of a whole class.
func (s suite) briefText() string {
	brief := s.slipAdvice()
	// The ranking tells of low figures.
	faults := slices.DeleteFunc(s.faults(), func(r result) bool { return r.failure.reason == lowFigure })
	if len(faults) == 0 {
		return brief
	}
	told := 1
	if groups := s.groups(); len(groups) > 0 {
		told = groups[0].size
		brief += groups[0].heading(len(s.results)) + indent(groups[0].example.failure.briefDetails())
	} else {
		shown := slices.IndexFunc(faults, func(r result) bool { return !r.failure.withheld })
		first := faults[max(shown, 0)]
		brief += fmt.Sprintf("FAIL %s: %s\n%s", first.path, first.failure.message, indent(first.failure.briefDetails()))
	}
	if told < len(faults) {
		brief += fmt.Sprintf("FAIL %s\n", text.Count(len(faults)-told, "other test"))
	}
	return brief
}

// briefDetails is details with no lines around a mismatch, and only the first error of a build.
func (f *failure) briefDetails() string {
	short := *f
	short.stderr = firstErrorAndHint(f.stderr)
	short.rerun = ""
	short.unbuffered = false // the output that it explains is not shown
	if f.mismatch == nil || f.mismatch.cutShort && f.reason != wrongOutput {
		return short.remarks()
	}
	line := contrast(f.mismatch.ownLines())
	if f.mismatch.input != "" {
		line += ", after the input " + f.mismatch.input
	}
	return line + "\n" + short.remarks()
}

// firstErrorAndHint returns the first of a build's lines, and the last if that is a hint.
func firstErrorAndHint(errors string) string {
	lines := strings.Split(errors, "\n")
	last := lines[len(lines)-1]
	if len(lines) > 1 && strings.HasPrefix(last, "hint: ") {
		return lines[0] + "\n" + last
	}
	return lines[0]
}

// text returns what is told of a hand-in before its results.
func (h handIn) text() string {
	var lines strings.Builder
	if len(h.notes) > 0 {
		lines.WriteString("Note: " + strings.Join(h.notes, "; ") + "\n")
	}
	switch {
	case h.wasTested:
		lines.WriteString("NO MARK: " + earnedNothing + "\n") // its results follow
	case h.unmarked != "":
		lines.WriteString("NO MARK: " + h.unmarked + "\n")
	}
	return lines.String()
}

// section returns the part of the report on stdout that belongs to one program.
func (c *checker) section(s suite, first bool) string {
	if !c.ShowHidden {
		s = s.withoutSecrets()
	}
	if c.HandIn != "" {
		return s.handInText()
	}
	if !c.gradesSeveral() {
		return s.fullText()
	}
	heading := "== " + s.label()
	if s.chosen != "" {
		heading += " (" + s.chosen + ")"
	}
	heading += "\n"
	if c.Class != "" {
		heading = wrapToPage(heading)
	}
	if c.Class == "" || c.ShowHidden {
		if !first {
			heading = "\n" + heading
		}
		return heading + wrapToPage(s.handIn.text()) + s.fullText()
	}
	body := s.handIn.text() + s.briefText()
	if body == "" && s.chosen == "" {
		return "" // the table says all that there is to say
	}
	return heading + indent(wrap(body, text.LineWidth-len(margin)))
}

// summary returns the count, after a row for each of several programs, or the points of one.
func (c *checker) summary(r report) string {
	var summary strings.Builder
	total := tallyOf(r.suites...)
	weighted := slices.ContainsFunc(c.transcripts, func(t transcript) bool { return t.points != 1 })
	switch {
	case c.gradesSeveral():
		summary.WriteString("\n" + r.table() + "\n" + c.ranking(r) + r.sameSourcesText())
	case weighted && !c.Update, total.slipCost > 0, c.OutOf > 0:
		fmt.Fprintf(&summary, "%d of %d points\n", total.points, total.maxPoints)
	}
	if !c.gradesPrograms() && !c.Update {
		summary.WriteString("No program of yours was run, only parlor. To test yours, add --program CMD.\n")
	}
	summary.WriteString(c.nextStep(r))
	fmt.Fprintf(&summary, "%d passed, ", total.passed)
	if total.partly > 0 {
		fmt.Fprintf(&summary, "%d in part, ", total.partly)
	}
	fmt.Fprintf(&summary, "%d failed", total.failed-total.partly)
	if c.Update {
		fmt.Fprintf(&summary, ", %d updated", total.updated)
	}
	return summary.String() + "\n"
}

// table returns a row for each program.
func (r report) table() string {
	rows := [][]string{{"Program", "Passed", "Mark", "Failures"}}
	for _, s := range r.suites {
		t := tallyOf(s)
		passed := fmt.Sprintf("%d/%d", t.passed, len(s.results))
		mark := fmt.Sprintf("%d%%", t.percent())
		if s.unmarked != "" {
			passed, mark = "-", "-"
		}
		rows = append(rows, []string{s.label(), passed, mark, s.reasons()})
	}
	return alignColumns(rows)
}

// alignColumns lines up a table, whatever the script of a name. The last column is wrapped.
func alignColumns(rows [][]string) string {
	widths := make([]int, len(rows[0])-1) // the last column needs none
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], text.Width(row[i]))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		start := ""
		for i, width := range widths {
			start += row[i] + strings.Repeat(" ", width-text.Width(row[i])) + "  "
		}
		const leastRoom = 18 // for the failures, however long the names are
		column := text.Width(start)
		width := max(text.LineWidth, column+leastRoom)
		table.WriteString(hang(start, row[len(widths)], strings.Repeat(" ", column), width) + "\n")
	}
	return table.String()
}
