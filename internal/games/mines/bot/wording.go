package bot

import (
	"fmt"
	"slices"
	"strings"

	"parlor/internal/lists"
	"parlor/internal/text"
	"parlor/rules"
	"parlor/rules/mines"
)

// A teller puts a proof into words.
type teller struct {
	*Proof
	view mines.View
}

// Tell returns the verdict and then a sentence for each step, with no final stop.
func (p *Proof) Tell(v mines.View) string {
	t := teller{p, v}
	verdict := p.Cell.String() + " is safe"
	if p.Mine {
		verdict = p.Cell.String() + " must be a mine"
	}
	if pattern := t.pattern(); pattern != "" {
		verdict += ", by " + pattern
	}
	sentences := t.sentences()
	for i := 1; i < len(sentences); i++ {
		sentences[i] = strings.ToUpper(sentences[i][:1]) + sentences[i][1:]
	}
	return verdict + ": " + strings.Join(sentences, ". ")
}

func (t teller) sentences() (sentences []string) {
	for i, step := range t.Steps {
		switch {
		case step.Kind == Search:
			sentences = append(sentences, t.search())
		case step.Kind == Suppose && i > 0:
			sentences = append(sentences, "now suppose also that "+settled(step.Claim))
		case step.Kind == Suppose && t.needsSupposing():
			sentences = append(sentences, "suppose that "+settled(step.Claim))
		case step.Kind == Suppose, step.Kind == Group: // the count tells of its groups
		case step.Kind == Count:
			sentences = append(sentences, t.count(step)...)
		case step.Kind == Clash:
			sentences = append(sentences, t.clash(step))
		case len(step.Premises) == 0:
			sentences = append(sentences, t.reading(step))
		default:
			sentences = append(sentences, t.inference(step, t.Steps[i-1].Claim))
		}
	}
	return sentences
}

// needsSupposing is false for a count in which no number touches the cell.
func (t teller) needsSupposing() bool {
	return slices.ContainsFunc(t.Numbers, func(number rules.Cell) bool {
		return slices.Contains(slices.Collect(t.view.Tiles.Around(number)), t.Cell)
	})
}

func (t teller) value(number rules.Cell) int { return int(t.view.Tiles.At(number)) }

func (t teller) name(number rules.Cell) string {
	return fmt.Sprintf("the %d at %s", t.value(number), number)
}

func (c Claim) allSafe() bool  { return c.Most == 0 }
func (c Claim) allMines() bool { return c.Least == len(c.Cells) }

// reading words a number by itself.
func (t teller) reading(step Step) string {
	name := t.name(step.Numbers[0])
	switch {
	case step.allSafe():
		return name + " touches no mine"
	case step.allMines() && step.Least == 1:
		return name + " has its mine at " + step.Cells[0].String() + ", its only covered cell"
	case step.allMines():
		return name + " has its mines at " + text.List(step.Cells, "and") + ", its only covered cells"
	case step.Least == 1:
		return name + " has its mine in " + text.List(step.Cells, "or")
	}
	return name + " has its mines among " + text.List(step.Cells, "and")
}

// inference words a number that builds on earlier steps. It does not repeat the one just before.
func (t teller) inference(step Step, before Claim) string {
	name := t.name(step.Numbers[0])
	first := step.Premises[0]
	follows := len(step.Premises) == 1 && slices.Equal(first.Cells, before.Cells)
	switch {
	case follows && first.allSafe() && step.allMines():
		return "so " + name + " has " + holding(step.Claim)
	case follows && step.allSafe():
		return "that fills " + name + ", so " + settled(step.Claim)
	case follows && step.allMines():
		return fmt.Sprintf("so %s needs %s more, at %s", name, inWords(step.Least), text.List(step.Cells, "and"))
	case follows:
		return "that leaves " + name + " with " + holding(step.Claim)
	case step.allSafe() || step.allMines():
		return fmt.Sprintf("%s then has %s, so %s", name, holdings(step.Premises), settled(step.Claim))
	}
	return fmt.Sprintf("%s then has %s, which leaves %s", name, holdings(step.Premises), holding(step.Claim))
}

func (t teller) clash(step Step) string {
	fault := "and cannot get enough"
	if sumOf(step.Premises).Least > t.value(step.Numbers[0]) {
		fault = "which is too many"
	}
	const clash = "but %s then has %s, %s, so %s"
	return fmt.Sprintf(clash, t.name(step.Numbers[0]), holdings(step.Premises), fault, settled(step.Claim))
}

func (t teller) search() string {
	fitted := fmt.Sprintf("the %d marked numbers", len(t.Numbers))
	if t.Total {
		fitted += " and the total of " + text.Count(t.view.Mines, "mine")
	}
	return "there is no short argument, but it is so in every arrangement that fits " + fitted
}

// count words the last step of a proof by the total.
func (t teller) count(last Step) (sentences []string) {
	tooMany := sumOf(last.Premises).Least > t.view.Mines
	supposes := t.needsSupposing()
	claims := lists.Filter(slices.Values(last.Premises), func(c Claim) bool { return supposes || c.Cells[0] != t.Cell })
	groups := lists.Filter(slices.Values(t.Steps), func(step Step) bool { return step.Kind == Group })
	sum := sumOf(claims)
	if len(groups) > 0 {
		sentences = t.groupings(groups, tooMany)
	} else if slices.ContainsFunc(t.Steps, func(step Step) bool { return step.Kind == Read && step.Premises != nil }) {
		sentences = append(sentences, "so the field has "+holdings(claims))
	}
	total := text.Count(t.view.Mines, "mine")
	others := coverCount(t.view) - len(sum.Cells)
	var end string
	switch {
	case t.view.Mines == 0:
		end = "this board has no mines"
	case len(claims) == 0:
		end = "the field has " + total + ", and only as many covered cells"
	case supposes && tooMany:
		end = fmt.Sprintf("that makes %d, but the field has only %s", sum.Least, total)
	case supposes && others == 0:
		end = fmt.Sprintf("that makes only %d, but the field has %s", sum.Most, total)
	case supposes:
		const short = "with a mine in every other covered cell that makes only %d, but the field has %s"
		end = fmt.Sprintf(short, sum.Most+others, total)
	case tooMany:
		end = fmt.Sprintf("that accounts for the field's %s, so none is left for %s", total, t.Cell)
	default:
		end = fmt.Sprintf("that makes %d of the field's %s, so every other covered cell is a mine", sum.Most, total)
	}
	return append(sentences, end)
}

// groupings says how few mines each group has, or else how many. In a long proof,
// the numbers that stand alone are added up in one sentence.
func (t teller) groupings(groups []Step, fewest bool) (sentences []string) {
	const mostTold = 4
	alone := lists.Filter(slices.Values(groups), func(group Step) bool { return len(group.Numbers) == 1 })
	merged := len(alone) > mostTold
	if merged {
		sum := sumOf(lists.Map(alone, func(group Step) Claim { return group.Claim }))
		const apart = "of the marked numbers, %d share no covered cell with another, and add up to %d"
		sentences = append(sentences, fmt.Sprintf(apart, len(alone), sum.Least))
	}
	for _, group := range groups {
		amount := text.Count(group.Least, "mine")
		if group.Least < group.Most && fewest {
			amount = "at least " + amount
		} else if group.Least < group.Most {
			amount = "at most " + text.Count(group.Most, "mine")
		}
		if len(group.Numbers) > 1 {
			sentences = append(sentences, "the numbers at "+text.List(group.Numbers, "and")+" have "+amount+" between them")
		} else if !merged {
			sentences = append(sentences, t.reading(group))
		}
	}
	return sentences
}

// settled words a claim that leaves no doubt of any cell.
func settled(c Claim) string {
	one, several := " is a mine", " are mines"
	if c.allSafe() {
		one, several = " is safe", " are safe"
	}
	if len(c.Cells) == 1 {
		return c.Cells[0].String() + one
	}
	return text.List(c.Cells, "and") + several
}

// holdings words some claims, with the sure mines as one, and the safe cells too.
func holdings(claims []Claim) string {
	var parts []string
	for _, sure := range []func(Claim) bool{Claim.allMines, Claim.allSafe} {
		if sum := sumOf(lists.Filter(slices.Values(claims), sure)); len(sum.Cells) > 0 {
			parts = append(parts, holding(sum))
		}
	}
	for _, c := range claims {
		if !c.allMines() && !c.allSafe() {
			parts = append(parts, holding(c))
		}
	}
	if last := len(parts) - 1; last > 1 {
		return strings.Join(parts[:last], "; ") + "; and " + parts[last]
	}
	return strings.Join(parts, ", and ")
}

// holding words a claim as what a number has.
func holding(c Claim) string {
	amount, count := "", c.Most
	switch {
	case c.allSafe():
		return "no mine at " + text.List(c.Cells, "or")
	case c.allMines() && c.Least == 1:
		return "a mine at " + c.Cells[0].String()
	case c.allMines():
		return "mines at " + text.List(c.Cells, "and")
	case c.Least == 0:
		amount = "at most "
	case c.Most == len(c.Cells):
		amount, count = "at least ", c.Least
	case c.Least < c.Most:
		amount = inWords(c.Least) + " to "
	}
	if count == 1 {
		return amount + "one mine in " + text.List(c.Cells, "or")
	}
	return amount + inWords(count) + " mines among " + text.List(c.Cells, "and")
}

// inWords spells a count of a cell's neighbours, so that it is not taken for a number on the board.
func inWords(count int) string {
	return [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"}[count]
}
