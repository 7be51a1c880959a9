package wallet

import (
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

// anyOrder draws from so few players and ids that repeats and clashes are common.
func anyOrder(stock int32) *rapid.Generator[order] {
	return rapid.Custom(func(t *rapid.T) order {
		game, playerID, id := newWheel(stock), rapid.Int64Range(1, 3).Draw(t, "player"), rapid.StringMatching("[a-e]").Draw(t, "id")
		if rapid.IntRange(0, 9).Draw(t, "pause") == 9 {
			game.State = campaignv1.Game_PAUSED
		}
		amount := rapid.Int32Range(1, 3).Draw(t, "amount")
		return rapid.SampledFrom([]order{
			adjustment(playerID, &walletv1.AdjustPointsRequest{RequestId: id, Delta: 100 * int64(amount)}),
			exchange(game, auth.Caller{ID: playerID}, &walletv1.ExchangeRequest{RequestId: id, OfferId: offerID}),
			adjustment(playerID, &walletv1.AdjustPointsRequest{RequestId: id, Delta: -70}),
			grant(game, playerID, &walletv1.GrantChancesRequest{RequestId: id, Count: amount}),
			checkIn(game, playerID, id),
			credit(&walletv1.Credit{HitId: id, GameId: gameID, PlayerId: playerID, Points: 60}),
		}).Draw(t, "order")
	})
}

func TestBookAlwaysEqualsTheSumOfItsEntries(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		stock, b := rapid.Int32Range(0, 3).Draw(t, "stock"), newBook(time.Time{})
		answered := map[string]entry{}
		for _, o := range rapid.SliceOfN(anyOrder(stock), 20, 60).Draw(t, "orders") {
			before := len(b.added)
			first, repeat := answered[string(o.OnceKey)]
			switch r := b.post(o); {
			case r.err != nil:
				require.Len(t, b.added, before)
			case repeat:
				require.Len(t, b.added, before)
				require.Equal(t, first, r.entry)
			default:
				answered[string(o.OnceKey)] = r.entry
			}
		}

		wallets, granted, sold := map[int64]walletRow{}, map[int64]int64{}, int32(0)
		for _, e := range b.added {
			wallet := walletRow{e.UserID, wallets[e.UserID].Points + e.PointsDelta, wallets[e.UserID].Entries + 1}
			require.Equal(t, []int64{wallet.Points, wallet.Entries}, []int64{e.PointsAfter, e.Number})
			require.GreaterOrEqual(t, wallet.Points, int64(0))
			wallets[e.UserID] = wallet
			granted[e.UserID] += int64(e.ChancesDelta)
			if e.cause() == walletv1.Entry_EXCHANGE {
				sold++
			}
		}
		maps.DeleteFunc(granted, func(_, total int64) bool { return total == 0 })
		require.Len(t, b.added, len(answered))
		require.Equal(t, wallets, b.wallets)
		require.True(t, maps.Equal(granted, b.promised[gameID]), "granted %v, promised %v", granted, b.promised)
		require.Equal(t, sold, b.sold[offerID])
		require.LessOrEqual(t, sold, stock)
	})
}

func TestChancesStopAtTheirLimit(t *testing.T) {
	t.Parallel()
	b := newBook(time.Time{})
	b.granted[holder{gameID, mei}] = maxChances - 1
	grantOf := func(count int32) order { return grant(newWheel(0), mei, &walletv1.GrantChancesRequest{Count: count}) }

	require.Equal(t, apiv1.Reason_WRONG_STATE, apierr.ReasonOf(b.post(grantOf(2)).err))
	require.NoError(t, b.post(grantOf(1)).err)
}
