package schedule_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

const day = 24 * time.Hour

var (
	midnight = time.Date(2027, 2, 5, 0, 0, 0, 0, time.UTC)
	twoHours = []*campaignv1.DailyHours{{From: "09:00", Until: "10:00"}, {From: "20:00", Until: "21:00"}}
)

func allot(prizeID int64, amount int32, start time.Time, length time.Duration) *campaignv1.Allotment {
	return &campaignv1.Allotment{
		PrizeId: prizeID, Amount: amount, Release: campaignv1.Prize_SPREAD,
		StartTime: timestamppb.New(start), EndTime: timestamppb.New(start.Add(length)),
	}
}

func daily(allotment *campaignv1.Allotment) *campaignv1.Allotment {
	allotment.PerDay = true
	return allotment
}

func atOnce(allotment *campaignv1.Allotment) *campaignv1.Allotment {
	allotment.Release = campaignv1.Prize_AT_ONCE
	return allotment
}

func planOf(hours []*campaignv1.DailyHours, allotments ...*campaignv1.Allotment) *campaignv1.Plan {
	return &campaignv1.Plan{
		Game: &campaignv1.Game{TimeZone: "UTC", DailyHours: hours}, Seed: []byte("0123456789abcdef0123456789abcdef"), Allotments: allotments,
	}
}

func list(t require.TestingT, plan *campaignv1.Plan, number int) []schedule.Unit {
	units, err := schedule.List(plan, number)
	require.NoError(t, err)
	return units
}

// countBy counts the units that fall due in each step of time after midnight.
func countBy(units []schedule.Unit, step time.Duration) map[int]int {
	counts := map[int]int{}
	for _, unit := range units {
		counts[int(time.UnixMicro(unit.Token).Sub(midnight)/step)]++
	}
	return counts
}

// Stored games and their proofs depend on these numbers: they must never change.
func TestKnownAnswer(t *testing.T) {
	t.Parallel()
	topUp := allot(7, 2, midnight.Add(day), day)
	topUp.List = 1
	plan := planOf(twoHours, allot(7, 3, midnight, 2*day), daily(allot(8, 3, midnight, day)), atOnce(allot(9, 2, midnight, day)), topUp)

	var got []string
	for number := range schedule.Lists(plan) {
		for _, unit := range list(t, plan, number) {
			got = append(got, fmt.Sprintf("list %d: %d prize %d unit %d", number, unit.Token, unit.PrizeID, unit.Number))
		}
	}

	require.Equal(t, []string{
		"list 0: 1801818000000309 prize 9 unit 1",
		"list 0: 1801818000000566 prize 9 unit 2",
		"list 0: 1801820377933435 prize 8 unit 1",
		"list 0: 1801820713770254 prize 8 unit 2",
		"list 0: 1801858555123852 prize 8 unit 3",
		"list 0: 1801904668702455 prize 7 unit 1",
		"list 0: 1801904733094182 prize 7 unit 2",
		"list 0: 1801945400967397 prize 7 unit 3",
		"list 1: 1801904741610341 prize 7 unit 4",
		"list 1: 1801944903297872 prize 7 unit 5",
	}, got)
}

func TestCoincidingTokensKeepTheirOwnUnits(t *testing.T) {
	t.Parallel()
	units := list(t, planOf(nil, allot(1, 50_000, midnight, time.Minute), allot(2, 50_000, midnight, time.Minute)), 0)

	tokens, identities := map[int64]bool{}, map[[2]int64]bool{}
	for _, unit := range units {
		tokens[unit.Token], identities[[2]int64{unit.PrizeID, int64(unit.Number)}] = true, true
	}
	require.InDelta(t, 83, 100_000-len(tokens), 40)
	require.Len(t, identities, 100_000)
}

func TestAtOnceUnitsAreAllDueAtTheOpeningAndMixed(t *testing.T) {
	t.Parallel()
	units := list(t, planOf(twoHours, atOnce(allot(1, 25_000, midnight, day)), atOnce(allot(2, 25_000, midnight, day))), 0)

	require.Equal(t, map[int]int{int(9 * time.Hour / time.Millisecond): 50_000}, countBy(units, time.Millisecond))
	// About 50 units share each token, so mixing by token alone would leave runs of 25.
	switches := 0
	for i := 1; i < len(units); i++ {
		if units[i].PrizeID != units[i-1].PrizeID {
			switches++
		}
	}
	require.InDelta(t, 25_000, switches, 600)
}

func TestDailyAmountIsSharedAmongTheOpenPeriods(t *testing.T) {
	t.Parallel()
	want := map[int]int{}
	for date := range 7 {
		want[date*24+9], want[date*24+20] = 50, 50
	}
	require.Equal(t, want, countBy(list(t, planOf(twoHours, daily(allot(1, 100, midnight, 7*day))), 0), time.Hour))
}

func TestTokensSpreadOverAllOfALongGame(t *testing.T) {
	t.Parallel()
	counts := countBy(list(t, planOf(nil, allot(1, 9000, midnight, 90*day)), 0), 10*day)

	require.Len(t, counts, 9)
	for step := range 9 {
		require.InDelta(t, 1000, counts[step], 130)
	}
}

func TestAnotherSeedGivesAnotherSchedule(t *testing.T) {
	t.Parallel()
	plan := planOf(nil, allot(1, 5, midnight, day))
	first := list(t, plan, 0)
	plan.Seed = []byte("another")
	require.NotEqual(t, first, list(t, plan, 0))
}
