package raffle

import (
	"context"

	"github.com/maypok86/otter/v2"
)

const (
	// maxUploads bounds the files that are in memory, arriving or waiting to be imported.
	maxUploads = 3
	// maxTurnstiles bounds the games that have one. Forgetting one is harmless, since the row's lock guards the game.
	maxTurnstiles = 1000
)

// gate lets as many callers work at once as it has room for. The others wait in their order.
type gate chan struct{}

func (g gate) pass(ctx context.Context, work func() error) error {
	select {
	case g <- struct{}{}:
		defer func() { <-g }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func newTurnstiles() *otter.Cache[int64, gate] {
	return otter.Must(&otter.Options[int64, gate]{MaximumSize: maxTurnstiles})
}

// turnstile lets one caller of this process at a game's lock. A room that joins during an
// import would otherwise wait inside the database, on the connections that all services share.
func (s *Service) turnstile(gameID int64) gate {
	turnstile, _ := s.turnstiles.SetIfAbsent(gameID, make(gate, 1))
	return turnstile
}
