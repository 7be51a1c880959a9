package audit

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

func TestOnlyFlashdrawsOwnIDsAreCollected(t *testing.T) {
	many := make([]int64, maxListed+2)

	for _, c := range []struct {
		message proto.Message
		want    map[string]string
	}{
		{&accountv1.UpdatePlayerRequest{Id: 7, ExternalId: "13800138000", Phone: new("13800138000")}, map[string]string{"id": "7"}},
		{&rafflev1.AddPlayersRequest{GameId: 1, PlayerIds: []int64{2, 3}, ExternalIds: []string{"4"}}, map[string]string{"gameId": "1", "playerIds": "2,3"}},
		{&rafflev1.AddPlayersRequest{PlayerIds: many}, map[string]string{"playerIds": strings.Repeat("0,", maxListed-1) + "0 and 2 more"}},
		{&campaignv1.AddStockRequest{PrizeId: 4, RequestId: "13800138000"}, map[string]string{"prizeId": "4"}},
		{&deliveryv1.ShipHitRequest{HitId: "4-1-1", TrackingNumber: "1"}, map[string]string{"hitId": "4-1-1"}},
		{&deliveryv1.ShipHitRequest{HitId: "7 Plum Lane"}, map[string]string{}},
	} {
		ids := map[string]string{}
		collectIDs(ids, c.message)
		require.Equal(t, c.want, ids)
	}
}
