package lists

import (
	"slices"
	"strconv"
	"testing"
)

func isEven(n int) bool { return n%2 == 0 }

func TestMapKeepsTheOrderAndIsNeverNil(t *testing.T) {
	if got := Map([]int{3, 1}, strconv.Itoa); !slices.Equal(got, []string{"3", "1"}) {
		t.Errorf("got %q", got)
	}
	if Map(nil, strconv.Itoa) == nil {
		t.Error("got nil, which JSON would write as null")
	}
}

func TestFilterKeepsTheOrderAndIsNilForNone(t *testing.T) {
	if got := Filter(slices.Values([]int{4, 1, 2}), isEven); !slices.Equal(got, []int{4, 2}) {
		t.Errorf("got %v", got)
	}
	if got := Filter(slices.Values([]int{1}), isEven); got != nil {
		t.Errorf("got %v, want nil", got)
	}
}

func TestAny(t *testing.T) {
	if !Any(slices.Values([]int{1, 2, 3}), isEven) || Any(slices.Values([]int{1, 3}), isEven) {
		t.Error("want true only for the list with an even number")
	}
}
