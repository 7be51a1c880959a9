// Package loop runs background work that has to outlast an outage. It logs when
// the work starts to fail and when it recovers, not at every try.
package loop

import (
	"context"
	"log/slog"
	"time"
)

const (
	firstPause = 50 * time.Millisecond
	lastPause  = time.Second
)

// UntilDone repeats work until it succeeds. It fails only when ctx ends.
func UntilDone(ctx context.Context, log *slog.Logger, task string, work func() error) error {
	watch := NewWatch(log, task)
	for pause := firstPause; ; pause = min(2*pause, lastPause) {
		err := work()
		watch.Note(ctx, err)
		if err == nil {
			return nil
		}
		if !Sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// Every runs work with a pause after each run, until ctx ends.
func Every(ctx context.Context, pause time.Duration, log *slog.Logger, task string, work func(context.Context) error) {
	watch := NewWatch(log, task)
	for running := true; running; running = Sleep(ctx, pause) {
		watch.Note(ctx, work(ctx))
	}
}

// Sleep pauses, and reports whether ctx is still alive.
func Sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
