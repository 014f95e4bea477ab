package grade

import (
	"fmt"
	"strings"
	"time"
)

// escapeXML is given text with no control characters left, so four replacements
// do the work of linking in package xml.
var escapeXML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace

// A junitCase is a test, a slip that cost points, or a student who has no mark.
type junitCase struct {
	name    string
	elapsed time.Duration
	failure string // its type, or "" for a pass
	message string
	details string
}

// junit returns the results as JUnit XML.
func (r report) junit() string {
	var suites strings.Builder
	allTests, allFailures := 0, 0
	for _, s := range r.suites {
		name := escapeXML(s.label())
		cases := s.junitCases()
		failures := 0
		var body strings.Builder
		for _, c := range cases {
			body.WriteString(c.xml(name))
			if c.failure != "" {
				failures++
			}
		}
		fmt.Fprintf(&suites, "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"0\" time=\"%.3f\">\n",
			name, len(cases), failures, tallyOf(s).elapsed.Seconds())
		suites.WriteString(body.String() + "  </testsuite>\n")
		allTests += len(cases)
		allFailures += failures
	}
	opening := fmt.Sprintf("<testsuites tests=\"%d\" failures=\"%d\" time=\"%.3f\">\n",
		allTests, allFailures, tallyOf(r.suites...).elapsed.Seconds())
	return `<?xml version="1.0" encoding="UTF-8"?>` + "\n" + opening + suites.String() + "</testsuites>\n"
}

func (s suite) junitCases() []junitCase {
	if s.unmarked != "" {
		return []junitCase{{name: "hand-in", failure: "unmarked", message: s.unmarked}}
	}
	var cases []junitCase
	for _, r := range s.results {
		c := junitCase{name: r.path, elapsed: r.elapsed}
		if r.failure != nil {
			c.failure = string(r.failure.reason)
			c.message = r.failure.message
			c.details = r.explanation()
		}
		cases = append(cases, c)
	}
	for _, c := range s.charges() {
		if c.cost > 0 {
			kind := string(c.kind)
			advice := s.exampleOf(c.slipID).advice()
			cases = append(cases, junitCase{name: c.name(), failure: kind, message: advice, details: s.price(c)})
		}
	}
	return cases
}

func (c junitCase) xml(suiteName string) string {
	opening := fmt.Sprintf(`    <testcase classname="%s" name="%s" time="%.3f"`,
		suiteName, escapeXML(c.name), c.elapsed.Seconds())
	if c.failure == "" {
		return opening + "/>\n"
	}
	return fmt.Sprintf("%s>\n      <failure type=\"%s\" message=\"%s\">%s</failure>\n    </testcase>\n",
		opening, c.failure, escapeXML(c.message), escapeXML(c.details))
}
