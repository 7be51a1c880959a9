package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestGrantCountsOnceAndCanBeSpentAtOnce(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, &campaignv1.Wheel{}, weighing("mug", 1))
	game.Expect(t, "mei", outOfDraws)

	first := game.Grant(t, "mei", 2, "a")
	game.Expect(t, "mei", won)
	requireFirstAnswer(t, first, game.Grant(t, "mei", 2, "a"))
	requireRefused(t, requestIDReused, game.Grant(t, "mei", 3, "a").Err())
	requireRefused(t, requestIDReused, game.Grant(t, "lei", 2, "a").Err())

	game.Expect(t, "mei", won, outOfDraws)
	game.Expect(t, "lei", outOfDraws)
	game.Do(t, "end")
	requireFirstAnswer(t, first, game.Grant(t, "mei", 2, "a"))
	requireRefused(t, wrongState, game.Grant(t, "mei", 2, "b").Err(), "ENDED")
}

func TestChancesBelongToOneWheelAndWaitForItsStart(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, &campaignv1.Wheel{}, weighing("mug", 1), between(time.Hour, 2*time.Hour))
	other := app.OpenWheel(t, &campaignv1.Wheel{}, weighing("mug", 1))
	other.players["mei"] = game.Player(t, "mei")

	require.NoError(t, game.Grant(t, "mei", 1, "a").Err())
	game.Expect(t, "mei", notStarted)
	require.Equal(t, Purse{chances: 1}, game.Purse(t, "mei"))
	game.Edit(t, `{"startTime": %q}`, rfc3339(fromNow(0)))

	other.Expect(t, "mei", outOfDraws)
	game.Expect(t, "mei", won, outOfDraws)
}

func TestFreeDrawsAreSpentBeforeChances(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, &campaignv1.Wheel{FreeDrawsPerDay: 1}, weighing("mug", 1))
	require.NoError(t, game.Grant(t, "mei", 2, "a").Err())

	require.EqualValues(t, 2, game.Draw(t, "mei", "").GetDrawsLeft())

	requireShape(t, get(t, game.Player(t, "mei").Client, game.Path("/wheel")), `{"freeDraws": 0, "chances": 2, "state": {"drawsLeft": 2}}`)
}

func TestRushSpendsNoMoreChancesThanWereGranted(t *testing.T) {
	t.Parallel()
	game := app.OpenWheel(t, &campaignv1.Wheel{}, weighing("mug", 1))
	require.NoError(t, game.Grant(t, "mei", 7, "a").Err())

	answers := game.Rush(t, slices.Repeat([]Player{game.Player(t, "mei")}, 50))

	require.Equal(t, Tally{won: 7, outOfDraws: 43}, answers.Tally())
}

func TestCheckInGivesItsRewardOnceADay(t *testing.T) {
	t.Parallel()
	for name, reward := range map[string]Purse{"points": {10, 0}, "chances": {0, 2}, "both": {10, 2}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkIn := &campaignv1.CheckIn{Points: int32(reward.points), Chances: int32(reward.chances)}
			game := app.OpenWheel(t, &campaignv1.Wheel{CheckIn: checkIn}, weighing("mug", 1))

			reasons := postAtOnce(t, slices.Repeat([]Player{game.Player(t, "mei")}, 10), game.Path(":checkIn"), func(int) string { return `{}` })

			require.Equal(t, map[string]int{"": 1, "ALREADY_CHECKED_IN": 9}, reasons)
			requireRefused(t, alreadyCheckedIn, game.CheckIn(t, "mei").Err())
			require.Equal(t, reward, game.Purse(t, "mei"))
		})
	}
}

func TestActionIsRewardedOnceForEachOfItsIDs(t *testing.T) {
	t.Parallel()
	actions := []*campaignv1.Action{{Name: "purchase", Points: 20, Chances: 1}, {Name: "share", Chances: 2}}
	game := app.OpenWheel(t, &campaignv1.Wheel{Actions: actions}, weighing("mug", 1))
	report := func(player, action, id string) *rig.Response {
		const body = `{"externalId": %q, "action": %q, "requestId": %q}`
		return post(t, app.Admin, game.Path("/actions:report"), body, game.Player(t, player).ExternalID, action, id)
	}

	first := report("mei", "purchase", "1")
	require.NoError(t, report("mei", "purchase", "2").Err())
	require.NoError(t, report("mei", "share", "1").Err())
	requireRefused(t, requestIDReused, report("lei", "purchase", "1").Err())
	requireRefused(t, invalid, report("mei", "review", "1").Err(), "review", "purchase")
	game.Edit(t, `{"wheel": {"actions": [{"name": "share", "points": 1}]}}`)
	requireFirstAnswer(t, first, report("mei", "purchase", "1"))

	require.Equal(t, Purse{points: 40, chances: 4}, game.Purse(t, "mei"))
	require.Equal(t, Purse{}, game.Purse(t, "lei"))
}

func TestOneCallGivesAllThatTheWheelsPageShows(t *testing.T) {
	t.Parallel()
	wheel := selling(10)
	wheel.FreeDrawsPerDay, wheel.CheckIn = 2, &campaignv1.CheckIn{Points: 130, Chances: 1}
	game := app.OpenWheel(t, wheel,
		prize(&campaignv1.Prize{Name: "phone", Weight: 1, UnlockAfterDailyDraws: 3, GuaranteedAtDraws: []int32{10}}),
		prize(&campaignv1.Prize{Name: "pen", Weight: 1, GuaranteedAtDraws: []int32{1, 10}}))
	page := func() *rig.Response { return get(t, game.Player(t, "mei").Client, game.Path("/wheel")) }
	requireShape(t, page(), `{"points": "0", "chances": 0, "freeDraws": 2, "drawsToday": 0, "checkedIn": false}`)

	require.NoError(t, game.CheckIn(t, "mei").Err())
	require.NoError(t, game.Exchange(t, "mei", "a").Err())
	game.Expect(t, "mei", won)

	requireShape(t, page(), `{
		"game": {"kind": "WHEEL", "state": "RUNNING"}, "state": {"draws": 1, "wins": 1, "drawsLeft": 7, "serverTime": "<time>"},
		"prizes": [{"prizeId": "%[1]d", "name": "phone", "drawsToUnlock": 2}, {"prizeId": "%[2]d", "name": "pen", "drawsToUnlock": 0}],
		"ladder": [{"draws": 1, "prizeIds": ["%[2]d"], "drawsToGo": 0}, {"draws": 10, "prizeIds": ["%[1]d", "%[2]d"], "drawsToGo": 9}],
		"offers": [{"id": "<id>", "points": 100, "chances": 5, "remaining": 9}],
		"points": "30", "chances": 6, "freeDraws": 1, "drawsToday": 1, "checkedIn": true, "nextDayTime": "<time>"}`,
		game.Prize(t, "phone").GetId(), game.Prize(t, "pen").GetId())
	require.WithinDuration(t, time.Now().Add(12*time.Hour), game.WheelPage(t, "mei").GetNextDayTime().AsTime(), 2*time.Hour)
}
