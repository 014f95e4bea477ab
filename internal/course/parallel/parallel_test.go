package parallel

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestEach(t *testing.T) {
	failed := errors.New("failed")
	for name, test := range map[string]struct {
		second  func(cancel func()) error // what job 1 does
		want    []int
		wantErr error
	}{
		"all":       {func(func()) error { return nil }, []int{0, 1, 2, 3}, nil},
		"failed":    {func(func()) error { return failed }, []int{0, 1}, failed},
		"cancelled": {func(cancel func()) error { cancel(); return nil }, []int{0, 1}, context.Canceled},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var ran []int
		err := Each(ctx, 1, 4, func(_ context.Context, n int) error {
			ran = append(ran, n)
			if n == 1 {
				return test.second(cancel)
			}
			return nil
		})
		if !slices.Equal(ran, test.want) || err != test.wantErr {
			t.Errorf("%s: ran %v, error %v; want %v, %v", name, ran, err, test.want, test.wantErr)
		}
	}
}
