package assign

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"parlor/internal/course/parallel"
	"parlor/internal/game"
	"parlor/rules"
)

// ErrSize is the cause given for a size on which an assignment would not be whole.
var ErrSize = errors.New("that size cannot be used")

// A test is a play that meets a topic, or a part of one.
type test struct {
	name, title string
	hidden      bool
	play        game.Play
}

// findings are what the search for an assignment's plays has found.
type findings struct {
	tests   []test
	example game.Play
	leftOut []string
}

func (c Config) isSized() bool { return c.Size != rules.Size{} }

// findTests needs a play for the example and for each public topic, which hold the main rules.
func (c Config) findTests(ctx context.Context, a game.Assignment) (found findings, err error) {
	if c.isSized() {
		if err := c.checkSize(a.Sizing); err != nil {
			return findings{}, err
		}
		a.Public = onOneSize(a.Public, a.Sizing)
		a.Hidden = onOneSize(a.Hidden, a.Sizing)
	}
	topics := slices.Concat(a.Public, a.Hidden, []game.Topic{a.Example})
	isHidden := func(i int) bool { return i >= len(a.Public) && i < len(topics)-1 }
	plays := make([][]game.Play, len(topics))
	count := c.Progress.Counter(len(topics), "topic")
	err = parallel.Each(ctx, runtime.GOMAXPROCS(0), len(topics), func(ctx context.Context, i int) (err error) {
		defer count()
		plays[i], err = c.findPlays(ctx, topics[i], c.Seed.Derive(i))
		if err == nil && plays[i] == nil && !isHidden(i) {
			return fmt.Errorf("%w: no short play on %v shows %s", ErrSize, c.Size, topics[i].Name)
		}
		return err
	})
	if err != nil {
		return findings{}, err
	}
	found.example = plays[len(topics)-1][0]
	for i, topic := range topics[:len(topics)-1] {
		if plays[i] == nil {
			found.leftOut = append(found.leftOut, topic.Name)
		}
		for part, play := range plays[i] {
			t := test{name: topic.Name, title: topic.Title, hidden: isHidden(i), play: play}
			if len(plays[i]) > 1 {
				t.name += fmt.Sprint("-", part+1)
			}
			found.tests = append(found.tests, t)
		}
	}
	return found, nil
}

func (c Config) checkSize(s *game.Sizing) error {
	switch {
	case s == nil:
		return fmt.Errorf("%w: %s has only one", ErrSize, c.Kind.Title)
	case !fits(s.Smallest, c.Size) || !fits(c.Size, s.Largest):
		return fmt.Errorf("%w: an assignment of %s takes %v to %v", ErrSize, c.Kind.Title, s.Smallest, s.Largest)
	}
	return nil
}

func fits(inner, outer rules.Size) bool {
	return inner.Width <= outer.Width && inner.Height <= outer.Height
}

// onOneSize returns the topics, with no word of boards of other shapes.
func onOneSize(topics []game.Topic, s *game.Sizing) (kept []game.Topic) {
	for _, topic := range topics {
		if heading, found := s.Headings[topic.Name]; found {
			topic.Heading = heading
		}
		if topic.Name != "" {
			kept = append(kept, topic)
		}
	}
	return kept
}

func (c Config) findPlays(ctx context.Context, topic game.Topic, seed rules.Seed) ([]game.Play, error) {
	if c.isSized() {
		return topic.Cover(ctx, seed), ctx.Err()
	}
	play, err := topic.Find(ctx, seed)
	return []game.Play{play}, err
}
