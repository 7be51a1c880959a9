package idempotent_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/embedded"
	"github.com/flashdraw/flashdraw/pkg/idempotent"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// counter numbers the answers that it works out, so that a replayed one can be told from a new one.
type counter struct {
	db   *gorm.DB
	runs atomic.Int64
}

func newCounter(t *testing.T) *counter {
	t.Helper()
	t.Parallel()
	db, err := embedded.OpenSQL(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close(db)) })
	return &counter{db: db}
}

var errRefused = errors.New("refused")

// call refuses a negative amount.
func (c *counter) call(ctx context.Context, scope, id string, amount int32) (number int64, err error) {
	err = database.Write(ctx, c.db, func(tx *gorm.DB) error {
		answer, err := idempotent.Do(tx, scope, &campaignv1.AddStockRequest{RequestId: id, Amount: amount}, func() (*campaignv1.Game, error) {
			if amount < 0 {
				return nil, errRefused
			}
			// The first answer is an empty message, which is kept as no bytes at all.
			return &campaignv1.Game{Version: c.runs.Add(1) - 1}, nil
		})
		number = answer.GetVersion()
		return err
	})
	return number, err
}

func TestRepeatGetsTheFirstAnswerOfItsOwnScopeAndID(t *testing.T) {
	c := newCounter(t)
	for range 2 {
		for want, key := range [][2]string{{"a", "id"}, {"b", "id"}, {"a", "ID"}, {"a", "id "}, {"a", "1"}, {"a", "01"}} {
			got, err := c.call(t.Context(), key[0], key[1], 5)
			require.NoError(t, err)
			require.Equal(t, int64(want), got, key)
		}
	}
}

func TestSameIDWithAnotherBodyIsAConflict(t *testing.T) {
	c := newCounter(t)
	_, err := c.call(t.Context(), "a", "id", 5)
	require.NoError(t, err)

	_, err = c.call(t.Context(), "a", "id", 6)

	require.Equal(t, apiv1.Reason_REQUEST_ID_REUSED, apierr.ReasonOf(err))
	require.Equal(t, codes.AlreadyExists, status.Code(err))
	require.Equal(t, int64(1), c.runs.Load())
}

func TestRefusedRequestLeavesItsIDFree(t *testing.T) {
	c := newCounter(t)
	_, err := c.call(t.Context(), "a", "id", -1)
	require.ErrorIs(t, err, errRefused)

	_, err = c.call(t.Context(), "a", "id", 5)

	require.NoError(t, err)
	require.Equal(t, int64(1), c.runs.Load())
}

func TestConcurrentRepeatsWorkOnce(t *testing.T) {
	c := newCounter(t)
	var calls errgroup.Group
	for range 20 {
		calls.Go(func() error {
			_, err := c.call(t.Context(), "a", "id", 5)
			return err
		})
	}
	require.NoError(t, calls.Wait())
	require.Equal(t, int64(1), c.runs.Load())
}
