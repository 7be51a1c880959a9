//go:build chaos

// Package crowd plays a flash game as careful clients do, and records all that they see.
// Each request keeps its requestId, and is sent again until it gets an outcome.
package crowd

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/flashdraw/flashdraw/tests/rig"
)

const (
	// Interval is the time between new requests. The pace holds whether or not earlier ones have been answered.
	Interval = 25 * time.Millisecond
	// RequestsPerPlayer is how many requests a player makes on average.
	RequestsPerPlayer = 7
	// activePlayers is how many players are drawing at any time. It is small, so that one player's draws overlap.
	activePlayers = 12
	// One new request in resendEvery goes with a repeat of one of the latest resendDepth.
	resendEvery = 5
	resendDepth = 100
)

// Crowd is the players of one game.
type Crowd struct {
	client  rig.Client
	gameID  int64
	players []*rig.Player

	calls sync.WaitGroup
	stop  func()

	mu       sync.Mutex
	random   *rand.Rand
	requests []*request
}

// Play sets players drawing, until Stop, the end of ctx, or until all of them have had their turn.
func Play(ctx context.Context, client rig.Client, gameID int64, players []*rig.Player, seed uint64) *Crowd {
	pacing, stop := context.WithCancel(ctx)
	c := &Crowd{client: client, gameID: gameID, players: players, stop: stop, random: rand.New(rand.NewPCG(seed, 0))}
	c.calls.Go(func() {
		ticker := time.NewTicker(Interval)
		defer ticker.Stop()
		for {
			select {
			case <-pacing.Done():
				return
			case <-ticker.C:
				c.Rush(ctx, 1)
			}
		}
	})
	return c
}

// Rush begins count new requests at once.
func (c *Crowd) Rush(ctx context.Context, count int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for range count {
		made := len(c.requests)
		turn := made/RequestsPerPlayer + c.random.IntN(activePlayers)
		if turn >= len(c.players) {
			return
		}
		fresh := c.newRequest(c.players[turn])
		c.calls.Go(func() { c.send(ctx, fresh) })

		if made > 0 && c.random.IntN(resendEvery) == 0 {
			earlier := c.requests[made-1-c.random.IntN(min(made, resendDepth))]
			c.calls.Go(func() { c.send(ctx, earlier) })
		}
	}
}

// Stop begins no more requests, and waits until those begun have an outcome or their context has ended.
func (c *Crowd) Stop() {
	c.stop()
	c.calls.Wait()
}
