package campaign

import (
	"time"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// reviseFlash checks a flash game, and brings its allotments in step.
func (g *game) reviseFlash(r revision) {
	days, countable := checkFlash(r.mistakes, g.Game, r.now)
	switch {
	case r.started:
		r.checkScheduleKept(g.Game)
		g.grow(g.nextList(r.mistakes, days, r.now), r.was, countable)
	case g.tokenLists == 0 || !sameSchedule(r.was, g.Game):
		g.warnOfLostStock(r.removed)
		g.reschedule(r.mistakes, days, countable, r.now)
	}
}

func sameSchedule(a, b *campaignv1.Game) bool {
	return calendar.Window(a) == calendar.Window(b) && a.GetTimeZone() == b.GetTimeZone() &&
		allEqual(a.GetDailyHours(), b.GetDailyHours()) && allEqual(a.GetPrizes(), b.GetPrizes())
}

// reschedule allots every prize afresh, in list 0.
func (g *game) reschedule(mistakes *apierr.Fields, days calendar.Calendar, countable []int, now time.Time) {
	g.tokenLists = 0
	for _, prize := range g.GetPrizes() {
		prize.TotalAmount = 0
	}
	list := g.nextList(mistakes, days, g.allotsFrom(now))
	for _, position := range countable {
		list.addPrize(position)
	}
	list.finish()
}

// allotsFrom returns now, since no window begins in the past. A draft is counted
// over its whole window instead, so that its totals do not go stale, unless its
// start lies so far back that it can only mean "as soon as it is published".
func (g *game) allotsFrom(now time.Time) time.Time {
	if start := g.GetStartTime().AsTime(); g.isDraft() && !isTooLong(start, g.GetEndTime().AsTime()) {
		return start
	}
	return now
}

// warnOfLostStock speaks up for added stock, which no field of the edit mentions.
func (g *game) warnOfLostStock(removed []*campaignv1.Prize) {
	for _, prize := range removed {
		if added := prize.GetAddedAmount(); added > 0 {
			g.warn("prize %d was removed, and with it the %d units that had been added to it", prize.GetId(), added)
		}
	}
}
