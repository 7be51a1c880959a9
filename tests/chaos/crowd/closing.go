//go:build chaos

package crowd

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// resenders is how many requests are repeated at once.
const resenders = 16

// ResendAll repeats every request of a crowd that has stopped, to show what the game remembers of each.
func (c *Crowd) ResendAll(ctx context.Context) {
	var group errgroup.Group
	group.SetLimit(resenders)
	for _, r := range c.requests {
		group.Go(func() error {
			c.send(ctx, r)
			return nil
		})
	}
	_ = group.Wait() // send reports through the record.
}

// Drain has each of players draw, one request after another, until the game is sold out or refuses them.
func (c *Crowd) Drain(ctx context.Context, players []*rig.Player) {
	var group sync.WaitGroup
	for _, player := range players {
		group.Go(func() {
			for {
				c.mu.Lock()
				r := c.newRequest(player)
				c.mu.Unlock()
				answer := c.send(ctx, r)
				if !answer.Spent() {
					return
				}
				if answer.Lost() {
					time.Sleep(10 * Interval) // No token is due yet.
				}
			}
		})
	}
	group.Wait()
}
