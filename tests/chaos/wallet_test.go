//go:build chaos

package chaos

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// wheelAndWallet has shoppers earn, exchange and spin beside the flash crowd,
// while the wallets, delivery and Redis are killed twice each. Redis comes back empty.
func wheelAndWallet(tr *trial) {
	apart := []string{rig.Wallet, rig.Delivery, rig.Preheat}
	rest := slices.DeleteFunc(slices.Clone(rig.Services), func(service string) bool { return slices.Contains(apart, service) })
	tr.open(rig.Topology{rest, {rig.Wallet}, {rig.Wallet}, {rig.Delivery}, {rig.Preheat}})
	wheel := tr.openWheel()
	mall := tr.openMall(wheel)

	faults := slices.Repeat([]func(){
		func() { tr.killAndStart(rig.Wallet) },
		func() { tr.killAndStart(rig.Delivery) },
		func() { tr.restartRedis(func() error { return os.RemoveAll(tr.redisData()) }, "") },
	}, 2)
	for _, i := range tr.random.Perm(len(faults)) {
		mall.flows()
		faults[i]()
	}
	mall.flows()
	mall.close()

	tr.auditShoppers(wheel, mall.shoppers)
	tr.paidChancesOutliveACrash(wheel)
}

func (tr *trial) openWheel() *campaignv1.Game {
	points, err := rig.Call[campaignv1.Product](tr.ctx, tr.admin, http.MethodPost, "/v1/products",
		&campaignv1.Product{Name: "Points", Kind: campaignv1.Product_POINTS, MinPoints: 1, MaxPoints: offerPoints})
	require.NoError(tr, err)
	game, err := tr.admin.OpenGame(tr.ctx, &campaignv1.Game{
		Kind: campaignv1.Game_WHEEL, Title: "Wheel", StartTime: timestamppb.Now(), EndTime: timestamppb.New(time.Now().Add(time.Hour)),
		// It is noon in this zone, so no retried check-in falls on another day.
		TimeZone: fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12),
		Prizes:   []*campaignv1.Prize{{ProductId: points.GetId(), Weight: 3}},
		Wheel: &campaignv1.Wheel{
			MissWeight: 1, CheckIn: &campaignv1.CheckIn{Points: checkInPoints},
			Offers: []*campaignv1.Offer{
				{Points: offerPoints, Chances: offerChances}, {Points: offerPoints, Chances: offerChances, Stock: new(int32(scarceStock))},
			},
		},
	})
	require.NoError(tr, err)
	return game
}

// killAndStart kills all of a service's instances at once.
func (tr *trial) killAndStart(service string) {
	for _, node := range tr.app.NodesOf(service) {
		node.Kill()
	}
	require.NoError(tr, tr.app.Start(tr.ctx))
}

// auditShoppers holds what is stored to what each shopper was told.
func (tr *trial) auditShoppers(wheel *campaignv1.Game, shoppers []*shopper) {
	var wins, exchanges int
	for _, s := range shoppers {
		wins, exchanges = wins+s.wins, exchanges+s.exchanges
	}
	tr.eventually("every hit is delivered", func(c *assert.CollectT) {
		assert.Equal(c, wins, tr.number("SELECT COUNT(*) FROM card_user_hit WHERE game_id = ? AND state = 'DELIVERED'", wheel.GetId()))
	})
	assert.Equal(tr, wins, tr.number("SELECT COUNT(*) FROM card_user_hit WHERE game_id = ?", wheel.GetId()), "hits")
	assert.Equal(tr, wins, tr.number("SELECT COUNT(*) FROM wallet_entry WHERE cause = 'HIT'"), "credits")
	assert.Equal(tr, exchanges, tr.number("SELECT SUM(sold) FROM wallet_offer"), "stock that was taken")
	assert.LessOrEqual(tr, tr.number("SELECT sold FROM wallet_offer WHERE offer_id = ?", wheel.GetWheel().GetOffers()[1].GetId()), scarceStock)
	for _, s := range shoppers {
		page, err := s.page(tr.ctx)
		require.NoError(tr, err)
		assert.Equal(tr, s.points, int(page.GetPoints()), "points of player %d", s.id)
		assert.Equal(tr, s.points, tr.number("SELECT SUM(points_delta) FROM wallet_entry WHERE user_id = ?", s.id), "ledger of player %d", s.id)
		assert.Equal(tr, s.chances, int(page.GetChances()), "chances of player %d", s.id)
	}
	tr.Logf("%d exchanges and %d credits audited", exchanges, wins)
}

// paidChancesOutliveACrash stops an exchange between MySQL and Redis, and never retries it.
func (tr *trial) paidChancesOutliveACrash(wheel *campaignv1.Game) {
	s := tr.newShopper(wheel, tr.players[shopperCount])
	require.NoError(tr, s.checkIn(tr.ctx))
	tr.node(rig.Preheat).Kill()

	_, err := rig.Call[walletv1.Entry](tr.ctx, s.client, http.MethodPost, s.exchangePath(0), &walletv1.ExchangeRequest{RequestId: "once"})
	require.True(tr, isUnknown(err), "the exchange was answered, with %v, though its chances could not be spent", err)
	tr.killAndStart(rig.Wallet)

	tr.eventually("the chances arrive", func(c *assert.CollectT) {
		page, err := s.page(tr.ctx)
		require.NoError(c, err)
		assert.EqualValues(c, checkInPoints-offerPoints, page.GetPoints())
		assert.EqualValues(c, offerChances, page.GetChances())
	})
}

// number runs a query that gives one.
func (tr *trial) number(query string, args ...any) (n int) {
	assert.NoError(tr, tr.app.DB.QueryRowContext(tr.ctx, query, args...).Scan(&n), query)
	return n
}
