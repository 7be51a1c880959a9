package account

import (
	"context"
	"time"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

const (
	maxWaitingCalls = 4096
	// maxGathered is the weight at which a batch takes no more calls.
	maxGathered  = 1000
	batchTimeout = 20 * time.Second
)

// gatherer lets calls that wait at the same time share one trip to the database. A lone call
// goes at once. A batch begins after its calls have, so it sees all that was committed before them.
type gatherer[Q, A any] struct {
	waiting chan *errand[Q, A]
	// answer returns an answer for each question, or fails them all.
	answer func(context.Context, []Q) ([]A, error)
}

type errand[Q, A any] struct {
	question Q
	weight   int
	answer   A
	done     chan error
}

func newGatherer[Q, A any](answer func(context.Context, []Q) ([]A, error)) *gatherer[Q, A] {
	return &gatherer[Q, A]{waiting: make(chan *errand[Q, A], maxWaitingCalls), answer: answer}
}

func (g *gatherer[Q, A]) ask(ctx context.Context, question Q, weight int) (answer A, err error) {
	e := &errand[Q, A]{question: question, weight: weight, done: make(chan error, 1)}
	select {
	case g.waiting <- e:
	default:
		return answer, apierr.ErrOverloaded
	}
	select {
	case err := <-e.done:
		return e.answer, err
	case <-ctx.Done():
		return answer, ctx.Err()
	}
}

// run answers batches until ctx ends.
func (g *gatherer[Q, A]) run(ctx context.Context) {
	for {
		select {
		case first := <-g.waiting:
			g.serve(ctx, g.gather(first))
		case <-ctx.Done():
			return
		}
	}
}

func (g *gatherer[Q, A]) gather(first *errand[Q, A]) []*errand[Q, A] {
	batch := []*errand[Q, A]{first}
	for weight := first.weight; weight < maxGathered; {
		select {
		case next := <-g.waiting:
			batch, weight = append(batch, next), weight+next.weight
		default:
			return batch
		}
	}
	return batch
}

func (g *gatherer[Q, A]) serve(ctx context.Context, batch []*errand[Q, A]) {
	questions := make([]Q, len(batch))
	for i, e := range batch {
		questions[i] = e.question
	}
	limited, cancel := context.WithTimeout(ctx, batchTimeout)
	answers, err := g.answer(limited, questions)
	cancel()
	// A refusal belongs to one of the calls. Halving finds it, and spares the others.
	if len(batch) > 1 && (apierr.ReasonOf(err) != apiv1.Reason_REASON_UNSPECIFIED || database.IsRefusal(err)) {
		g.serve(ctx, batch[:len(batch)/2])
		g.serve(ctx, batch[len(batch)/2:])
		return
	}
	for i, e := range batch {
		if err == nil {
			e.answer = answers[i]
		}
		e.done <- err
	}
}
