// Package flight runs slow work in the background once for all who ask, and lets
// them wait for it only while it is young. A store that hangs then holds up the
// first moment's callers, and not every later one.
package flight

import (
	"context"
	"sync"
	"time"
)

// Group has at most one Flight for each key. The zero value is ready to use.
type Group[K comparable] struct {
	mu      sync.Mutex
	flights map[K]*Flight
	running sync.WaitGroup
}

// Flight is one run of the work.
type Flight struct {
	started time.Time
	done    chan struct{}
}

// Start returns the key's Flight, and starts work as that Flight if there is none.
func (g *Group[K]) Start(key K, work func()) *Flight {
	g.mu.Lock()
	defer g.mu.Unlock()
	if flight := g.flights[key]; flight != nil {
		return flight
	}
	if g.flights == nil {
		g.flights = map[K]*Flight{}
	}
	flight := &Flight{started: time.Now(), done: make(chan struct{})}
	g.flights[key] = flight
	g.running.Go(func() {
		work()
		g.mu.Lock()
		delete(g.flights, key)
		g.mu.Unlock()
		close(flight.done)
	})
	return flight
}

// Wait returns when all work has ended.
func (g *Group[K]) Wait() {
	g.running.Wait()
}

// Await reports whether the work ends within patience of its start.
func (f *Flight) Await(ctx context.Context, patience time.Duration) bool {
	select {
	case <-f.done:
		return true
	case <-time.After(patience - time.Since(f.started)):
	case <-ctx.Done():
	}
	return false
}
