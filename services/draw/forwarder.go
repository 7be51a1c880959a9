package draw

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/journal"
	"github.com/flashdraw/flashdraw/pkg/loop"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

const (
	// linger lets losses gather into one request. A win waits for no timer.
	linger = 100 * time.Millisecond
	// winPatience is how long a winner waits for Kafka before being told to retry.
	winPatience = 2 * time.Second
	// maxQueuedDraws bounds a lane. What it turns away is still in the journal, for the sweeper.
	maxQueuedDraws = 100_000
)

// forwarder moves journal entries to Kafka, in one lane for each partition.
type forwarder struct {
	store    *gamestore.Store
	events   *bus.Bus
	fences   *journal.Fences
	failures *loop.Watch
	lanes    []*lane
}

type lane struct {
	mu   sync.Mutex
	next *flush
	// Each holds at most one signal: that next has begun, and that a winner waits for it.
	begun, urgent chan struct{}
}

// flush is the entries that go to Kafka together.
type flush struct {
	entries []*drawv1.Entry
	// queued keeps the retries of one entry's answers from each sending it.
	queued map[[3]int64]bool
	draws  int
	urgent bool
	done   chan struct{}
	err    error
}

func newForwarder(deps Deps, fences *journal.Fences) *forwarder {
	f := &forwarder{store: deps.Store, events: deps.Events, fences: fences, failures: loop.NewWatch(deps.Log, "forward the journal")}
	for range bus.Draws.Partitions() {
		f.lanes = append(f.lanes, &lane{begun: make(chan struct{}, 1), urgent: make(chan struct{}, 1)})
	}
	return f
}

// add queues a game's entries. An urgent flush, which held answers wait for, goes at
// once and ends by reading the fences. It returns nil if there is nothing to do, or no room.
func (f *forwarder) add(gameID int64, entries []*drawv1.Entry, urgent bool) *flush {
	l := f.lanes[bus.Draws.Of(gameID).Number]
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.next == nil && (urgent || len(entries) > 0) {
		l.next = &flush{queued: map[[3]int64]bool{}, done: make(chan struct{})}
		l.begun <- struct{}{}
	}
	if l.next == nil || l.next.draws >= maxQueuedDraws {
		return nil
	}
	for _, entry := range entries {
		if id := [3]int64{gameID, entry.GetEpoch(), entry.GetSeq()}; !l.next.queued[id] {
			l.next.queued[id], l.next.entries = true, append(l.next.entries, entry)
			l.next.draws += len(entry.GetPlayerIds())
		}
	}
	if urgent && !l.next.urgent {
		l.next.urgent = true
		l.urgent <- struct{}{}
	}
	return l.next
}

// wait returns nil once Kafka has the flush, and the fences have been read after that.
func (f *flush) wait(ctx context.Context) error {
	if f == nil {
		return apierr.ErrOverloaded
	}
	select {
	case <-f.done:
		if f.err != nil {
			return apierr.ErrUnavailable // The lane has logged why.
		}
		return nil
	case <-time.After(winPatience):
	case <-ctx.Done():
	}
	return apierr.ErrUnavailable
}

func (f *forwarder) run(ctx context.Context) {
	var running sync.WaitGroup
	for _, l := range f.lanes {
		running.Go(func() {
			for stopping := false; !stopping; {
				stopping = ctx.Err() != nil
				if next := l.take(ctx); next != nil {
					f.send(context.WithoutCancel(ctx), next)
				}
			}
		})
	}
	running.Wait()
}

// take waits until the next flush is due or ctx ends, and returns it if there is one.
func (l *lane) take(ctx context.Context) *flush {
	select {
	case <-l.begun:
	case <-ctx.Done():
	}
	select {
	case <-l.urgent:
	case <-time.After(linger):
	case <-ctx.Done():
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, signal := range []chan struct{}{l.begun, l.urgent} {
		if len(signal) > 0 {
			<-signal
		}
	}
	next := l.next
	l.next = nil
	return next
}

func (f *forwarder) send(ctx context.Context, next *flush) {
	ctx, cancel := context.WithTimeout(ctx, winPatience)
	defer cancel()
	err := journal.Send(ctx, f.events, next.entries)
	if next.err = err; err == nil && next.urgent {
		next.err = f.fences.CatchUp(ctx)
	}
	close(next.done)
	if err == nil {
		err = f.store.Forget(ctx, next.entries)
	}
	f.failures.Note(ctx, cmp.Or(next.err, err))
}
