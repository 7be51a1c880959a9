package campaign

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func TestStartedGameKeepsWhatPlayersRelyOn(t *testing.T) {
	a := newApp(t)
	started := a.ok(a.pause(a.running(flash(a.fixed(5), a.daily(5)))))
	pen := a.product("Pen").GetId()
	type game = *campaignv1.Game
	for field, change := range map[string]func(game){
		"timeZone":               func(g game) { g.TimeZone = "Asia/Shanghai" },
		"dailyHours":             func(g game) { g.DailyHours = hours("09:00", "10:00") },
		"startTime":              func(g game) { g.StartTime = after(day) },
		"endTime":                func(g game) { g.EndTime = after(2 * day) },
		"prizes":                 func(g game) { g.Prizes = g.Prizes[:1] },
		"prizes[0].productId":    func(g game) { g.Prizes[0].ProductId = pen },
		"prizes[0].tier":         func(g game) { g.Prizes[0].Tier = 2 },
		"prizes[0].release":      func(g game) { g.Prizes[0].Release = campaignv1.Prize_AT_ONCE },
		"prizes[0].startTime":    func(g game) { g.Prizes[0].StartTime = after(day) },
		"prizes[0].endTime":      func(g game) { g.Prizes[0].EndTime = after(day) },
		"prizes[0].amount":       func(g game) { *g.Prizes[0].Amount-- },
		"prizes[1].amountPerDay": func(g game) { *g.Prizes[1].AmountPerDay-- },
		"prizes[1].amount":       func(g game) { g.Prizes[1].Amount, g.Prizes[1].AmountPerDay = new(int32(99)), nil },
	} {
		t.Run(field, func(t *testing.T) { requireFields(t, errOf(a.edit(started, change)), field) })
	}
	requireSame(t, started, a.ok(a.get(started)))
}

func TestStartedGameTakesNewTermsWithoutANewList(t *testing.T) {
	a := newApp(t)
	game := a.running(flash(a.fixed(5)))

	game = a.ok(a.edit(game, func(g *campaignv1.Game) {
		g.Title, g.Description, g.Listed, g.CooldownSeconds, g.EndTime = "New", "Now longer", new(false), 9, after(5*day)
		g.Rules = []*campaignv1.Rule{{Level: 3}}
	}))

	requireSame(t, game, a.plan(game).GetGame())
	require.Equal(t, int32(3), game.GetRules()[0].GetLevel())
	require.False(t, game.GetListed())
	require.Equal(t, []string{"list 0, prize 0: 5, 0h to 72h"}, a.allotments(game))
	require.Equal(t, []string{"sync"}, a.preheat.take())
}

func TestOneEditAppendsOneList(t *testing.T) {
	a := newApp(t)
	game := a.running(flash(a.fixed(5), a.daily(10)))

	game = a.ok(a.patch(game, &campaignv1.Game{EndTime: after(4 * day), Prizes: []*campaignv1.Prize{a.fixed(8), a.daily(11), a.fixed(2)}}))

	require.Equal(t, []string{
		"list 0, prize 0: 5, 0h to 72h",
		"list 0, prize 1: 10 a day, 0h to 72h",
		"list 1, prize 0: 3, 1h to 96h",
		"list 1, prize 1: 10 a day, 72h to 96h",
		"list 1, prize 1: 1 a day, 1h to 96h",
		"list 1, prize 2: 2, 1h to 96h",
	}, a.allotments(game))
	require.Equal(t, []int32{8, 44, 2}, totals(game))
}

func TestLaterEndGivesEachDayItsAmountOnce(t *testing.T) {
	a := newApp(t)
	sent := flash(a.daily(10), a.daily(10))
	sent.DailyHours, sent.EndTime, sent.Prizes[1].EndTime = hours("09:00", "17:00"), after(12*time.Hour), after(12*time.Hour)
	game := a.running(sent)

	for _, step := range []struct {
		endHour int
		total   int32
	}{{15, 10}, {24 + 8, 10}, {24 + 10, 20}, {24 + 20, 20}, {4 * 24, 40}} {
		game = a.ok(a.patch(game, &campaignv1.Game{EndTime: after(time.Duration(step.endHour) * time.Hour)}))
		require.Equal(t, []int32{step.total, 10}, totals(game), "with the end at hour %d", step.endHour)
	}
	requireFields(t, errOf(a.patch(game, &campaignv1.Game{EndTime: after(2000 * day)})), "endTime")
}

func TestGrowthNeedsOpenTime(t *testing.T) {
	a := newApp(t)
	sent := flash(a.fixed(5))
	sent.Prizes[0].EndTime = after(time.Hour)
	game := a.running(sent)

	requireFields(t, errOf(a.topUp(game, 1, "late")), "prizeId")
	requireFields(t, errOf(a.edit(game, func(g *campaignv1.Game) { *g.Prizes[0].Amount++ })), "prizes[0].amount")
	a.ok(a.patch(game, &campaignv1.Game{Title: "A closed prize does not stand in the way"}))
}
