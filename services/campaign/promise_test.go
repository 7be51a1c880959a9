package campaign

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	"github.com/flashdraw/flashdraw/pkg/patch"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// coupons returns a way to make prizes of a product whose pool holds so many codes.
func (a *app) coupons(pool int) func(amount int32) *campaignv1.Prize {
	id := a.stock(&campaignv1.Product{Name: "Coupon", Kind: campaignv1.Product_CODE}).GetId()
	a.standIn("view_code_pool", "product_id, codes")(id, pool)
	return func(amount int32) *campaignv1.Prize { return &campaignv1.Prize{ProductId: id, Amount: &amount} }
}

func (a *app) tryPublish(game *campaignv1.Game) error {
	a.t.Helper()
	return errOf(a.publish(a.ok(a.create(game))))
}

func TestGamesTogetherNeverPromiseMoreCodesThanThePoolHolds(t *testing.T) {
	a := newApp(t)
	coupons := a.coupons(10)
	daily := coupons(0)
	daily.Amount, daily.AmountPerDay = nil, new(int32(1))
	games := []*campaignv1.Game{a.scheduled(flash(daily)), a.scheduled(wheel(coupons(2), coupons(2))), a.scheduled(live(coupons(2)))}

	err := a.tryPublish(flash(coupons(1), coupons(1)))
	requireReason(t, apiv1.Reason_NOT_ENOUGH_CODES, err)
	require.ErrorContains(t, err, "its pool holds 10, of which other games have 9; import 1 more")
	for _, game := range games {
		requireReason(t, apiv1.Reason_NOT_ENOUGH_CODES, errOf(a.topUp(game, 2, "two")))
		requireReason(t, apiv1.Reason_NOT_ENOUGH_CODES, errOf(a.edit(game, func(g *campaignv1.Game) { g.Prizes = append(g.Prizes, coupons(2)) })))
	}
	requireReason(t, apiv1.Reason_NOT_ENOUGH_CODES, errOf(a.patch(games[0], &campaignv1.Game{EndTime: after(5 * day)})))
	require.Empty(t, a.preheat.take(), "a game was withdrawn for an edit that failed")
	a.ok(a.topUp(games[1], 1, "the last"))

	unlimited := coupons(0)
	unlimited.Amount = nil
	requireFields(t, errOf(a.create(wheel(unlimited))), "prizes[0].amount")
}

func TestConcurrentCallsShareThePoolExactly(t *testing.T) {
	a := newApp(t)
	coupons := a.coupons(8)
	var calls []func() error
	for range 4 {
		open, draft := a.scheduled(wheel(coupons(1))), a.ok(a.create(flash(coupons(2))))
		calls = append(calls, func() error { return errOf(a.topUp(open, 2, "more")) }, func() error { return errOf(a.publish(draft)) })
	}

	var group sync.WaitGroup
	errs := make([]error, len(calls))
	for i, call := range calls {
		group.Go(func() { errs[i] = call() })
	}
	group.Wait()

	refusals := slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	require.Len(t, refusals, len(calls)-2)
	for _, err := range refusals {
		requireReason(t, apiv1.Reason_NOT_ENOUGH_CODES, err)
	}
}

func TestEndedGameHoldsOnlyTheCodesThatItGave(t *testing.T) {
	a := newApp(t)
	coupons := a.coupons(10)
	party, rush := a.scheduled(live(coupons(4))), a.running(flash(coupons(6)))
	a.drawer()(party, 0, 1)
	tally := a.standIn("view_prize_tally", "game_id, prize_id, awarded")
	a.ok(a.end(party))
	a.ok(a.end(rush))

	tally(rush.GetId(), rush.GetPrizes()[0].GetId(), 2)

	// However long ago it ended, wins that have not reached the tally may need the rest.
	a.setNow(a.now().Add(time.Minute))
	a.preheat.onSettle = func() error { return apierr.ErrUnavailable }
	requireReason(t, apiv1.Reason_NOT_ENOUGH_CODES, a.tryPublish(flash(coupons(4))))

	a.preheat.onSettle = func() error { return a.db.Exec("INSERT INTO settled_game VALUES (?)", rush.GetId()).Error }
	requireReason(t, apiv1.Reason_NOT_ENOUGH_CODES, a.tryPublish(flash(coupons(8))))
	require.NoError(t, a.tryPublish(flash(coupons(7))))
}

func (a *app) external() *campaignv1.Prize {
	return &campaignv1.Prize{ProductId: a.stock(&campaignv1.Product{Name: "VIP", Kind: campaignv1.Product_EXTERNAL}).GetId(), Weight: 1}
}

func TestExternalPrizeNeedsAWebhook(t *testing.T) {
	a := newApp(t)
	vip, running := a.external(), a.running(wheel(a.fixed(1)))
	addVIP := func(g *campaignv1.Game) { g.Prizes = append(g.Prizes, vip) }
	requireReason(t, apiv1.Reason_NO_WEBHOOK, a.tryPublish(wheel(vip)))
	requireReason(t, apiv1.Reason_NO_WEBHOOK, errOf(a.edit(running, addVIP)))

	a.standIn("view_prize_webhook", "id")(1)

	require.NoError(t, a.tryPublish(wheel(vip)))
	a.ok(a.edit(running, addVIP))
	require.NoError(t, a.db.Exec("DELETE FROM fake_view_prize_webhook").Error)
	a.ok(a.patch(running, &campaignv1.Game{Title: "An edit that promises nothing new"}))
}

func TestRehearsalNeedsNoCodesOrWebhookAndHoldsNone(t *testing.T) {
	a := newApp(t)
	coupons := a.coupons(5)

	rehearsal := a.ok(a.publish(a.ok(a.rehearse(a.ok(a.create(wheel(coupons(50), a.external())))))))

	a.ok(a.topUp(rehearsal, 50, "more"))
	require.NoError(t, a.tryPublish(flash(coupons(5))))
}

func TestPublishingFixesAProductsKindAndPoints(t *testing.T) {
	a := newApp(t)
	update := func(product *campaignv1.Product) error {
		return errOf(a.UpdateProduct(a.staff, &campaignv1.UpdateProductRequest{Id: a.mug, Product: product, UpdateMask: patch.Everything}))
	}
	quiet := &campaignv1.Prize{ProductId: a.product("Pen").GetId(), Notices: new(false)}
	game := a.ok(a.create(wheel(a.fixed(1), quiet)))
	notices := func() []bool { return lists.Map(a.ok(a.get(game)).GetPrizes(), (*campaignv1.Prize).GetNotices) }
	require.Equal(t, []bool{true, false}, notices())

	require.NoError(t, update(&campaignv1.Product{Name: "Coins", Kind: campaignv1.Product_POINTS, MinPoints: 5, MaxPoints: 9}))
	a.ok(a.publish(game))
	require.NoError(t, update(&campaignv1.Product{Name: "Coins", Kind: campaignv1.Product_POINTS, MinPoints: 500}))

	requireFields(t, update(&campaignv1.Product{Name: "Mug"}), "kind")
	prize := a.ok(a.edit(game, func(g *campaignv1.Game) { g.Prizes[0].MaxPoints, g.Prizes[0].Notices = 1000, new(true) })).GetPrizes()[0]
	require.Equal(t, campaignv1.Product_POINTS, prize.GetProductKind())
	require.Equal(t, []int32{5, 9}, []int32{prize.GetMinPoints(), prize.GetMaxPoints()})
	require.Equal(t, []bool{false, false}, notices())
}
