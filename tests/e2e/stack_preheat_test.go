//go:build stack

package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// scheduledUnit is an item of a token list.
type scheduledUnit struct {
	due time.Time
	// identity is the prize and the unit's number.
	identity string
}

// Schedule reads the game's first token list from Redis.
func (g *Game) Schedule(t *testing.T) (units []scheduledUnit) {
	t.Helper()
	client, key := g.app.Redis(t), func(name string) string { return g.app.Deployment.GameKey(g.GetId(), name) }
	epoch := must(client.HGet(t.Context(), key("head"), "epoch").Result())(t)
	const beforeEndMarker = -2
	for _, item := range must(client.LRange(t.Context(), key("e"+epoch+":tokens:0"), 0, beforeEndMarker).Result())(t) {
		token, identity, _ := strings.Cut(item, ":")
		micros, err := strconv.ParseInt(token, 10, 64)
		if err != nil {
			t.Fatalf("read the list's item %q: %v", item, err)
		}
		units = append(units, scheduledUnit{time.UnixMicro(micros), identity})
	}
	return units
}

func TestDailyAmountIsSharedAmongTheOpenPeriods(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, weekOfEvenings()...)
	zone := must(time.LoadLocation(game.GetTimeZone()))(t)
	want, byHour := map[string]int{}, map[string]int{}
	for day := range 7 {
		date := game.GetStartTime().AsTime().In(zone).AddDate(0, 0, day).Format(time.DateOnly)
		want[date+" 18"], want[date+" 21"] = 50, 50
	}

	for _, unit := range game.Schedule(t) {
		byHour[unit.due.In(zone).Format(time.DateOnly+" 15")]++
	}

	require.Equal(t, want, byHour)
}

func TestTokensSpreadOverAllOfNinetyDays(t *testing.T) {
	t.Parallel()
	const tenDays = 10 * 24 * time.Hour
	game := app.OpenFlash(t, between(0, 9*tenDays), prize(&campaignv1.Prize{Name: "mug", Amount: limit(9000)}))

	counts := map[time.Duration]int{}
	for _, unit := range game.Schedule(t) {
		counts[unit.due.Sub(game.GetStartTime().AsTime())/tenDays]++
	}

	require.Len(t, counts, 9)
	for ninth := range time.Duration(9) {
		require.InDelta(t, 1000, counts[ninth], 180, "six standard deviations, in %v", counts)
	}
}

// Publishing loads only a game that starts before the end of the next minute. This one is left to the schedule.
func TestScheduleLoadsAGameBeforeItsFirstInstant(t *testing.T) {
	t.Parallel()
	start := time.Now().Add(lead).Truncate(time.Minute).Add(2*time.Minute + time.Second)
	game := app.OpenFlash(t, between(time.Until(start), time.Hour), atOnce("mug", 1))

	requireOpensOnTime(t, game)
}

func TestTwoPreheatsThatRestartInTheMiddleOfALoadLoadEachUnitOnce(t *testing.T) {
	const units = 1_000_000
	others := slices.DeleteFunc(slices.Clone(rig.Services), func(service string) bool { return service == rig.Preheat })
	own := OwnDeployment(t, rig.Topology{others, {rig.Preheat}, {rig.Preheat}})
	game, client := own.DraftFlash(t, atOnce("mug", units/2), atOnce("pen", units/2)), own.Redis(t)
	loaded := func() int64 {
		return must(client.LLen(t.Context(), own.Deployment.GameKey(game.GetId(), "e1:tokens:0")).Result())(t)
	}
	var publishing errgroup.Group
	publishing.Go(func() error { _, err := own.Admin.GameAction(t.Context(), game.GetId(), "publish"); return err })

	eventually(t, true, func() bool { return loaded() > 0 })
	for _, preheat := range own.Deployment.NodesOf(rig.Preheat) {
		preheat.Kill()
	}
	require.Less(t, loaded(), int64(units), "the load was over before the restart")
	require.NoError(t, own.Deployment.Start(t.Context()))
	require.NoError(t, publishing.Wait())
	game.AwaitLoaded(t)

	schedule, identities := game.Schedule(t), map[string]bool{}
	for _, unit := range schedule {
		identities[unit.identity] = true
	}
	require.Equal(t, []int{units, units}, []int{len(schedule), len(identities)}, "tokens, and different units among them")
	crowd := own.Crowd(t, 100)
	answers := game.Rush(t, crowd)
	require.Equal(t, Tally{won: 100}, answers.Tally())
	game.RequireRows(t, crowd, answers)
}
