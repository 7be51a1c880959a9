package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

func TestLedgerExplainsThePoints(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, selling(1), weighing("mug", 1))
	mei := game.Player(t, "mei")
	requireShape(t, get(t, mei.Client, "/v1/me/wallet"), `{"points": "0"}`)

	require.NoError(t, game.Adjust(t, "mei", 500, "welcome").Err())
	require.NoError(t, game.Exchange(t, "mei", "buy").Err())
	require.NoError(t, post(t, app.Admin, "/v1/points:adjust", `{"externalId": %q, "delta": -30, "note": "退货", "requestId": "refund"}`, mei.ExternalID).Err())

	requireShape(t, get(t, mei.Client, "/v1/me/wallet"), `{"points": "370"}`)
	requireShape(t, get(t, app.Admin, "/v1/wallet?externalId="+mei.ExternalID), `{"points": "370"}`)
	const entries = `{"entries": [
		{"number": "3", "cause": "ADJUSTMENT", "pointsDelta": "-30", "points": "370", "note": "退货", "createTime": "<time>"},
		{"number": "2", "cause": "EXCHANGE", "pointsDelta": "-100", "chancesDelta": 5, "points": "400", "gameId": "<id>", "subject": "<id>"},
		{"number": "1", "cause": "ADJUSTMENT", "pointsDelta": "500", "points": "500"}]}`
	requireShape(t, get(t, mei.Client, "/v1/me/wallet/entries"), entries)
	requireShape(t, get(t, app.Admin, fmt.Sprintf("/v1/players/%d/wallet/entries", mei.ID)), entries)
	require.Equal(t, []int64{3, 2, 1}, each(game.Ledger(t, "mei"), (*walletv1.Entry).GetNumber))
	require.Empty(t, game.Ledger(t, "lei"))
}

func TestAdjustmentCountsOnceAndNeverOverdraws(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, selling(1), weighing("mug", 1))
	first := game.Adjust(t, "mei", 50, "a")

	requireRefused(t, notEnoughPoints, game.Adjust(t, "mei", -51, "b").Err(), "51", "50")
	require.NoError(t, game.Adjust(t, "mei", -50, "b").Err(), "a refused id is not used up")
	requireFirstAnswer(t, first, game.Adjust(t, "mei", 50, "a"))
	requireRefused(t, requestIDReused, game.Adjust(t, "mei", 51, "a").Err())
	require.Equal(t, Purse{}, game.Purse(t, "mei"))

	for _, otherID := range []string{"A", "a "} {
		require.NoError(t, game.Adjust(t, "mei", 50, otherID).Err())
	}
	require.NoError(t, game.Adjust(t, "lei", 7, "a").Err())
	require.Equal(t, Purse{points: 100}, game.Purse(t, "mei"))
}

func TestWalletCallsNameTheirMistakes(t *testing.T) {
	t.Parallel()
	game, flash := app.OpenWheel(t, selling(1), weighing("mug", 1)), app.OpenFlash(t, atOnce("mug", 1))
	draft := app.DraftFlash(t, weighing("mug", 1), asWheel(freeSpins()))
	mei, grant := game.Player(t, "mei"), game.Path("/chances:grant")

	requireRefused(t, invalid, game.Adjust(t, "mei", 0, "a").Err(), "delta")
	requireRefused(t, invalid, game.Adjust(t, "mei", 1e10, "a").Err(), "delta")
	requireRefused(t, invalid, game.Adjust(t, "mei", 1, "").Err(), "requestId")
	requireRefused(t, invalid, game.Exchange(t, "mei", strings.Repeat("x", 65)).Err(), "requestId")
	requireRefused(t, invalid, game.Grant(t, "mei", -1, "a").Err(), "count")
	requireRefused(t, invalid, post(t, app.Admin, grant, `{"count": 1, "requestId": "a"}`).Err(), "playerId")
	requireRefused(t, notFound, post(t, app.Admin, grant, `{"externalId": "nobody", "count": 1, "requestId": "a"}`).Err(), "nobody")
	requireRefused(t, notFound, post(t, app.Admin, "/v1/players/999999999/points:adjust", `{"delta": 1, "requestId": "a"}`).Err(), "player")
	requireRefused(t, notFound, post(t, mei.Client, game.Path("/offers/999999999:exchange"), `{"requestId": "a"}`).Err(), "offer")
	requireRefused(t, notFound, draft.CheckIn(t, "mei").Err())
	requireRefused(t, wrongState, game.CheckIn(t, "mei").Err(), "no check-in")
	requireRefused(t, wrongState, flash.Grant(t, "mei", 1, "a").Err(), "FLASH")
	require.Empty(t, game.Ledger(t, "mei"))
}

func TestOnlyStaffAndBackendsGiveThingsAway(t *testing.T) {
	t.Parallel()
	wheel := &campaignv1.Wheel{Actions: []*campaignv1.Action{{Name: "share", Points: 1}}}
	game := app.OpenWheel(t, wheel, weighing("mug", 1))
	mei := game.Player(t, "mei")
	keyFor := func(role string) string {
		return decode[accountv1.ApiKey](t, post(t, app.Admin, "/v1/apiKeys", `{"name": "shop", "role": %q}`, role)).GetKey()
	}
	backend, clerk := app.Public.As(keyFor("BACKEND")), app.Public.As(keyFor("CLERK"))

	for path, fields := range map[string]string{
		adjustPath(mei): `"delta": 1`, game.Path("/chances:grant"): `"count": 1`, game.Path("/actions:report"): `"action": "share"`,
	} {
		body := fmt.Sprintf(`{"playerId": "%d", "requestId": "a", %s}`, mei.ID, fields)
		requireRefused(t, unauthenticated, send(t, app.Public, http.MethodPost, path, "%s", body).Err())
		requireRefused(t, forbidden, send(t, mei.Client, http.MethodPost, path, "%s", body).Err())
		requireRefused(t, forbidden, send(t, clerk, http.MethodPost, path, "%s", body).Err())
		require.NoError(t, send(t, backend, http.MethodPost, path, "%s", body).Err())
	}
	requireRefused(t, forbidden, get(t, game.Player(t, "lei").Client, fmt.Sprintf("/v1/players/%d/wallet/entries", mei.ID)).Err())
	require.Equal(t, Purse{points: 2, chances: 1}, game.Purse(t, "mei"))
}

func TestPointsPrizeIsShownCreditedOnceAndDelivered(t *testing.T) {
	t.Parallel()
	for name, amounts := range map[string][]int{"fixed": {25}, "random": {5, 6, 7}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const spins = 60 // Leaves one of three amounts out once in 10^10 runs.
			game := app.OpenWheel(t, freeSpins(), app.PointsCell(t, slices.Min(amounts), slices.Max(amounts)))
			var shown []int
			total := 0
			for i := range spins {
				first := game.Draw(t, "mei", fmt.Sprint(i))
				requireSame(t, first, game.Draw(t, "mei", fmt.Sprint(i)))
				shown, total = append(shown, int(first.GetHit().GetPoints())), total+int(first.GetHit().GetPoints())
			}

			eventually(t, spins, func() int { return len(game.Hits(t, "state=DELIVERED")) })

			require.Equal(t, amounts, slices.Compact(slices.Sorted(slices.Values(shown))))
			require.Equal(t, Purse{points: total}, game.Purse(t, "mei"))
			require.ElementsMatch(t, each(game.Hits(t, ""), (*recordv1.Hit).GetId), each(game.Ledger(t, "mei"), (*walletv1.Entry).GetSubject))
		})
	}
}
