package grade

import (
	"cmp"
	"encoding/json"
	"slices"
)

// gradescopeResults is Gradescope's results.json. Every format is given as text,
// since what a program prints must not be read as HTML.
type gradescopeResults struct {
	Score            int              `json:"score"`
	Seconds          int              `json:"execution_time"`
	Output           string           `json:"output,omitempty"`
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	TestNameFormat   string           `json:"test_name_format"`
	Visibility       string           `json:"visibility"`
	StdoutVisibility string           `json:"stdout_visibility"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name       string `json:"name"`
	Score      int    `json:"score"`
	MaxScore   int    `json:"max_score"`
	Status     string `json:"status"`
	Output     string `json:"output,omitempty"`
	Visibility string `json:"visibility"`
}

// afterPublished is for hidden tests. Gradescope's "hidden" is for those that carry no points.
const afterPublished = "after_published"

// gradescope returns the results of the report's one program.
func (r report) gradescope() string {
	s := r.suites[0]
	total := tallyOf(s)
	results := gradescopeResults{
		Score:            total.points,
		Seconds:          int(total.elapsed.Seconds()),
		Output:           s.causesBeforePublishing(),
		OutputFormat:     "text",
		TestOutputFormat: "text",
		TestNameFormat:   "text",
		Visibility:       "visible",
		StdoutVisibility: "hidden",
	}
	for _, result := range s.results {
		results.Tests = append(results.Tests, result.gradescope())
	}
	for _, c := range s.charges() {
		if c.cost > 0 {
			results.Tests = append(results.Tests, s.gradescopeSlip(c))
		}
	}
	object, _ := json.MarshalIndent(results, "", "  ") // strings and whole numbers cannot fail
	return string(object) + "\n"
}

func (r result) gradescope() gradescopeTest {
	test := gradescopeTest{
		Name:       cmp.Or(r.topic, r.path),
		Score:      r.points(),
		MaxScore:   r.maxPoints,
		Status:     "passed",
		Visibility: "visible",
	}
	if r.hidden {
		test.Visibility = afterPublished
	}
	if r.failure != nil {
		test.Status = "failed"
	}
	if failuresAndTrials(r) {
		test.Output = r.explanation()
	}
	return test
}

func (s suite) gradescopeSlip(c charge) gradescopeTest {
	test := gradescopeTest{
		Name:       c.name(),
		Score:      -c.cost,
		Status:     "failed",
		Output:     s.exampleOf(c.slipID).advice(),
		Visibility: "visible",
	}
	if slices.ContainsFunc(s.results, func(r result) bool { return r.hidden }) {
		test.Visibility = afterPublished // its cost may depend on them
	}
	return test
}

// causesBeforePublishing is what a student sees at once, so it counts no hidden
// test. A failed build is seen even if every test is hidden.
func (s suite) causesBeforePublishing() string {
	if f := s.results[0].failure; f != nil && f.beforeTests {
		return f.message + "\n" + f.details()
	}
	s.results = slices.DeleteFunc(slices.Clone(s.results), func(r result) bool { return r.hidden })
	return s.commonCauses()
}
