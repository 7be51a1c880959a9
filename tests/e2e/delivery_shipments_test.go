package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

func TestDeliveryExportComesBackFilledIn(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 3))
	waiting, packed := game.win(t, "mei"), game.win(t, "lei")
	game.win(t, "unclaimed")
	require.NoError(t, waiting.claim(t).Err())
	require.NoError(t, packed.claim(t).Err())

	export := get(t, app.Admin, fmt.Sprintf("/v1/shipments:export?gameId=%d", game.GetId()))
	require.NoError(t, export.Err())
	rows := must(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(export.Body, []byte("\uFEFF")))).ReadAll())(t)
	require.Len(t, rows, 3)
	require.Subset(t, rows[1], []string{"#" + packed.ID, "韩梅梅", "88 Osmanthus Lane, Hangzhou"})

	copy(rows[1][len(rows[1])-2:], []string{"SF", "0012345"})
	var filled strings.Builder
	require.NoError(t, csv.NewWriter(&filled).WriteAll(rows))
	upload := func(file string) *deliveryv1.ImportShipmentsResponse {
		return decode[deliveryv1.ImportShipmentsResponse](t, post(t, app.Admin, "/v1/shipments:import", file))
	}
	preview := decode[deliveryv1.ImportShipmentsResponse](t, post(t, app.Admin, "/v1/shipments:import?preview=true", filled.String()))
	requireSame(t, &deliveryv1.ImportShipmentsResponse{Shipped: 1, Skipped: 1}, preview)
	require.Equal(t, recordv1.Hit_CLAIMED, packed.mine(t).GetHit().GetState())
	requireSame(t, &deliveryv1.ImportShipmentsResponse{Shipped: 1, Skipped: 1}, upload(filled.String()))
	requireSame(t, &deliveryv1.ImportShipmentsResponse{Unchanged: 1, Skipped: 1}, upload(filled.String()))
	require.Equal(t, "0012345", packed.mine(t).GetTrackingNumber())
	requireSame(t, &deliveryv1.ImportShipmentsResponse{Shipped: 1, Corrected: 1},
		upload(fmt.Sprintf("发货清单\n\n快递单号;中奖编号\nYT1;%s\nYT2;%s\n", waiting.ID, packed.ID)))
	waiting.awaitState(t, recordv1.Hit_DELIVERED)
}

func TestDeliveryShipmentFileWithABadRowShipsNothing(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 2))
	claimed, unclaimed := game.win(t, "mei"), game.win(t, "lei")
	require.NoError(t, claimed.claim(t).Err())

	const start = "hit id,tracking number\n%s,SF1\n"
	requireRefused(t, refusedFile, post(t, app.Admin, "/v1/shipments:import", start+"%s,SF2\n2001/4/17,SF3\n", claimed.ID, unclaimed.ID).Err(),
		"row 3", "address", "row 4")
	requireRefused(t, refusedFile, post(t, app.Admin, "/v1/shipments:import", start+"%[1]s,SF2\n", claimed.ID).Err(), "row 3", "another parcel")

	require.Equal(t, recordv1.Hit_CLAIMED, claimed.mine(t).GetHit().GetState())
}
