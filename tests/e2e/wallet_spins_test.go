package e2e

import (
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// miss is the name that Spins gives to a spin that won nothing.
const miss = ""

func stickerAsFallback() Option { return prize(&campaignv1.Prize{Name: "sticker", Fallback: true}) }

func TestGuaranteeHoldsOnExactlyItsDraw(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, freeSpins(), weighing("pen", 1), prize(&campaignv1.Prize{Name: "phone", GuaranteedAtDraws: []int32{10}}))

	require.Equal(t, append(slices.Repeat([]string{"pen"}, 9), "phone", "pen"), game.Spins(t, "mei", 11))
}

func TestGuaranteeSkipsTheLockButNotTheStock(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, freeSpins(), weighing("pen", 1), stickerAsFallback(),
		prize(&campaignv1.Prize{Name: "phone", Amount: limit(1), UnlockAfterDailyDraws: 50, GuaranteedAtDraws: []int32{2}}))

	require.Equal(t, []string{"pen", "phone"}, game.Spins(t, "mei", 2))
	require.Equal(t, []string{"pen", "sticker"}, game.Spins(t, "lei", 2))
}

func TestGuaranteePicksByWeightOrEvenly(t *testing.T) {
	t.Parallel()
	rung := func(name string, weight, at int32) Option {
		return prize(&campaignv1.Prize{Name: name, Weight: weight, GuaranteedAtDraws: []int32{at}})
	}
	game, crowd := app.OpenWheel(t, freeSpins(), rung("a", 1, 1), rung("b", 0, 1), rung("c", 0, 2), rung("d", 0, 2)), app.Crowd(t, 60)

	require.Equal(t, map[string]int{"a": 60}, game.Rush(t, crowd).ByPrize())
	second := game.Rush(t, crowd).ByPrize()
	require.Equal(t, 60, second["c"]+second["d"])
	require.InDelta(t, 30, second["c"], 24, "six standard deviations")
}

// ByPrize counts the spent draws by the name of their prize.
func (a Answers) ByPrize() map[string]int {
	counts := map[string]int{}
	for _, answer := range a {
		if answer.GetOutcome() == won || answer.GetOutcome() == lost {
			counts[answer.GetHit().GetName()]++
		}
	}
	return counts
}

func TestLockedOrSpentPrizeBecomesTheFallbackOrAMiss(t *testing.T) {
	t.Parallel()
	phone := func() Option {
		return prize(&campaignv1.Prize{Name: "phone", Weight: 1, Amount: limit(2), UnlockAfterDailyDraws: 2})
	}
	withFallback := app.OpenWheel(t, freeSpins(), phone(), stickerAsFallback())
	without := app.OpenWheel(t, freeSpins(), phone(), prize(&campaignv1.Prize{Name: "car", GuaranteedAtDraws: []int32{99}}))
	daily := app.OpenWheel(t, freeSpins(), prize(&campaignv1.Prize{Name: "tea", Weight: 1, AmountPerDay: limit(2)}), stickerAsFallback())

	require.Equal(t, []string{"sticker", "sticker", "phone", "phone", "sticker"}, withFallback.Spins(t, "mei", 5))
	require.Equal(t, []string{miss, miss, "phone", "phone", miss}, without.Spins(t, "mei", 5))
	require.Equal(t, []string{"tea", "tea", "sticker"}, daily.Spins(t, "mei", 3))
}

func TestSpentPrizeLendsItsOddsToNoOther(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, freeSpins(), prize(&campaignv1.Prize{Name: "phone", Weight: 3, Amount: limit(1)}), weighing("pen", 1))

	counts := game.Rush(t, app.Crowd(t, 400)).ByPrize()

	require.Equal(t, 1, counts["phone"])
	require.InDelta(t, 100, counts["pen"], 52, "six standard deviations")
}

func TestFallbackMustHaveNoLimitOrLock(t *testing.T) {
	t.Parallel()
	for _, bad := range []*campaignv1.Prize{{Amount: limit(5)}, {AmountPerDay: limit(5)}, {UnlockAfterDailyDraws: 1}} {
		bad.Name, bad.Weight, bad.Fallback = "sticker", 1, true

		_, err := app.Admin.OpenGame(t.Context(), app.Flash(t, prize(bad), asWheel(freeSpins())))

		requireRefused(t, invalid, err, "prizes[0]", "fallback")
	}
}

func TestBlacklistComesBeforeTheLadder(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, freeSpins(), weighing("pen", 1), stickerAsFallback(),
		prize(&campaignv1.Prize{Name: "phone", GuaranteedAtDraws: []int32{1, 2}}))
	listed := func(verb string) {
		game.Change(t, http.MethodPost, "/blacklist:"+verb, `{"players": [{"playerId": "%d"}]}`, game.Player(t, "mei").ID)
	}

	listed("add")
	require.Equal(t, []string{miss}, game.Spins(t, "mei", 1))
	game.Change(t, http.MethodPost, "/blacklist:setPrize", `{"prizeId": "%d"}`, game.Prize(t, "sticker").GetId())
	require.Equal(t, []string{"sticker", "sticker"}, game.Spins(t, "mei", 2))
	listed("remove")
	require.Equal(t, []string{"pen"}, game.Spins(t, "mei", 1))
}

func TestRulesLimitSpinsAndKeepTheChances(t *testing.T) {
	t.Parallel()
	for rule, refusal := range map[*Rule]any{
		{MaxDraws: limit(2)}: outOfDraws, {MaxDrawsPerDay: limit(2)}: outOfDraws, {MaxDrawsPerMonth: limit(2)}: outOfDraws,
		{MaxWins: limit(2)}: winLimitReached, {MaxWinsPerDay: limit(2)}: winLimitReached,
	} {
		game := app.OpenWheel(t, &campaignv1.Wheel{}, weighing("pen", 1), rules(rule))
		require.NoError(t, game.Grant(t, "mei", 5, "a").Err())

		game.Expect(t, "mei", won, won)

		require.Equal(t, refusal, game.Draw(t, "mei", "").GetOutcome(), "%v", rule)
		require.Equal(t, Purse{chances: 3}, game.Purse(t, "mei"), "%v", rule)
	}
}

func TestRetriedSpinCostsNoSecondChance(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, &campaignv1.Wheel{MissWeight: 1}, weighing("pen", 1), weighing("mug", 1))
	require.NoError(t, game.Grant(t, "mei", 5, "a").Err())

	taps := must(game.rush(t.Context(), slices.Repeat([]Player{game.Player(t, "mei")}, 5), func(int) string { return "spin" }))(t)
	game.SignIn(t, "mei", &Profile{}) // As a reload does.

	for _, tap := range taps {
		requireSame(t, tap, game.Draw(t, "mei", "spin"))
	}
	require.Equal(t, Purse{chances: 4}, game.Purse(t, "mei"))
}

func TestEditOfARunningWheelLeavesNothingOfTheOldVersion(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, freeSpins(), prize(&campaignv1.Prize{Name: "pen", Weight: 1, GuaranteedAtDraws: []int32{3}}),
		prize(&campaignv1.Prize{Name: "mug", UnlockAfterDailyDraws: 50, GuaranteedAtDraws: []int32{99}}))
	pen, mug, old := game.Prize(t, "pen"), game.Prize(t, "mug"), game.GetVersion()
	require.Equal(t, []string{"pen"}, game.Spins(t, "mei", 1))

	game.Edit(t, `{"prizes": [{"id": "%d", "productId": "%d", "guaranteedAtDraws": [4]}, {"id": "%d", "productId": "%d", "weight": 1}]}`,
		pen.GetId(), pen.GetProductId(), mug.GetId(), mug.GetProductId())

	require.Equal(t, []string{"mug", "mug", "pen"}, game.Spins(t, "mei", 3))
	game.Stats(t, 4)
	logged := list(t, app.Admin, game.Path("/draws?pageSize=10"), (*recordv1.ListDrawsResponse).GetDraws)
	now := game.GetVersion()
	require.Equal(t, []int64{old, now, now, now}, each(logged, (*recordv1.LoggedDraw).GetGameVersion))
	requireShape(t, get(t, app.Admin, game.Path("/versions/%d", old)), `{"game": {"prizes": [{"weight": 1}, {"unlockAfterDailyDraws": 50}]}}`)
}

func TestStockAddedWhilePlayersSpinIsGivenOnce(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, freeSpins(), prize(&campaignv1.Prize{Name: "mug", Weight: 1, Amount: limit(10)}), stickerAsFallback())
	crowd := slices.Repeat(app.Crowd(t, 100), 5)
	early := game.Rush(t, crowd[:4])
	var (
		spinning errgroup.Group
		during   Answers
	)

	spinning.Go(func() (err error) {
		during, err = game.rush(t.Context(), crowd[4:400], func(int) string { return "" })
		return err
	})
	for _, requestID := range []string{"a", "b", "a", "c"} {
		game.AddStock(t, "mug", 5, requestID)
	}
	require.NoError(t, spinning.Wait())

	answers := slices.Concat(early, during, game.Rush(t, crowd[400:]))
	require.Equal(t, map[string]int{"mug": 25, "sticker": 475}, answers.ByPrize())
	game.RequireRows(t, crowd, answers)
	require.Zero(t, game.Remaining(t, "mug"))
}

func TestPublicWheelShowsItsExactOddsAndTerms(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, freeSpins(),
		prize(&campaignv1.Prize{Name: "car", Weight: 1, UnlockAfterDailyDraws: 3}),
		prize(&campaignv1.Prize{Name: "mug", Weight: 99, GuaranteedAtDraws: []int32{10}}),
		prize(&campaignv1.Prize{Name: "pen", Weight: 9_999_900, Fallback: true}))

	requireShape(t, get(t, app.Public, game.Path("")), `{"prizes": [
		{"odds": 1e-7, "unlockAfterDailyDraws": 3}, {"odds": 99e-7, "guaranteedAtDraws": [10]}, {"odds": 0.99999, "fallback": true}]}`)
	game.Expect(t, "mei", won)
}

func TestStaffSeeExpectedAgainstObserved(t *testing.T) {
	t.Parallel()
	wheel := freeSpins()
	wheel.MissWeight = 1
	game := app.OpenWheel(t, wheel, weighing("pen", 1), weighing("mug", 2))

	observed := game.Rush(t, app.Crowd(t, 80)).ByPrize()

	game.Stats(t, 80)
	requireShape(t, get(t, app.Admin, game.Path("/stats")),
		`{"missPicks": {"expected": 20, "observed": "%d"},
		  "prizes": [{"picks": {"expected": 20, "observed": "%d"}}, {"picks": {"expected": 40, "observed": "%d"}}]}`,
		observed[miss], observed["pen"], observed["mug"])
}
