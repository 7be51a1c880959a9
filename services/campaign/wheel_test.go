package campaign

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// fullWheel has a limited and locked prize, one on the ladder, a fallback, and every way to earn chances.
func (a *app) fullWheel() *campaignv1.Game {
	game := wheel(
		&campaignv1.Prize{ProductId: a.mug, Weight: 1, Amount: new(int32(5)), AmountPerDay: new(int32(2)), UnlockAfterDailyDraws: 3},
		&campaignv1.Prize{ProductId: a.mug, Weight: 29, GuaranteedAtDraws: []int32{50, 10, 50}},
		&campaignv1.Prize{ProductId: a.mug, Weight: 50, Fallback: true},
	)
	game.Wheel = &campaignv1.Wheel{
		MissWeight: 20, FreeDrawsPerDay: 1, CheckIn: &campaignv1.CheckIn{Points: 10, Chances: 1},
		Offers:  []*campaignv1.Offer{{Points: 100, Chances: 5, Stock: new(int32(1000))}, {Points: 30, Chances: 1}},
		Actions: []*campaignv1.Action{{Name: " purchase ", Chances: 2}},
	}
	return game
}

func odds(game *campaignv1.Game) []float64 {
	return lists.Map(game.GetPrizes(), (*campaignv1.Prize).GetOdds)
}

func offerIDs(game *campaignv1.Game) []int64 {
	return lists.Map(game.GetWheel().GetOffers(), (*campaignv1.Offer).GetId)
}

func TestWheelIsStoredWithItsDefaultsAndShowsItsOdds(t *testing.T) {
	a := newApp(t)
	draft := a.ok(a.create(a.fullWheel()))
	requireSame(t, draft, a.ok(a.get(draft)))

	game := a.ok(a.publish(draft))

	requireSame(t, game, a.ok(a.GetGame(t.Context(), &campaignv1.GetGameRequest{Id: game.GetId()})))
	require.Equal(t, []float64{0.01, 0.29, 0.5}, odds(game))
	require.Equal(t, []int32{5, 0, 0}, totals(game))
	require.Equal(t, []int32{10, 50}, game.GetPrizes()[1].GetGuaranteedAtDraws())
	require.Equal(t, "purchase", game.GetWheel().GetActions()[0].GetName())
	require.True(t, allEqual([]*campaignv1.Rule{{}}, game.GetRules()), "one rule, with no limits: %v", game.GetRules())
	require.Empty(t, game.GetCommitment())
	require.Empty(t, a.plan(game).GetAllotments())
	brief := a.briefs(&campaignv1.ListBriefsRequest{})[0]
	require.Equal(t, wheelKind, brief.GetKind())
	require.Equal(t, int32(1), brief.GetFreeDrawsPerDay())
}

func TestMistakesInAWheelAreRefusedByFieldName(t *testing.T) {
	a := newApp(t)
	type game = *campaignv1.Game
	longLadder := make([]int32, maxLadderSteps-1)
	for i := range longLadder {
		longLadder[i] = int32(1000 + i)
	}
	spoilers{
		"no times":          {func(g game) { g.TimeZone, g.StartTime, g.EndTime = "", nil, nil }, "timeZone startTime endTime"},
		"no weight at all":  {func(g game) { g.Wheel, g.Prizes = nil, []*campaignv1.Prize{a.fixed(1)} }, "prizes"},
		"a negative weight": {func(g game) { g.Prizes[0].Weight = -1 }, "prizes[0].weight"},
		"no units":          {func(g game) { *g.Prizes[0].Amount, *g.Prizes[0].AmountPerDay = 0, 0 }, "prizes[0].amount prizes[0].amountPerDay"},
		"a limited fallback": {
			func(g game) { g.Prizes[0].Fallback, g.Prizes[2].Fallback = true, false },
			"prizes[0].amount prizes[0].amountPerDay prizes[0].unlockAfterDailyDraws",
		},
		"a fallback that ends": {func(g game) { g.Prizes[2].EndTime = after(day) }, "prizes[2].endTime"},
		"two fallbacks":        {func(g game) { g.Prizes[1].Fallback = true }, "prizes[2].fallback"},
		"a step too many":      {func(g game) { g.Prizes[2].GuaranteedAtDraws = longLadder }, "prizes[2].guaranteedAtDraws"},
		"a step at 0":          {func(g game) { g.Prizes[2].GuaranteedAtDraws = []int32{0} }, "prizes[2].guaranteedAtDraws[0]"},
		"a window outside":     {func(g game) { g.Prizes[0].EndTime = after(4 * day) }, "prizes[0].endTime"},
		"other kinds' fields": {
			func(g game) {
				g.Prizes[0].Release, g.Prizes[0].Groups = campaignv1.Prize_AT_ONCE, []string{"IT"}
				g.Rules = []*campaignv1.Rule{{WinPercent: new(int32(0))}}
			},
			"prizes[0].release prizes[0].groups rules[0].winPercent",
		},
		"an offer of nothing": {func(g game) { g.Wheel.Offers[0].Chances = 0 }, "wheel.offers[0].chances"},
		"chances without end": {func(g game) { g.Wheel.Offers[0].Points, g.Wheel.Offers[1].Points = 0, 0 }, "wheel.offers[1].points"},
		"poor actions": {
			func(g game) {
				g.Wheel.Actions = append(g.Wheel.Actions, &campaignv1.Action{Name: "purchase", Points: 1}, &campaignv1.Action{})
			},
			"wheel.actions[1].name wheel.actions[2].name wheel.actions[2]",
		},
	}.requireRefused(t, a.creating(a.fullWheel()))
}

func TestRunningWheelIsChangedWithoutANewLayout(t *testing.T) {
	a := newApp(t)
	game := a.running(a.fullWheel())
	layout := a.plan(game).GetScheduleVersion()

	a.ok(a.edit(game, func(g *campaignv1.Game) {
		g.Prizes[0].Weight, g.Prizes[0].UnlockAfterDailyDraws, *g.Prizes[0].Amount = 0, 0, 7
		g.Prizes[1].GuaranteedAtDraws, g.Prizes[1].Fallback, g.Prizes[2].Fallback = nil, true, false
		g.Prizes = append(g.Prizes, &campaignv1.Prize{ProductId: a.mug, Weight: 121, Amount: new(int32(1))})
		g.Wheel.MissWeight, g.Wheel.CheckIn = 0, nil
	}))
	a.ok(a.topUp(game, 3, "more"))
	changed := a.ok(a.topUp(game, 3, "more"))

	require.Equal(t, []int32{10, 0, 0, 1}, totals(changed))
	require.Equal(t, []float64{0, 0.145, 0.25, 0.605}, odds(changed))
	require.Nil(t, changed.GetWheel().GetCheckIn())
	requireSame(t, changed, a.plan(game).GetGame())
	require.Equal(t, layout, a.plan(game).GetScheduleVersion())
	require.Equal(t, []string{"sync", "sync", "sync"}, a.preheat.take())
}

func TestRunningWheelNeverTakesStockBack(t *testing.T) {
	a := newApp(t)
	running := a.running(a.fullWheel())
	type game = *campaignv1.Game
	spoilers{
		"less stock":       {func(g game) { *g.Prizes[0].Amount, *g.Prizes[0].AmountPerDay = 4, 1 }, "prizes[0].amount prizes[0].amountPerDay"},
		"amount forgotten": {func(g game) { g.Prizes[0].Amount = nil }, "prizes[0].amount"},
		"a late limit":     {func(g game) { g.Prizes[1].Amount = new(int32(9)) }, "prizes[1].amount"},
		"prize removed":    {func(g game) { g.Prizes = g.Prizes[1:] }, "prizes"},
		"product swapped":  {func(g game) { g.Prizes[0].ProductId = a.product("Pen").GetId() }, "prizes[0].productId"},
		"other days":       {func(g game) { g.TimeZone, g.EndTime = "Asia/Tokyo", after(day) }, "timeZone endTime"},
		"smaller offers": {
			func(g game) { *g.Wheel.Offers[0].Stock, g.Wheel.Offers[1].Stock = 999, new(int32(1)) }, "wheel.offers[0].stock wheel.offers[1].stock",
		},
		"a strange offer": {func(g game) { g.Wheel.Offers[1].Id = 999 }, "wheel.offers[1].id"},
		"another kind":    {func(g game) { g.Kind = flashKind }, "kind"},
		"a rehearsal":     {func(g game) { g.Rehearsal = true }, "rehearsal"},
	}.requireRefused(t, a.editing(running))

	requireFields(t, errOf(a.topUp(running, maxAmount, "too many")), "amount")
	requireFields(t, errOf(a.AddStock(a.staff, &campaignv1.AddStockRequest{
		Id: running.GetId(), PrizeId: running.GetPrizes()[1].GetId(), Amount: 1, RequestId: "unlimited",
	})), "prizeId")
	requireSame(t, running, a.ok(a.get(running)))
}

func TestScheduledWheelIsWithdrawnBeforeItShrinks(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(a.fullWheel())
	shrink := func(g *campaignv1.Game) { *g.Prizes[0].Amount-- }

	game = a.ok(a.edit(game, shrink))
	require.Equal(t, []string{"withdraw version 2", "sync"}, a.preheat.take())
	require.Equal(t, int64(3), a.plan(game).GetScheduleVersion())

	a.preheat.onWithdraw = func() error { return apierr.WrongState("it has started by Redis's clock") }
	requireFields(t, errOf(a.edit(game, shrink)), "prizes[0].amount")
}

func TestPatchOfOneWheelFieldKeepsTheOthers(t *testing.T) {
	a := newApp(t)
	game := a.running(a.fullWheel())

	changed := a.ok(a.patch(game, &campaignv1.Game{Wheel: &campaignv1.Wheel{}}, "wheel.free_draws_per_day", "wheel.check_in.points"))

	game.Wheel.FreeDrawsPerDay, game.Wheel.CheckIn.Points = 0, 0
	requireSame(t, game.GetWheel(), changed.GetWheel())
}

func TestOffersKeepTheirIDs(t *testing.T) {
	a := newApp(t)
	game := a.running(a.fullWheel())
	ids := offerIDs(game)

	resent := a.ok(a.patch(game, a.fullWheel(), "wheel"))
	require.Equal(t, ids, offerIDs(resent), "offers sent again without ids would be sold twice over")
	moved := a.ok(a.edit(resent, func(g *campaignv1.Game) {
		g.Wheel.Offers = a.fullWheel().GetWheel().GetOffers()
		g.Wheel.Offers[0], g.Wheel.Offers[1] = g.Wheel.Offers[1], g.Wheel.Offers[0]
	}))
	require.Equal(t, []int64{ids[1], ids[0]}, offerIDs(moved), "and so would offers that change places")

	changed := a.ok(a.edit(game, func(g *campaignv1.Game) {
		g.Wheel.Offers = []*campaignv1.Offer{{Points: 1, Chances: 1}, {Id: ids[0], Points: 90, Chances: 5, Stock: new(int32(2000))}}
	}))
	require.NotContains(t, ids, offerIDs(changed)[0])
	require.Equal(t, ids[0], offerIDs(changed)[1])
	requireSame(t, changed, a.ok(a.get(game)))
}

func (a *app) setBlacklistPrize(game *campaignv1.Game, position int) (*campaignv1.Game, error) {
	return a.SetBlacklistPrize(a.staff, &campaignv1.SetBlacklistPrizeRequest{GameId: game.GetId(), PrizeId: game.GetPrizes()[position].GetId()})
}

func TestBlacklistPrizeReachesThePlanButNotTheGame(t *testing.T) {
	a := newApp(t)
	game := a.running(a.fullWheel())

	changed := a.ok(a.setBlacklistPrize(game, 1))

	game.Version++
	requireSame(t, game, changed)
	require.Equal(t, game.GetPrizes()[1].GetId(), a.plan(game).GetBlacklistPrizeId())
	list, err := a.ListBlacklist(a.staff, &campaignv1.ListBlacklistRequest{GameId: game.GetId()})
	require.NoError(t, err)
	require.Equal(t, game.GetPrizes()[1].GetId(), list.GetPrizeId())

	clone := a.ok(a.publish(a.ok(a.rehearse(game))))
	require.Equal(t, clone.GetPrizes()[1].GetId(), a.plan(clone).GetBlacklistPrizeId())
	require.NotContains(t, offerIDs(game), offerIDs(clone)[0])
}

func TestBlacklistPrizeIsAlwaysAtHand(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(a.fullWheel())
	requireFields(t, errOf(a.setBlacklistPrize(game, 0)), "prizeId")
	requireReason(t, apiv1.Reason_WRONG_STATE, errOf(a.setBlacklistPrize(a.scheduled(flash(a.fixed(1))), 0)))
	a.ok(a.setBlacklistPrize(game, 1))

	requireFields(t, errOf(a.edit(game, func(g *campaignv1.Game) { g.Prizes[1].UnlockAfterDailyDraws = 1 })), "prizes[1].unlockAfterDailyDraws")
	without := a.ok(a.edit(game, func(g *campaignv1.Game) { g.Prizes = g.Prizes[:1] }))

	require.Len(t, without.GetWarnings(), 1)
	require.Zero(t, a.plan(game).GetBlacklistPrizeId())
}
