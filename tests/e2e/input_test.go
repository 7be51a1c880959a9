package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func TestUnknownFieldIsRefusedByName(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))

	requireRefused(t, invalid, post(t, app.Admin, "/v1/products", `{"name": "Mug", "prise": "1"}`).Err(), "prise")
	requireRefused(t, invalid, post(t, app.Admin, "/v1/games", `{"rules": [{"maxDraw": 3}]}`).Err(), "maxDraw")
	requireRefused(t, invalid, post(t, app.Admin, game.Path(":pause"), `{"resumeAt": "noon"}`).Err(), "resumeAt")
	requireRefused(t, invalid, send(t, app.Admin, http.MethodPatch, game.Path(""), `{"cooldown": 3}`).Err(), "cooldown")
	requireRefused(t, invalid, send(t, app.Admin, http.MethodPatch, game.Path(""), `{"rules": [{"maxWin": 3}]}`).Err(), "maxWin")
	requireRefused(t, invalid, post(t, game.Player(t, "mei").Client, game.Path("/draws"), `{"requestID": "1"}`).Err(), "requestID")

	game.Expect(t, "mei", won)
}

func TestUnknownQueryParameterIsRefusedByName(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))
	mei := game.Player(t, "mei").Client

	for _, path := range []string{"/v1/games", game.Path(""), game.Path("/winners"), game.Path("/me"), "/v1/me/hits"} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			requireRefused(t, invalid, get(t, mei, path+"?pageSzie=1").Err(), "pageSzie")
		})
	}
	requireRefused(t, invalid, get(t, app.Admin, game.Path("/hits?prize=1")).Err(), "prize")
}

// If it were ignored, a client that put its requestId in the query would spend a draw on every retry.
func TestQueryParameterOnACallWithABodyIsRefusedByName(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))

	requireRefused(t, invalid, post(t, game.Player(t, "mei").Client, game.Path("/draws?requestId=1"), `{}`).Err(), "requestId")
	requireRefused(t, invalid, post(t, app.Admin, game.Path(":end?dryRun=true"), `{}`).Err(), "dryRun")

	game.Expect(t, "mei", won)
}

func TestBadPagingIsRefusedByName(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))

	for _, path := range []string{
		"/v1/products", "/v1/games", "/v1/deadLetters",
		game.Path("/hits"), game.Path("/winners"), game.Path("/draws"), game.Path("/blacklist"), game.Path("/stats/timeline"),
	} {
		require.NoError(t, get(t, app.Admin, path+"?pageSize=1000").Err())
		requireRefused(t, invalid, get(t, app.Admin, path+"?pageSize=1001").Err(), "pageSize")
		requireRefused(t, invalid, get(t, app.Admin, path+"?pageSize=-1").Err(), "pageSize")
		requireRefused(t, invalid, get(t, app.Admin, path+"?pageToken=2").Err(), "pageToken")
	}
}

func TestMalformedDrawIsRefusedAndSpendsNothing(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))
	mei := game.Player(t, "mei").Client

	for _, body := range []string{`{`, `[]`, `requestId=1`, `{"requestId": 1}`, `{"requestId": "1"} {}`, "{\"requestId\": \"\xff\"}"} {
		requireRefused(t, invalid, post(t, mei, game.Path("/draws"), body).Err())
	}
	for _, tooLong := range []string{strings.Repeat("x", 65), strings.Repeat("李", 22)} {
		requireRefused(t, invalid, post(t, mei, game.Path("/draws"), `{"requestId": %q}`, tooLong).Err(), "requestId", "64")
	}
	requireRefused(t, invalid, post(t, mei, "/v1/games/spring/draws", `{}`).Err())

	require.Zero(t, game.Me(t, "mei").GetDraws())
}

func TestBodyMayHaveOneMebibyteAndNoMore(t *testing.T) {
	t.Parallel()
	const mebibyte = 1 << 20
	padded := func(body string, size int) string { return body + strings.Repeat(" ", size-len(body)) }
	tooLarge := Refusal{http.StatusBadRequest, apiv1.Reason_BODY_TOO_LARGE}
	game := app.OpenFlash(t, atOnce("mug", 1))

	require.NoError(t, post(t, app.Admin, "/v1/products", padded(`{"name": "Mug"}`, mebibyte)).Err())
	requireRefused(t, tooLarge, post(t, app.Admin, "/v1/products", padded(`{"name": "Mug"}`, mebibyte+1)).Err(), "1 MiB")
	requireRefused(t, tooLarge, post(t, game.Player(t, "mei").Client, game.Path("/draws"), padded(`{}`, mebibyte+1)).Err(), "1 MiB")

	game.Expect(t, "mei", won)
}
