package campaign

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func TestDraftIsStoredWithSafeDefaults(t *testing.T) {
	a := newApp(t)
	sent := flash(a.fixed(5), a.daily(10))
	sent.DailyHours = hours(" 9:00", "24:00")
	sent.EndTime.Nanos = 999_999 // Less than a millisecond, which MySQL would round up.

	game := a.ok(a.create(sent))

	require.Equal(t, campaignv1.Game_DRAFT, game.GetState())
	require.True(t, game.GetListed())
	require.Equal(t, "09:00", game.GetDailyHours()[0].GetFrom())
	require.Equal(t, campaignv1.Prize_SPREAD, game.GetPrizes()[0].GetRelease())
	require.Equal(t, []int32{5, 30}, totals(game))
	require.Len(t, game.GetRules(), 1)
	requireSame(t, &campaignv1.Rule{MaxDrawsPerDay: new(int32(10)), MaxWins: new(int32(1)), WinPercent: new(int32(100))}, game.GetRules()[0])
	requireSame(t, game, a.ok(a.get(game)))
}

func TestRuleKeepsZeroApartFromNoLimit(t *testing.T) {
	a := newApp(t)
	zero, one, hundred := new(int32(0)), new(int32(1)), new(int32(100))
	sent := flash(a.fixed(5))
	sent.Rules = []*campaignv1.Rule{{Level: 2, MaxWinsPerDay: one}, {MaxDraws: zero, WinPercent: zero}, {Level: 1, MaxWins: zero}}

	game := a.ok(a.get(a.ok(a.create(sent))))

	requireSame(t, &campaignv1.Game{Rules: []*campaignv1.Rule{
		{MaxDraws: zero, MaxWins: one, WinPercent: zero},
		{Level: 1, MaxWins: zero, WinPercent: hundred},
		{Level: 2, MaxWinsPerDay: one, WinPercent: hundred},
	}}, &campaignv1.Game{Rules: game.GetRules()})
}

func TestMistakesAreRefusedByFieldName(t *testing.T) {
	a := newApp(t)
	type game = *campaignv1.Game
	spoilers{
		"nothing sent":        {func(g game) { g.Reset() }, "kind"},
		"only a kind":         {func(g game) { g.Reset(); g.Kind = flashKind }, "title prizes timeZone startTime endTime"},
		"archived":            {func(g game) { g.Archived = true }, "archived"},
		"blank title":         {func(g game) { g.Title = "  " }, "title"},
		"end before start":    {func(g game) { g.EndTime = after(-time.Hour) }, "endTime"},
		"no length":           {func(g game) { g.EndTime = after(time.Microsecond) }, "endTime"},
		"over five years":     {func(g game) { g.EndTime = timestamppb.New(opening.AddDate(5, 0, 1)) }, "endTime"},
		"no such time":        {func(g game) { g.StartTime.Nanos, g.EndTime.Seconds = -1, math.MaxInt64 }, "startTime endTime"},
		"unknown zone":        {func(g game) { g.TimeZone = "Mars/Olympus" }, "timeZone"},
		"this machine's zone": {func(g game) { g.TimeZone = "Local" }, "timeZone"},
		"unreadable hours":    {func(g game) { g.DailyHours = hours("25:00", "noon") }, "dailyHours[0].from dailyHours[0].until"},
		"hours of no length":  {func(g game) { g.DailyHours = hours("9:00", "09:00") }, "dailyHours[0].until"},
		"midnight twice":      {func(g game) { g.DailyHours = hours("24:00", "00:00") }, "dailyHours[0].until"},
		"two rules":           {func(g game) { g.Rules = []*campaignv1.Rule{{Level: 1}, {}, {Level: 1}} }, "rules[2].level"},
		"unknown product":     {func(g game) { g.Prizes[0].ProductId = 999 }, "prizes[0].productId"},
		"no amount":           {func(g game) { g.Prizes[0].Amount = nil }, "prizes[0].amount"},
		"no units":            {func(g game) { g.Prizes = append(g.Prizes, a.fixed(0), a.daily(-1)) }, "prizes[1].amount prizes[2].amountPerDay"},
		"both amounts":        {func(g game) { g.Prizes[0].AmountPerDay = new(int32(1)) }, "prizes[0].amountPerDay"},
		"one unit too many":   {func(g game) { g.Prizes = append(g.Prizes, a.fixed(maxUnits-4), a.fixed(1)) }, "prizes[1].amount"},
		"overflowing units":   {func(g game) { g.Prizes[0] = a.daily(math.MaxInt32) }, "prizes[0].amountPerDay"},
		"too many prizes":     {func(g game) { g.Prizes = slices.Repeat(g.Prizes, 1001) }, "prizes"},
		"backward window":     {func(g game) { g.Prizes[0].StartTime, g.Prizes[0].EndTime = after(day), after(day) }, "prizes[0].endTime"},
		"window outside": {
			func(g game) { g.Prizes[0].StartTime, g.Prizes[0].EndTime = after(-day), after(4*day) }, "prizes[0].startTime prizes[0].endTime",
		},
		"window never open": {func(g game) { g.DailyHours, g.Prizes[0].EndTime = hours("09:00", "10:00"), after(9*time.Hour) }, "prizes[0]"},
		"a wheel's fields": {
			func(g game) { g.Wheel, g.Prizes[0].Weight, g.Prizes[0].Fallback = &campaignv1.Wheel{}, 1, true }, "wheel prizes[0].weight prizes[0].fallback",
		},
		"a live game's fields": {func(g game) { g.Prizes[0].AllowPastWinners = true }, "prizes[0].allowPastWinners"},
		"style in the colour":  {func(g game) { g.Theme = &campaignv1.Theme{Color: "#ffffff;x:y"} }, "theme.color"},
		"an outside banner":    {func(g game) { g.Theme = &campaignv1.Theme{BannerUrl: "https://example.com/a.png"} }, "theme.bannerUrl"},
		"claims end too soon":  {func(g game) { g.ClaimDeadline = after(day) }, "claimDeadline"},
	}.requireRefused(t, a.creating(flash(a.fixed(5))))
	require.Empty(t, a.titles(a.staff, &campaignv1.ListGamesRequest{}))
}

func TestGameAtEveryLimitIsAccepted(t *testing.T) {
	a := newApp(t)
	sent := flash(slices.Repeat([]*campaignv1.Prize{a.fixed(maxUnits / 1000)}, 1000)...)
	sent.EndTime = timestamppb.New(opening.AddDate(maxYears, 0, 0))
	sent.Description = strings.Repeat("🎁", 10_000)
	sent.DailyHours = slices.Repeat(hours("00:00", "24:00"), 48)

	game := a.scheduled(sent)

	require.Len(t, a.allotments(game), 1000)
	requireSame(t, game, a.plan(game).GetGame())
	requireFields(t, errOf(a.topUp(game, 1, "one more")), "amount")
}

func TestCloneIsAFreshDraft(t *testing.T) {
	a := newApp(t)
	sent := flash(a.daily(10), a.fixed(5))
	sent.Prizes[1].StartTime = after(day)
	original := a.running(sent)
	players := a.players(2)
	a.ok(a.block(original, players...))
	a.ok(a.end(original))

	clone := a.ok(a.CloneGame(a.staff, &campaignv1.CloneGameRequest{Id: original.GetId(), Title: "Again", StartTime: after(7 * day)}))

	requireSame(t, clone, a.ok(a.get(clone)))
	require.Equal(t, campaignv1.Game_DRAFT, clone.GetState())
	require.Equal(t, "Again", clone.GetTitle())
	require.Nil(t, clone.GetPublishTime())
	require.NotEqual(t, original.GetPrizes()[0].GetId(), clone.GetPrizes()[0].GetId())

	a.ok(a.publish(clone))
	require.Equal(t, []string{"list 0, prize 0: 10 a day, 168h to 240h", "list 0, prize 1: 5, 192h to 240h"}, a.allotments(clone),
		"it runs for as long as the original was meant to")
	require.NotEqual(t, a.plan(original).GetSeed(), a.plan(clone).GetSeed())
	require.Equal(t, players, a.plan(clone).GetBlacklist())
}
