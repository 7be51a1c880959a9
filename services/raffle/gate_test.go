package raffle

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database/dbtest"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

// There are no games, so a call that reaches the database is told NOT_FOUND.
func TestChangesToABusyGameWaitOutsideTheDatabase(t *testing.T) {
	t.Parallel()
	const busy, other = 1, 2
	key, err := secret.Parse(strings.Repeat("0123456789abcdef", 2))
	require.NoError(t, err)
	s := New(Deps{DB: dbtest.Open(t), Secret: key, Now: time.Now})
	clearRoster := func(gameID int64, patience time.Duration) error {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		_, err := s.ClearEntrants(ctx, &rafflev1.ClearEntrantsRequest{GameId: gameID})
		return err
	}

	require.NoError(t, s.turnstile(busy).pass(t.Context(), func() error {
		require.ErrorIs(t, clearRoster(busy, 200*time.Millisecond), context.DeadlineExceeded)
		require.Equal(t, apiv1.Reason_NOT_FOUND, apierr.ReasonOf(clearRoster(other, time.Minute)), "another game does not wait")

		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		_, err := s.Join(ctx, &rafflev1.JoinRequest{GameId: busy, Name: "Mei"})
		require.Equal(t, apiv1.Reason_NOT_FOUND, apierr.ReasonOf(err), "a guest who would be refused does not queue")
		return nil
	}))

	require.Equal(t, apiv1.Reason_NOT_FOUND, apierr.ReasonOf(clearRoster(busy, time.Minute)))
}
