package gather

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

var errNegative = errors.New("negative")

// echo answers each number with itself, fails a batch that holds a negative one, and notes the batches' sizes.
func echo(sizes *[]int) Work[int, int] {
	return Work[int, int]{Timeout: time.Second, Answer: func(_ context.Context, numbers []int) ([]int, error) {
		*sizes = append(*sizes, len(numbers))
		if slices.Min(numbers) < 0 {
			return nil, errNegative
		}
		return numbers, nil
	}}
}

// askTogether has the numbers wait in order before the queue runs, and returns each one's error.
func askTogether(t *testing.T, q *Queue[int, int], numbers ...int) []error {
	t.Helper()
	var callers sync.WaitGroup
	errs := make([]error, len(numbers))
	for i, number := range numbers {
		callers.Go(func() {
			var answer int
			if answer, errs[i] = q.Ask(t.Context(), number); errs[i] == nil {
				assert.Equal(t, number, answer)
			}
		})
		synctest.Wait()
	}
	go q.Run(t.Context())
	callers.Wait()
	return errs
}

func TestLoneCallWaitsForNoTimer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		require.Equal(t, []error{nil}, askTogether(t, New(echo(new([]int))), 7))
		require.Zero(t, time.Since(began))
	})
}

func TestBatchesAndTheQueueAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		errs := askTogether(t, New(echo(&sizes)), make([]int, maxWaiting+1)...)

		require.NoError(t, errors.Join(errs[:maxWaiting]...))
		require.ErrorIs(t, errs[maxWaiting], apierr.ErrOverloaded)
		require.Equal(t, []int{maxWeight, maxWeight, maxWeight, maxWeight}, sizes)
	})
}

func TestHeavyCallsFillABatchSooner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		work := echo(&sizes)
		work.Weight = func(number int) int { return number }

		require.NoError(t, errors.Join(askTogether(t, New(work), 1, maxWeight-1, maxWeight, 2, 3)...))
		require.Equal(t, []int{2, 1, 2}, sizes)
	})
}

func TestFailureIsSharedUnlessItIsOneCallsFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		work := echo(new([]int))
		require.Equal(t, []error{errNegative, errNegative, errNegative}, askTogether(t, New(work), 1, -2, 3))

		work.IsOneCallsFault = func(err error) bool { return errors.Is(err, errNegative) }
		require.Equal(t, []error{nil, errNegative, nil, nil, errNegative}, askTogether(t, New(work), 1, -2, 3, 4, -5))
	})
}

func TestCallThatNobodyWaitsForIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		q := New(echo(&sizes))
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := q.Ask(impatient, 1)
		require.ErrorIs(t, err, context.DeadlineExceeded)

		require.Equal(t, []error{nil}, askTogether(t, q, 2))
		require.Equal(t, []int{1}, sizes)
	})
}

func TestStuckBatchTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(Work[int, int]{Timeout: time.Second, Answer: func(ctx context.Context, _ []int) ([]int, error) {
			<-ctx.Done()
			return nil, ctx.Err()
		}})
		require.ErrorIs(t, askTogether(t, q, 1)[0], context.DeadlineExceeded)
	})
}
