package schedule_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"pgregory.net/rapid"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

// clockChanges are dates on which a zone skips or repeats an hour, most of them at midnight.
var clockChanges = [][2]string{
	{"America/New_York", "2024-03-10"}, {"America/Santiago", "2024-09-08"}, {"America/Santiago", "2024-04-07"},
	{"America/Havana", "2024-11-03"}, {"Asia/Beirut", "2024-03-31"}, {"Asia/Amman", "2021-10-29"},
}

// drawPlan returns a plan of several lists, with windows around a clock change.
func drawPlan(t *rapid.T) (*campaignv1.Plan, calendar.Calendar) {
	change := rapid.SampledFrom(clockChanges).Draw(t, "change")
	date, err := time.Parse(time.DateOnly, change[1])
	require.NoError(t, err)
	plan := planOf(rapid.SampledFrom([][]*campaignv1.DailyHours{
		nil, twoHours, {{From: "23:30", Until: "00:30"}}, {{From: "02:00", Until: "03:00"}},
	}).Draw(t, "hours"))
	plan.Game.TimeZone, plan.Seed = change[0], rapid.SliceOfN(rapid.Byte(), 32, 32).Draw(t, "seed")

	var number int32
	for range rapid.IntRange(1, 6).Draw(t, "allotments") {
		start := date.Add(time.Duration(rapid.IntRange(-48*60, 24*60).Draw(t, "start")) * time.Minute)
		length := time.Duration(rapid.SampledFrom([]int{1, 3_600_000, 86_400_001, 300_000_000}).Draw(t, "length")) * time.Millisecond
		allotment := allot(rapid.Int64Range(1, 3).Draw(t, "prize"), rapid.Int32Range(1, 20).Draw(t, "amount"), start, length)
		allotment.List, allotment.PerDay = number, rapid.Bool().Draw(t, "daily")
		if rapid.Bool().Draw(t, "at once") {
			atOnce(allotment)
		}
		plan.Allotments = append(plan.Allotments, allotment)
		number += rapid.Int32Range(0, 1).Draw(t, "next list")
	}
	days, err := calendar.Of(plan.GetGame())
	require.NoError(t, err)
	return plan, days
}

func TestListsAreInOrderAndNumberEveryUnitOnce(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		plan, days := drawPlan(t)
		var numbered, counted [4]int64
		for number := range schedule.Lists(plan) {
			var lastToken int64
			for _, unit := range list(t, plan, number) {
				numbered[unit.PrizeID]++
				require.Equal(t, numbered[unit.PrizeID], int64(unit.Number))
				require.GreaterOrEqual(t, unit.Token, lastToken)
				lastToken = unit.Token
			}
		}
		for _, allotment := range plan.GetAllotments() {
			counted[allotment.GetPrizeId()] += schedule.Count(days, allotment)
		}
		require.Equal(t, counted, numbered)
	})
}

func TestTopUpLeavesEarlierListsAsTheyWere(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		plan, _ := drawPlan(t)
		before := proto.CloneOf(plan)
		for number := schedule.Lists(plan) - 1; number >= 0; number-- {
			before.Allotments = slices.DeleteFunc(before.Allotments, func(a *campaignv1.Allotment) bool { return int(a.GetList()) > number })
			require.Equal(t, list(t, before, number), list(t, plan, number))
		}
	})
}

func TestUnitsFallOnlyInOpenTimeAndEachDayGetsItsAmount(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		plan, days := drawPlan(t)
		allotment := plan.GetAllotments()[0]
		plan.Allotments = plan.Allotments[:1]
		units, inOpenTime := list(t, plan, 0), 0

		for open := range days.Days(calendar.Window(allotment)) {
			today := 0
			for _, unit := range units {
				if slices.ContainsFunc(open, func(p calendar.Period) bool { return p.Contains(unit.Token / 1000) }) {
					today++
				}
			}
			if inOpenTime += today; allotment.GetPerDay() {
				require.Equal(t, int(allotment.GetAmount()), today)
			}
		}
		require.Len(t, units, inOpenTime)
	})
}
