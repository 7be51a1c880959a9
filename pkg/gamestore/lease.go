package gamestore

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/flashdraw/flashdraw/pkg/loop"
)

// leaseFor is how long a game waits for a preheat that was killed.
const leaseFor = 2 * time.Second

var leaseScript = script("lease")

// Lease waits for the game's lease, and renews it until release is called. It
// only spares replicas from undoing each other's work: epochs keep a game right
// when two hold it at once.
func (s *Store) Lease(ctx context.Context, gameID int64) (release func(), err error) {
	holder := rand.Text()
	keep := func(ctx context.Context, span time.Duration) error {
		_, err := s.run(ctx, leaseScript, []string{s.keys.lease(gameID)}, holder, span.Milliseconds())
		return err
	}
	for err = keep(ctx, leaseFor); errors.Is(err, ErrHeld); err = keep(ctx, leaseFor) {
		if !loop.Sleep(ctx, 20*time.Millisecond) {
			return nil, ctx.Err()
		}
	}
	if err != nil {
		return nil, err
	}

	detached := context.WithoutCancel(ctx)
	held, stop := context.WithCancel(detached)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for loop.Sleep(held, leaseFor/4) {
			_ = keep(detached, leaseFor) // Losing the lease costs only time.
		}
		_ = keep(detached, 0) // So does leaving it to expire.
	})
	return func() {
		stop()
		renewing.Wait()
	}, nil
}
