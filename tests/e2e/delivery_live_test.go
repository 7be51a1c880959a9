package e2e

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// drawOnStage draws all of one prize among four guests without accounts, and returns the round's id and its deliveries.
func (a *App) drawOnStage(t *testing.T, productID int64, amount int) (game *Game, round any, winners []*deliveryv1.Delivery) {
	t.Helper()
	game = a.Adopt(decode[campaignv1.Game](t, post(t, a.Admin, "/v1/games",
		`{"kind": "LIVE", "title": "Party", "prizes": [{"productId": "%d", "tier": 1, "amount": %d}]}`, productID, amount)))
	require.NoError(t, post(t, a.Admin, game.Path("/entrants:import"), "id,name\ng1,Han Mei\ng2,Li Lei\ng3,Wei Hua\ng4,Lin Tao\n").Err())
	game.Do(t, "publish")
	round = object(t, post(t, a.Admin, game.Path("/rounds"), `{"prizeId": "%d", "requestId": "round"}`, game.GetPrizes()[0].GetId()))["id"]
	eventually(t, amount, func() int {
		winners = game.deliveries(t, "")
		return len(winners)
	})
	return game, round, winners
}

func (g *Game) replaceAbsent(t *testing.T, round any, absent *deliveryv1.Delivery) Win {
	t.Helper()
	require.NoError(t, post(t, g.app.Admin, g.Path("/rounds/%v:replace", round),
		`{"entrantIds": ["%d"], "reason": "absent", "requestId": "replace"}`, absent.GetHit().GetEntrantId()).Err())
	return Win{ID: absent.GetHit().GetId(), app: g.app}
}

func TestDeliveryHoldsLiveHitsUnlessHandedOver(t *testing.T) {
	t.Parallel()
	own := webhookApp(t, time.Hour)
	company := own.addReceiver(t, http.StatusOK, "")
	game, round, winners := own.drawOnStage(t, own.productOfKind(t, "GOODS"), 3)
	present := Win{ID: winners[0].GetHit().GetId(), app: own}
	require.Equal(t, time.Hour, winners[0].GetHoldEndTime().AsTime().Sub(winners[0].GetHit().GetWinTime().AsTime()))

	absent := game.replaceAbsent(t, round, winners[1])
	require.Equal(t, absent.ID, company.await(t, "hit.voided", 1)[0].Data["hitId"])
	requireRefused(t, wrongState, absent.staff(t, "handOver", `{}`).Err(), "voided")

	byName := game.deliveries(t, "query="+url.QueryEscape(string([]rune(winners[0].GetHit().GetPlayerName())[:2]))+"&kind=GOODS&state=WON")
	require.Contains(t, each(byName, func(d *deliveryv1.Delivery) string { return d.GetHit().GetId() }), present.ID)
	require.Empty(t, game.deliveries(t, "query=nobody"))
	require.NoError(t, present.staff(t, "handOver", `{}`).Err())
	requireRefused(t, alreadyRedeemed, present.staff(t, "handOver", `{}`).Err())
	present.awaitState(t, recordv1.Hit_DELIVERED)

	company.awaitMessages(t, "SENT", 3)
	require.Equal(t, present.ID, company.await(t, "hit.won", 1)[0].Data["hitId"], "the others are still held")
}

func TestDeliveryReleasesLiveHitsAfterTheHold(t *testing.T) {
	t.Parallel()
	own := webhookApp(t, 2*time.Second)
	company := own.addReceiver(t, http.StatusOK, "")
	product, codes := own.couponProduct(t, 1)
	game, round, winners := own.drawOnStage(t, product, 1)

	require.Equal(t, winners[0].GetHit().GetExternalId(), company.await(t, "hit.won", 1)[0].Data["externalId"])
	require.GreaterOrEqual(t, time.Since(winners[0].GetHit().GetWinTime().AsTime()), 2*time.Second)
	company.await(t, "game.ended", 1)

	// The first winner never got the code, so it is there for the replacement.
	game.replaceAbsent(t, round, winners[0])
	replacement := Win{ID: company.await(t, "hit.won", 2)[1].Data["hitId"].(string), app: own}
	require.Equal(t, codes[0], decode[deliveryv1.Delivery](t, replacement.staff(t, "handOver", `{}`)).GetCode())
}
