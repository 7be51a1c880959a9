//go:build chaos

package chaos

import (
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// floodCallers bounds the calls that a flood has in flight.
const floodCallers = 512

// floodResult holds how long each call took, by its HTTP status. Status 0 is for no answer.
type floodResult map[int][]time.Duration

// flood makes count draws at a steady rate, and retries none. game gives each draw's game.
func (tr *trial) flood(count, perSecond int, game func(i int) int64) floodResult {
	var (
		result = floodResult{}
		mu     sync.Mutex
		calls  sync.WaitGroup
		room   = make(chan struct{}, floodCallers)
	)
	start := time.Now()
	for i := range count {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / time.Duration(perSecond))))
		room <- struct{}{}
		calls.Go(func() {
			defer func() { <-room }()
			sent := time.Now()
			_, err := tr.admin.As(tr.players[i%len(tr.players)].GetAccessToken()).Draw(tr.ctx, game(i), "")
			took := time.Since(sent)
			mu.Lock()
			defer mu.Unlock()
			result[statusOf(err)] = append(result[statusOf(err)], took)
		})
	}
	calls.Wait()
	return result
}

func statusOf(err error) int {
	if err == nil {
		return http.StatusOK
	}
	if refusal, ok := errors.AsType[*rig.Error](err); ok {
		return refusal.Status
	}
	return 0
}

func (r floodResult) counts() map[int]int {
	counts := map[int]int{}
	for status, times := range r {
		counts[status] = len(times)
	}
	return counts
}

// percentile needs at least one call with that status.
func (r floodResult) percentile(status, percent int) time.Duration {
	times := slices.Sorted(slices.Values(r[status]))
	return times[(len(times)-1)*percent/100]
}
