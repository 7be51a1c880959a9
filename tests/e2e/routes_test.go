package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// The gateway has a handler of its own for the usual spelling of a draw and of a look at
// one's state. A question mark with no query after it sends the same call the generated way.
func TestDirectAndGeneratedRoutesGiveTheSameAnswersAndErrors(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1), notYetDue("hat", 1), rules(&Rule{MaxDraws: limit(2), MaxWins: limit(1)}))
	endless := app.OpenFlash(t, notYetDue("hat", 1), unlimited())
	later := app.OpenFlash(t, atOnce("mug", 1), between(time.Hour, 2*time.Hour))
	mei, jun := game.Player(t, "mei").Client, game.Player(t, "jun").Client

	for _, call := range []struct {
		caller          rig.Client
		path, requestID string
		want            string
	}{
		{mei, game.Path("/draws"), "1", "WON"},
		{mei, game.Path("/draws"), "2", "WIN_LIMIT_REACHED"},
		{jun, game.Path("/draws"), "1", "LOST"},
		{jun, game.Path("/draws"), strings.Repeat("x", 64), "LOST"},
		{jun, game.Path("/draws"), "3", "OUT_OF_DRAWS"},
		{jun, endless.Path("/draws"), "1", "LOST"},
		{jun, later.Path("/draws"), "1", "NOT_STARTED"},
		{jun, game.Path("/draws"), strings.Repeat("x", 65), "INVALID_ARGUMENT"},
		{jun, "/v1/games/987654321/draws", "1", "NOT_FOUND"},
		{jun.As("fdt_forged"), game.Path("/draws"), "1", "UNAUTHENTICATED"},
		{app.Admin, game.Path("/draws"), "1", "PERMISSION_DENIED"},
		{mei, game.Path("/me"), "", "WIN_LIMIT_REACHED"},
		{mei, later.Path("/me"), "", "NOT_STARTED"},
		{mei, "/v1/games/987654321/me", "", "NOT_FOUND"},
	} {
		method, body := http.MethodPost, fmt.Appendf(nil, `{"requestId":%q}`, call.requestID)
		if call.requestID == "" {
			method, body = http.MethodGet, nil
		}
		seen := func(path string) []any {
			response, err := call.caller.Do(t.Context(), method, path, body)
			require.NoError(t, err)
			require.Contains(t, string(response.Body), call.want)
			var fields map[string]any
			require.NoError(t, json.Unmarshal(response.Body, &fields))
			delete(fields, "serverTime")
			return []any{response.Status, response.Header.Get("Content-Type"), response.Header.Get("WWW-Authenticate"), fields}
		}
		require.Equal(t, seen(call.path), seen(call.path+"?"), "%s %s", call.path, call.requestID)
	}
}
