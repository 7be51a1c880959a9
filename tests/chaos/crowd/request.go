//go:build chaos

package crowd

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/flashdraw/flashdraw/tests/chaos/audit"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// The pause before a retry starts below Retry-After, so that retries also land in the middle of a recovery.
const (
	firstPause   = 100 * time.Millisecond
	longestPause = 2 * time.Second
)

// request is one requestId. Its record is guarded by the crowd's lock.
type request struct {
	record      audit.Request
	accessToken string
	begun       time.Time
	// sending keeps its calls apart, so that the record has them in their true order.
	sending sync.Mutex
}

// newRequest needs the crowd's lock.
func (c *Crowd) newRequest(player *rig.Player) *request {
	record := audit.Request{Player: player.GetId(), ID: fmt.Sprint("request-", len(c.requests))}
	r := &request{record: record, accessToken: player.GetAccessToken(), begun: time.Now()}
	c.requests = append(c.requests, r)
	return r
}

// send calls until the request has an outcome or ctx ends, and returns the last answer.
func (c *Crowd) send(ctx context.Context, r *request) audit.Answer {
	r.sending.Lock()
	defer r.sending.Unlock()
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		call := c.call(ctx, r)
		c.mu.Lock()
		r.record.Calls = append(r.record.Calls, call)
		c.mu.Unlock()
		if call.Answered() {
			return call.Answer
		}
		select {
		case <-ctx.Done():
			return audit.Answer{}
		case <-time.After(pause/2 + rand.N(pause/2)):
		}
	}
}

func (c *Crowd) call(ctx context.Context, r *request) audit.Call {
	call := audit.Call{Sent: time.Now()}
	answer, err := c.client.As(r.accessToken).Draw(ctx, c.gameID, r.record.ID)
	call.Ended = time.Now()
	if err != nil {
		call.Error = err.Error()
		if refusal, ok := errors.AsType[*rig.Error](err); ok {
			call.Status, call.RetryAfter = refusal.Status, refusal.RetryAfter
		}
		return call
	}
	call.Status = http.StatusOK
	call.Answer = audit.Answer{
		Outcome: answer.GetOutcome(), HitID: answer.GetHit().GetId(), PrizeID: answer.GetHit().GetPrizeId(), DrawsLeft: answer.GetDrawsLeft(),
	}
	return call
}

// Since returns a copy of the requests that began after a moment, with the calls that have ended so far.
func (c *Crowd) Since(moment time.Time) []audit.Request {
	c.mu.Lock()
	defer c.mu.Unlock()
	var records []audit.Request
	for _, r := range c.requests {
		if r.begun.After(moment) {
			record := r.record
			record.Calls = slices.Clone(record.Calls)
			records = append(records, record)
		}
	}
	return records
}

// All returns a copy of every request.
func (c *Crowd) All() []audit.Request { return c.Since(time.Time{}) }
