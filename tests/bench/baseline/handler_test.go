package baseline_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/auth"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
	"github.com/flashdraw/flashdraw/tests/bench/baseline"
	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
)

// A baseline that skipped part of the job would make the comparison worthless.
func TestBaselinesDoTheWholeJob(t *testing.T) {
	t.Parallel()
	root, err := secret.Parse(stack.NewSecret())
	require.NoError(t, err)
	tokens, now := auth.NewTokens(root), time.Now()

	const due, notDue, early, over = 1, 2, 3, 4
	const century = 100 * 365 * 24 * time.Hour
	games := []baseline.Game{
		{ID: due, Start: now.Add(-century / 2), End: now.Add(time.Minute), Units: 2, MaxDraws: 5, MaxWins: 1},
		{ID: notDue, Start: now, End: now.Add(century), Units: 1, MaxDraws: 2, MaxWins: 1},
		{ID: early, Start: now.Add(time.Hour), End: now.Add(2 * time.Hour), Units: 1},
		{ID: over, Start: now.Add(-time.Hour), End: now, Units: 1},
	}
	steps := []struct {
		game, player    int64
		requestID, want string
	}{
		{due, 1, "a", `"WON"`},
		{due, 1, "a", `"WON"`},
		{due, 1, "b", `"WIN_LIMIT_REACHED"`},
		{due, 2, "a", `"WON"`},
		{due, 3, "a", `"SOLD_OUT"`},
		{notDue, 1, "a", `"LOST","drawsLeft":1`},
		{notDue, 1, "a", `"LOST","drawsLeft":1`},
		{notDue, 1, "b", `"LOST","drawsLeft":0`},
		{notDue, 1, "c", `"OUT_OF_DRAWS"`},
		{early, 1, "a", `"NOT_STARTED"`},
		{over, 1, "a", `"ENDED"`},
	}

	for _, design := range []string{baseline.Classic, baseline.Script} {
		t.Run(design, func(t *testing.T) {
			t.Parallel()
			store := baseline.Store{Redis: redis.NewClient(&redis.Options{Addr: miniredis.RunT(t).Addr()}), Prefix: design}
			for _, game := range games {
				require.NoError(t, store.Open(t.Context(), game))
			}
			handler, err := baseline.Handler(design, store, tokens)
			require.NoError(t, err)
			draw := func(gameID int64, accessToken, requestID string) *httptest.ResponseRecorder {
				request := httptest.NewRequest(http.MethodPost, rig.DrawPath(gameID), strings.NewReader(fmt.Sprintf(`{"requestId":%q}`, requestID)))
				request.Header.Set("Authorization", "Bearer "+accessToken)
				answer := httptest.NewRecorder()
				handler.ServeHTTP(answer, request)
				return answer
			}

			require.Equal(t, http.StatusUnauthorized, draw(due, "wrong", "a").Code)
			for _, step := range steps {
				accessToken := tokens.Sign(auth.Caller{Role: apiv1.Role_PLAYER, ID: step.player}, now.Add(time.Hour))
				require.Contains(t, draw(step.game, accessToken, step.requestID).Body.String(), step.want, "%+v", step)
			}
		})
	}
}
