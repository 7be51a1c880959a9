package e2e

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// openPointsWheel publishes a wheel on which every spin wins from 1 to 100 points.
func (a *App) openPointsWheel(t *testing.T, spinsEach int) *Game {
	t.Helper()
	product := decode[campaignv1.Product](t, post(t, a.Admin, "/v1/products", `{"name": "Points", "kind": "POINTS", "minPoints": 1, "maxPoints": 100}`))
	game := a.Adopt(decode[campaignv1.Game](t, post(t, a.Admin, "/v1/games", `{"kind": "WHEEL", "title": "Points", "timeZone": %q,
		"startTime": %q, "endTime": %q, "prizes": [{"productId": "%d", "weight": 1}], "wheel": {"freeDrawsPerDay": %d}}`,
		zoneAtNoon(), rfc3339(fromNow(0)), rfc3339(fromNow(time.Hour)), product.GetId(), spinsEach)))
	game.Do(t, "publish")
	return game
}

func TestDeliveryCreditsPointsAndMarksThemDelivered(t *testing.T) {
	t.Parallel()
	game := app.openPointsWheel(t, 3)
	wins := []Win{game.win(t, "mei"), game.win(t, "mei"), game.win(t, "mei")}

	sum := 0
	for _, w := range wins {
		w.awaitState(t, recordv1.Hit_DELIVERED)
		sum += int(w.mine(t).GetHit().GetPoints())
	}
	require.Equal(t, strconv.Itoa(sum), object(t, get(t, wins[0].Winner.Client, "/v1/me/wallet"))["points"])
	requireRefused(t, wrongState, wins[0].claim(t).Err(), "wallet")
}

func TestDeliveryDoesNothingForARehearsal(t *testing.T) {
	t.Parallel()
	product, _ := app.couponProduct(t, 2)
	rehearsal := app.OpenFlash(t, unitsOf(product, 1), func(game *campaignv1.Game) { game.Rehearsal = true })
	pretend := rehearsal.win(t, "mei")
	// A hit of a later game on the same partition shows that delivery has been past the rehearsal's.
	const hitPartitions = 4
	later := app.DraftFlash(t, unitsOf(product, 1))
	for later.GetId()%hitPartitions != rehearsal.GetId()%hitPartitions {
		later = app.DraftFlash(t, unitsOf(product, 1))
	}
	later.Do(t, "publish")
	later.Draw(t, "mei", "")
	eventually(t, 1, func() int { return later.countHitsIn(t, recordv1.Hit_DELIVERED) })

	require.EqualValues(t, 1, app.codePool(t, product).GetGiven())
	require.Empty(t, pretend.mine(t).GetCode())
	require.Empty(t, rehearsal.deliveries(t, ""))
	requireRefused(t, wrongState, pretend.claim(t).Err(), "rehearsal")
}
