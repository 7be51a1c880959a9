package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

func TestClerkRedeemsAndShipsAndNoMore(t *testing.T) {
	t.Parallel()
	clerk := app.Staff(t, apiv1.Role_CLERK)
	name := decode[accountv1.Me](t, get(t, clerk, "/v1/me")).GetEmail()
	game := app.OpenFlash(t, atOnce("mug", 3))
	atDesk, single, inFile := game.win(t, "mei"), game.win(t, "lei"), game.win(t, "wei")
	require.NoError(t, single.claim(t).Err())
	require.NoError(t, inFile.claim(t).Err())

	requireRefused(t, forbidden, post(t, clerk, "/v1/hits/"+atDesk.ID+":forfeit", `{"reason": "late"}`).Err())
	requireRefused(t, forbidden, get(t, clerk, fmt.Sprintf("/v1/players/%d", atDesk.Winner.ID)).Err())
	require.Empty(t, decode[deliveryv1.Delivery](t, get(t, clerk, "/v1/deliveries/"+atDesk.ID)).GetRedeemCode())

	redeem := fmt.Sprintf(`{"redeemCode": %q}`, atDesk.mine(t).GetRedeemCode())
	require.NoError(t, post(t, clerk, "/v1/hits:redeem", redeem).Err())
	requireRefused(t, alreadyRedeemed, post(t, clerk, "/v1/hits:redeem", redeem).Err(), name)
	require.Contains(t, string(get(t, clerk, fmt.Sprintf("/v1/shipments:export?gameId=%d", game.GetId())).Body), "88 Osmanthus Lane")
	require.NoError(t, post(t, clerk, "/v1/hits/"+single.ID+":ship", `{"trackingNumber": "SF1"}`).Err())
	require.NoError(t, post(t, clerk, "/v1/shipments:import", "hit id,tracking number\n%s,SF2\n", inFile.ID).Err())

	eventually(t, 3, func() int { return game.countHitsIn(t, recordv1.Hit_DELIVERED) })
	require.Equal(t, []string{name, name, name}, each(game.deliveries(t, ""), (*deliveryv1.Delivery).GetClosedBy))
	entries := list(t, app.Admin, "/v1/auditEntries?query="+name, (*accountv1.ListAuditEntriesResponse).GetAuditEntries)
	require.Equal(t, []string{"ImportShipments", "ShipHit", "ExportShipments", "RedeemHit"}, each(entries, (*accountv1.AuditEntry).GetMethod))
}
