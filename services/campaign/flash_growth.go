package campaign

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

const fixedOnceStarted = "cannot change once the game has started"

// checkOnlyGrows refuses whatever would move or take back a unit that players may have won already.
func checkOnlyGrows(mistakes *apierr.Fields, was, want *campaignv1.Game, removed []*campaignv1.Prize) {
	fixed := func(field string, same bool) {
		if !same {
			mistakes.Add(field, fixedOnceStarted)
		}
	}
	fixed("timeZone", want.GetTimeZone() == was.GetTimeZone())
	fixed("dailyHours", allEqual(want.GetDailyHours(), was.GetDailyHours()))
	fixed("startTime", proto.Equal(want.GetStartTime(), was.GetStartTime()))
	if calendar.Window(want).UntilMs < calendar.Window(was).UntilMs {
		mistakes.Add("endTime", "can only move later once the game has started; :end stops it early")
	}
	for _, prize := range removed {
		mistakes.Add("prizes", "prize %d cannot be removed once the game has started; send it back with its id", prize.GetId())
	}
	stored := prizesByID(was.GetPrizes())
	for i, prize := range want.GetPrizes() {
		old := stored[prize.GetId()]
		if old == nil {
			continue
		}
		fixed(prizeField(i, "productId"), prize.GetProductId() == old.GetProductId())
		fixed(prizeField(i, "tier"), prize.GetTier() == old.GetTier())
		fixed(prizeField(i, "release"), prize.GetRelease() == old.GetRelease())
		fixed(prizeField(i, "startTime"), proto.Equal(prize.GetStartTime(), old.GetStartTime()))
		fixed(prizeField(i, "endTime"), proto.Equal(prize.GetEndTime(), old.GetEndTime()))
		if isDaily(prize) != isDaily(old) {
			mistakes.Add(amountField(i, prize), "a prize cannot switch between amount and amountPerDay once the game has started")
		} else if amountOf(prize) < amountOf(old) {
			mistakes.Add(amountField(i, prize), "can only grow once the game has started, and is %d now", amountOf(old))
		}
	}
}

// grow allots what a started game has gained since was: prizes, amounts and days.
func (g *game) grow(list *tokenList, was *campaignv1.Game, countable []int) {
	stored := prizesByID(was.GetPrizes())
	for _, position := range countable {
		prize := g.GetPrizes()[position]
		old := stored[prize.GetId()]
		if old == nil {
			list.addPrize(position)
			continue
		}
		window, field := prizeWindow(g.Game, prize), amountField(position, prize)
		if isDaily(old) {
			list.add("endTime", prize, amountOf(old), true, addedDays(list.days, prizeWindow(was, old), window))
		}
		if more := amountOf(prize) - amountOf(old); more > 0 && !list.add(field, prize, more, isDaily(prize), window) {
			list.mistakes.Add(field, noOpenTime)
		}
	}
	list.finish()
}

// addedDays returns the part of window that follows old. If the day on which old
// ended had open time by then it has had its amount, and gets no second one.
func addedDays(days calendar.Calendar, old, window calendar.Period) calendar.Period {
	lastDay := days.Day(old.UntilMs - 1)
	window.FromMs = old.UntilMs
	if _, served := days.FirstOpen(old.Clip(lastDay)); served {
		window.FromMs = lastDay.UntilMs
	}
	return window
}

// addStock releases more units of a prize, once, over what is left of its window.
func (g *game) addStock(prizeID int64, amount int32, now time.Time) error {
	if err := g.expectNotEnded(now); err != nil {
		return err
	}
	prize := prizesByID(g.GetPrizes())[prizeID]
	if prize == nil {
		return apierr.Invalid("prizeId", "game %d has no prize %d", g.GetId(), prizeID)
	}
	days, err := calendar.Of(g.Game)
	if err != nil {
		return fmt.Errorf("read the game's calendar: %w", err)
	}
	var mistakes apierr.Fields
	list := g.nextList(&mistakes, days, now)
	if !list.add("amount", prize, amount, false, prizeWindow(g.Game, prize)) {
		mistakes.Add("prizeId", noOpenTime)
	}
	if err := mistakes.Err(); err != nil {
		return err
	}
	list.finish()
	// The prize itself records the units, so that a schedule made afresh has them too.
	if isDaily(prize) {
		prize.AddedAmount += amount
	} else {
		prize.Amount = new(prize.GetAmount() + amount)
	}
	return nil
}
