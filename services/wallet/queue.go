package wallet

import (
	"context"
	"slices"
	"time"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

const (
	maxWaiting   = 4 * maxBatch
	maxBatch     = 1000
	batchTimeout = 10 * time.Second
)

// queue gathers concurrent orders into batches. There is no timer: an order leaves at once
// if no batch is under way, and otherwise with all those that came in the meantime.
type queue struct {
	waiting chan ticket
	// settle returns one receipt for each order, or the error of them all.
	settle func(context.Context, []order) ([]receipt, error)
}

type ticket struct {
	order  order
	answer chan receipt
	// callerErr is not nil once nobody waits for the answer.
	callerErr func() error
}

func newQueue(settle func(context.Context, []order) ([]receipt, error)) *queue {
	return &queue{waiting: make(chan ticket, maxWaiting), settle: settle}
}

// post waits for the order's batch. An order whose batch has left is carried out even if ctx ends.
func (q *queue) post(ctx context.Context, o order) receipt {
	t := ticket{order: o, answer: make(chan receipt, 1), callerErr: ctx.Err}
	select {
	case q.waiting <- t:
	default:
		return receipt{err: apierr.ErrOverloaded}
	}
	select {
	case r := <-t.answer:
		return r
	case <-ctx.Done():
		return receipt{err: ctx.Err()}
	}
}

// run settles one batch at a time, until ctx ends.
func (q *queue) run(ctx context.Context) {
	for {
		select {
		case first := <-q.waiting:
			batch := []ticket{first}
			for len(batch) < maxBatch && len(q.waiting) > 0 {
				batch = append(batch, <-q.waiting)
			}
			// A caller who gave up may have retried elsewhere, and been told no.
			q.answer(ctx, slices.DeleteFunc(batch, func(t ticket) bool { return t.callerErr() != nil }))
		case <-ctx.Done():
			return
		}
	}
}

func (q *queue) answer(ctx context.Context, batch []ticket) {
	ctx, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	orders := make([]order, len(batch))
	for i, t := range batch {
		orders[i] = t.order
	}
	receipts, err := q.settle(ctx, orders)
	for i, t := range batch {
		if err != nil {
			t.answer <- receipt{err: err}
		} else {
			t.answer <- receipts[i]
		}
	}
}
