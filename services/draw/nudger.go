package draw

import (
	"context"
	"time"

	"github.com/flashdraw/flashdraw/pkg/flight"
	"github.com/flashdraw/flashdraw/pkg/loop"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
)

const (
	// loadPatience is how long draws wait for a load. A small game is loaded within
	// it, and its players notice nothing.
	loadPatience = 400 * time.Millisecond
	loadTimeout  = 10 * time.Second
	// afterFailure spaces the requests that reach a preheat in trouble.
	afterFailure = 200 * time.Millisecond

	theDirectory = 0 // No game has this id.
)

// nudger asks preheat to load what Redis lacks, once for all the draws that find it missing.
type nudger struct {
	preheat  preheatv1.PreheatServiceClient
	failures *loop.Watch
	flights  flight.Group[int64]
	stopped  context.Context
	cancel   context.CancelFunc
}

func newNudger(deps Deps) *nudger {
	n := &nudger{preheat: deps.Preheat, failures: loop.NewWatch(deps.Log, "have preheat load a game")}
	n.stopped, n.cancel = context.WithCancel(context.Background())
	return n
}

// syncGame reports whether preheat answered soon enough to try again.
func (n *nudger) syncGame(ctx context.Context, gameID, leastEpoch int64) bool {
	return n.ask(ctx, gameID, func(ctx context.Context) error {
		_, err := n.preheat.SyncGame(ctx, &preheatv1.SyncGameRequest{GameId: gameID, LeastEpoch: leastEpoch})
		return err
	})
}

// syncDirectory reports whether preheat answered soon enough to try again.
func (n *nudger) syncDirectory(ctx context.Context) bool {
	return n.ask(ctx, theDirectory, func(ctx context.Context) error {
		_, err := n.preheat.SyncDirectory(ctx, &preheatv1.SyncDirectoryRequest{})
		return err
	})
}

func (n *nudger) ask(ctx context.Context, key int64, call func(context.Context) error) bool {
	return n.flights.Start(key, func() {
		ctx, cancel := context.WithTimeout(n.stopped, loadTimeout)
		defer cancel()
		err := call(ctx)
		if n.failures.Note(ctx, err); err != nil {
			loop.Sleep(n.stopped, afterFailure)
		}
	}).Await(ctx, loadPatience)
}

func (n *nudger) stop() {
	n.cancel()
	n.flights.Wait()
}
