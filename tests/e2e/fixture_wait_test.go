package e2e

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	// patience is ample even on a busy machine. Only a failing test uses it up.
	patience  = 60 * time.Second
	pollEvery = 50 * time.Millisecond
	// lead is how far ahead a test sets a moment that must come after its own first calls.
	lead = 4 * time.Second
)

// must turns a call's error into a failure: must(call())(t).
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

// eventually waits until got returns want. Unlike testify's, it calls got on the test's own goroutine, where it may fail the test.
func eventually[T any](t *testing.T, want T, got func() T) {
	t.Helper()
	last := got()
	for deadline := time.Now().Add(patience); !assert.ObjectsAreEqual(want, last) && time.Now().Before(deadline); last = got() {
		time.Sleep(pollEvery)
	}
	require.Equal(t, want, last, "still so after %s", patience)
}

// waitUntil returns once a moment has passed. The app runs on this machine's clock.
func waitUntil(moment time.Time) { time.Sleep(time.Until(moment)) }
