package campaign

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"
	"pgregory.net/rapid"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/calendar"
	"github.com/flashdraw/flashdraw/pkg/lists"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

// model takes one game through the decisions alone, and keeps what the store would.
type model struct {
	game       *game
	allotments []*campaignv1.Allotment
	now        time.Time
	lastID     int64
}

var onlyMug = catalogue{1: {ID: 1, Name: "Mug"}}

// try keeps a change that is accepted, and drops one that is refused by name or state.
func (m *model) try(t *rapid.T, decide func(*game) error) {
	g := *m.game
	g.Game, g.newList, g.afresh = proto.CloneOf(g.Game), nil, false
	if err := decide(&g); err != nil {
		require.Contains(t, []apiv1.Reason{apiv1.Reason_INVALID_ARGUMENT, apiv1.Reason_WRONG_STATE}, apierr.ReasonOf(err), err)
		return
	}
	g.setPrizeIDs(lists.Map(g.GetPrizes(), func(prize *campaignv1.Prize) int64 {
		if isProvisional(prize.GetId()) {
			m.lastID++
			return m.lastID
		}
		return prize.GetId()
	}))
	if g.afresh {
		require.False(t, m.game.hasStarted(m.now), "the schedule of a started game was replaced")
		m.allotments = nil
	}
	for _, allotment := range g.newList {
		require.False(t, allotment.GetStartTime().AsTime().Before(m.now), "a window begins in the past")
	}
	m.game, m.allotments = &g, append(m.allotments, g.newList...)
}

func (m *model) edit(t *rapid.T, change func(*campaignv1.Game)) {
	m.try(t, func(g *game) error {
		want := proto.CloneOf(g.Game)
		change(want)
		return g.edit(want, onlyMug, m.now, g.hasStarted(m.now))
	})
}

func drawPrize(t *rapid.T) *campaignv1.Prize {
	amount := rapid.Int32Range(1, 5).Draw(t, "amount")
	if rapid.Bool().Draw(t, "daily") {
		return &campaignv1.Prize{ProductId: 1, AmountPerDay: &amount}
	}
	return &campaignv1.Prize{ProductId: 1, Amount: &amount}
}

// addPrize may give the prize a window of its own, which may well be refused.
func (m *model) addPrize(t *rapid.T) {
	prize := drawPrize(t)
	if rapid.Bool().Draw(t, "own window") {
		start := 6*day + drawHours(t, 0, 48)
		prize.StartTime, prize.EndTime = after(start), after(start+drawHours(t, 1, 48))
	}
	m.edit(t, func(g *campaignv1.Game) { g.Prizes = append(g.Prizes, prize) })
}

func drawHours(t *rapid.T, least, most int) time.Duration {
	return time.Duration(rapid.IntRange(least, most).Draw(t, "hours")) * time.Hour
}

// drawModel publishes a game shortly before New York's clocks go forward.
func drawModel(t *rapid.T) *model {
	sent := flash(drawPrize(t))
	sent.TimeZone = rapid.SampledFrom([]string{"UTC", "America/New_York", "Asia/Kathmandu"}).Draw(t, "zone")
	sent.DailyHours = rapid.SampledFrom([][]*campaignv1.DailyHours{nil, hours("09:00", "17:00"), hours("19:30", "07:30")}).Draw(t, "open")
	sent.StartTime, sent.EndTime = after(6*day), after(7*day+drawHours(t, 0, 72))
	m := &model{now: opening.Add(5 * day)}
	var err error
	m.game, err = newDraft(sent, onlyMug, m.now)
	require.NoError(t, err)
	m.try(t, func(g *game) error { return g.publish(onlyMug, m.now) })
	require.False(t, m.game.isDraft())
	return m
}

func (m *model) wait(t *rapid.T) { m.now = m.now.Add(drawHours(t, 1, 12)) }

func (m *model) extend(t *rapid.T) {
	m.edit(t, func(g *campaignv1.Game) {
		g.EndTime = timestamppb.New(g.GetEndTime().AsTime().Add(drawHours(t, -3, 30)))
	})
}

func (m *model) units(t *rapid.T) (units []schedule.Unit) {
	plan := &campaignv1.Plan{Game: m.game.Game, Seed: []byte("seed"), Allotments: m.allotments}
	for list := range schedule.Lists(plan) {
		listed, err := schedule.List(plan, list)
		require.NoError(t, err)
		require.NotEmpty(t, listed)
		units = append(units, listed...)
	}
	return units
}

func TestTotalsEqualTheScheduleAfterAnyChanges(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		pick := func(t *rapid.T, g *campaignv1.Game) *campaignv1.Prize {
			return g.GetPrizes()[rapid.IntRange(0, len(g.GetPrizes())-1).Draw(t, "prize")]
		}
		t.Repeat(map[string]func(*rapid.T){
			"wait":      m.wait,
			"extend":    m.extend,
			"add prize": m.addPrize,
			"add stock": func(t *rapid.T) {
				m.try(t, func(g *game) error { return g.addStock(pick(t, g.Game).GetId(), 2, m.now) })
			},
			"change amount": func(t *rapid.T) {
				m.edit(t, func(g *campaignv1.Game) {
					prize := pick(t, g)
					*cmp.Or(prize.Amount, prize.AmountPerDay) += rapid.Int32Range(-1, 3).Draw(t, "change")
				})
			},
			"": func(t *rapid.T) {
				scheduled := map[int64]int32{}
				for _, unit := range m.units(t) {
					scheduled[unit.PrizeID]++
				}
				for _, prize := range m.game.GetPrizes() {
					require.Equal(t, prize.GetTotalAmount(), scheduled[prize.GetId()])
					if !isDaily(prize) {
						require.Equal(t, prize.GetAmount(), prize.GetTotalAmount())
					}
				}
			},
		})
	})
}

func TestEachOpenDayHasItsAmountHoweverTheEndMoves(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		m.edit(t, func(g *campaignv1.Game) { g.Prizes[0].Amount, g.Prizes[0].AmountPerDay = nil, new(int32(3)) })
		m.now = m.game.GetStartTime().AsTime()

		t.Repeat(map[string]func(*rapid.T){"wait": m.wait, "extend": m.extend})

		days, err := calendar.Of(m.game.Game)
		require.NoError(t, err)
		want, got := map[calendar.Period]int{}, map[calendar.Period]int{}
		for open := range days.Days(calendar.Window(m.game)) {
			want[days.Day(open[0].FromMs)] = 3
		}
		for _, unit := range m.units(t) {
			got[days.Day(unit.Token/1000)]++
		}
		require.Equal(t, want, got)
	})
}
