package wallet

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

func TestQueueSendsALoneOrderAtOnceAndGathersTheRestUpToItsBound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			sizes   []int
			callers sync.WaitGroup
		)
		began, release := time.Now(), make(chan struct{})
		q := newQueue(func(_ context.Context, orders []order) (receipts []receipt, _ error) {
			sizes = append(sizes, len(orders))
			<-release
			for _, o := range orders {
				receipts = append(receipts, receipt{entry: o.entry})
			}
			return receipts, nil
		})
		go q.run(t.Context())
		call := func(playerID int64) {
			callers.Go(func() {
				assert.Equal(t, playerID, q.post(t.Context(), order{entry: entry{UserID: playerID}}).entry.UserID)
			})
		}

		call(-1)
		synctest.Wait()
		require.Equal(t, []int{1}, sizes)
		for playerID := range int64(maxWaiting) {
			call(playerID)
		}
		synctest.Wait()
		require.ErrorIs(t, q.post(t.Context(), order{}).err, apierr.ErrOverloaded)
		close(release)
		callers.Wait()

		require.Equal(t, []int{1, maxBatch, maxBatch, maxBatch, maxBatch}, sizes)
		require.Zero(t, time.Since(began), "something waited for a timer")
	})
}

func TestQueueDropsAnOrderThatNobodyWaitsFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var settled []order
		q := newQueue(func(_ context.Context, orders []order) ([]receipt, error) {
			settled = append(settled, orders...)
			return make([]receipt, len(orders)), nil
		})
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		require.ErrorIs(t, q.post(impatient, order{}).err, context.DeadlineExceeded)

		go q.run(t.Context())
		require.NoError(t, q.post(t.Context(), order{}).err)

		require.Len(t, settled, 1)
	})
}
