package webhook

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestWaitFollowsTheScheduleAndTheAnswer(t *testing.T) {
	t.Parallel()
	const giveUp = -1
	now, retries := time.Date(2027, 2, 5, 12, 0, 0, 0, time.UTC), Retries{10 * time.Second, time.Minute}
	for _, c := range []struct {
		attempts, status int
		retryAfter       string
		jitter           float64
		want             time.Duration
	}{
		{1, 500, "", 0, 10 * time.Second},
		{1, 404, "", 1, 11 * time.Second},
		{2, 500, "soon", 0, time.Minute},
		{3, 500, "", 0, giveUp},
		{1, 410, "", 0, giveUp},
		{1, 429, "120", 0, 2 * time.Minute},
		{1, 429, "1", 0, 10 * time.Second},
		{1, 503, now.Add(time.Hour).Format(http.TimeFormat), 0, time.Hour},
		{1, 503, "4000000000", 0, maxRetryAfter},
	} {
		wait, again := retries.Wait(c.attempts, answered(c.status, c.retryAfter, now), c.jitter)
		if !again {
			wait = giveUp
		}
		require.Equal(t, c.want, wait, "%+v", c)
	}
}
