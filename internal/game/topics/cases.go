package topics

import (
	"parlor/internal/lists"
	"parlor/rules"
)

// A Case is a kind of step that a test must contain. Unless it says otherwise,
// the step is accepted and the game goes on.
type Case[S any] struct {
	when    func(S) bool
	refusal rules.Code
	ends    bool // the step ends the game
	waits   bool // the step comes after those of all earlier cases
}

// Cases are all to be met in one test.
type Cases[S any] []Case[S]

// When returns a case for each condition.
func When[S any](conditions ...func(S) bool) Cases[S] {
	return Each(conditions, func(s S, condition func(S) bool) bool { return condition(s) })
}

// Each returns a case for each value.
func Each[S, T any](values []T, condition func(S, T) bool) Cases[S] {
	return lists.Map(values, func(value T) Case[S] {
		return Case[S]{when: func(s S) bool { return condition(s, value) }}
	})
}

// Times returns each case once with the condition of each of the others.
func (cs Cases[S]) Times(others Cases[S]) (product Cases[S]) {
	for _, other := range others {
		product = append(product, cs.change(func(c *Case[S]) {
			first := c.when
			c.when = func(s S) bool { return first(s) && other.when(s) }
		})...)
	}
	return product
}

// And adds conditions to every case. They are tried in order, so put cheap ones first.
func (cs Cases[S]) And(conditions ...func(S) bool) Cases[S] {
	for _, condition := range conditions {
		cs = cs.Times(When(condition))
	}
	return cs
}

// Refused asks that the steps be refused with this code.
func (cs Cases[S]) Refused(code rules.Code) Cases[S] {
	return cs.change(func(c *Case[S]) { c.refusal = code })
}

// InOrder makes each case wait for all that come before it in its topic.
func (cs Cases[S]) InOrder() Cases[S] { return cs.change(func(c *Case[S]) { c.waits = true }) }

// Ending asks that the step of a topic's last case end the game.
func (cs Cases[S]) Ending() Cases[S] {
	return cs.change(func(c *Case[S]) { c.ends, c.waits = true, true })
}

func (cs Cases[S]) change(edit func(*Case[S])) (changed Cases[S]) {
	for _, c := range cs {
		edit(&c)
		changed = append(changed, c)
	}
	return changed
}

// Not returns the opposite of a condition.
func Not[S any](condition func(S) bool) func(S) bool {
	return func(s S) bool { return !condition(s) }
}
