// Package gather lets calls that wait at the same time share one trip to a store.
//
// There is no timer: a lone call leaves at once, and otherwise with all those that came while the
// last batch was away. A batch begins after its calls have, so it sees all that was committed before them.
package gather

import (
	"context"
	"slices"
	"time"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
)

const (
	// maxWeight is the weight at which a batch takes no more calls.
	maxWeight  = 1000
	maxWaiting = 4 * maxWeight
)

// Work says how a queue's batches are answered.
type Work[Q, A any] struct {
	// Answer returns an answer for each question, or fails them all. It never gets an empty batch.
	Answer func(context.Context, []Q) ([]A, error)
	// Timeout bounds each call of Answer.
	Timeout time.Duration
	// Weight tells how many rows a question stands for. Without it, each counts as one.
	Weight func(Q) int
	// IsOneCallsFault, if set, knows the errors that one question brings on its batch, which
	// must then have changed nothing. The batch is halved until only that call fails.
	IsOneCallsFault func(error) bool
}

// Queue holds the calls that wait for a batch.
type Queue[Q, A any] struct {
	work    Work[Q, A]
	waiting chan *call[Q, A]
}

type call[Q, A any] struct {
	question Q
	answer   A
	done     chan error
	// callerErr is not nil once nobody waits for the answer.
	callerErr func() error
}

// New returns a queue, which answers nothing until it is run.
func New[Q, A any](work Work[Q, A]) *Queue[Q, A] {
	return &Queue[Q, A]{work: work, waiting: make(chan *call[Q, A], maxWaiting)}
}

// Ask waits for the answer to a question, or returns apierr.ErrOverloaded if the queue is full.
// If ctx ends, the question is dropped, unless its batch has left already.
func (q *Queue[Q, A]) Ask(ctx context.Context, question Q) (answer A, err error) {
	c := &call[Q, A]{question: question, done: make(chan error, 1), callerErr: ctx.Err}
	select {
	case q.waiting <- c:
	default:
		return answer, apierr.ErrOverloaded
	}
	select {
	case err := <-c.done:
		return c.answer, err
	case <-ctx.Done():
		return answer, ctx.Err()
	}
}

// Run answers one batch at a time until ctx ends. Run it twice to have two batches under way.
func (q *Queue[Q, A]) Run(ctx context.Context) {
	for {
		select {
		case first := <-q.waiting:
			q.serve(ctx, q.gather(first))
		case <-ctx.Done():
			return
		}
	}
}

func (q *Queue[Q, A]) gather(first *call[Q, A]) []*call[Q, A] {
	batch := []*call[Q, A]{first}
	for weight := q.weigh(first); weight < maxWeight; {
		select {
		case next := <-q.waiting:
			batch, weight = append(batch, next), weight+q.weigh(next)
		default:
			return batch
		}
	}
	return batch
}

func (q *Queue[Q, A]) weigh(c *call[Q, A]) int {
	if q.work.Weight == nil {
		return 1
	}
	return q.work.Weight(c.question)
}

func (q *Queue[Q, A]) serve(ctx context.Context, batch []*call[Q, A]) {
	// A caller who gave up may have retried elsewhere, and been told no.
	if batch = slices.DeleteFunc(batch, func(c *call[Q, A]) bool { return c.callerErr() != nil }); len(batch) == 0 {
		return
	}
	limited, cancel := context.WithTimeout(ctx, q.work.Timeout)
	answers, err := q.work.Answer(limited, lists.Map(batch, func(c *call[Q, A]) Q { return c.question }))
	cancel()
	if err != nil && len(batch) > 1 && q.work.IsOneCallsFault != nil && q.work.IsOneCallsFault(err) {
		q.serve(ctx, batch[:len(batch)/2])
		q.serve(ctx, batch[len(batch)/2:])
		return
	}
	for i, c := range batch {
		if err == nil {
			c.answer = answers[i]
		}
		c.done <- err
	}
}
