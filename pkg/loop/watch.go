package loop

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"
)

// quietFor is the least time between two warnings about one task.
const quietFor = 10 * time.Second

// Watch logs the failures of a task that runs too often to log each one.
type Watch struct {
	log *slog.Logger

	mu       sync.Mutex
	warnedAt time.Time
	failing  bool
}

// NewWatch returns a Watch that is safe for concurrent use.
func NewWatch(log *slog.Logger, task string) *Watch {
	return &Watch{log: log.With("task", task)}
}

// Note takes the result of one run. A run that was called off is not a failure; one that ran out of time is.
func (w *Watch) Note(ctx context.Context, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case err == nil && w.failing:
		w.failing = false
		w.log.InfoContext(ctx, "task works again")
	case err != nil && (ctx.Err() == nil || errors.Is(ctx.Err(), context.DeadlineExceeded)) && time.Since(w.warnedAt) > quietFor:
		w.failing, w.warnedAt = true, time.Now()
		w.log.WarnContext(ctx, "task is failing", "error", err)
	}
}
