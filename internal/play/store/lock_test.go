package store

import (
	"errors"
	"testing"
	"time"
)

func TestAHeldLockIsWaitedForOnceAndWorksAgainWhenFree(t *testing.T) {
	dir := t.TempDir()
	release, err := Open(dir, "ada", nil).lock(topFolder)
	if err != nil {
		t.Fatal(err)
	}
	s := Open(dir, "bob", nil)
	for _, timeout := range []time.Duration{time.Millisecond, time.Hour} {
		s.lockTimeout = timeout
		if _, err := s.lock(topFolder); !errors.Is(err, errHeld) {
			t.Fatalf("got %v, want %v", err, errHeld)
		}
	}
	release()
	<-s.lateLocks[topFolder].Done()
	unlock, err := s.lock(topFolder)
	if err != nil {
		t.Fatal(err)
	}
	unlock()
}
