package campaign

import (
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// maxAmount keeps the stock of a wheel's or a live game's prize well inside 32 bits.
const maxAmount = 1_000_000_000

// fixed refuses a change to a field of a started game.
func (r revision) fixed(field string, same bool) {
	if !same {
		r.mistakes.Add(field, "cannot change once the game has started")
	}
}

// checkSpanKept refuses to move the days by which a started game has counted, or to cut it short.
func (r revision) checkSpanKept(want *campaignv1.Game) {
	r.fixed("timeZone", want.GetTimeZone() == r.was.GetTimeZone())
	r.fixed("startTime", proto.Equal(want.GetStartTime(), r.was.GetStartTime()))
	if calendar.Window(want).UntilMs < calendar.Window(r.was).UntilMs {
		r.mistakes.Add("endTime", "can only move later once the game has started; :end stops it early")
	}
}

// checkPrizesKept refuses to take back a prize that may have been won already, or
// to swap its product. Each prize that stays is checked against its old self by more.
func (r revision) checkPrizesKept(want *campaignv1.Game, more func(position int, old, prize *campaignv1.Prize)) {
	for _, prize := range r.removed {
		r.mistakes.Add("prizes", "prize %d cannot be removed once the game has started; send it back with its id", prize.GetId())
	}
	stored := prizesByID(r.was.GetPrizes())
	for i, prize := range want.GetPrizes() {
		if old := stored[prize.GetId()]; old != nil {
			r.fixed(prizeField(i, "productId"), prize.GetProductId() == old.GetProductId())
			more(i, old, prize)
		}
	}
}

// checkStockKept lets a prize's limits only grow. None may go, either: an edit
// that forgot an amount would otherwise give the prize away without end.
func (r revision) checkStockKept(position int, old, prize *campaignv1.Prize) {
	checkLimitGrows(r.mistakes, prizeField(position, "amount"), old.Amount, prize.Amount)
	checkLimitGrows(r.mistakes, prizeField(position, "amountPerDay"), old.AmountPerDay, prize.AmountPerDay)
}

func checkLimitGrows(mistakes *apierr.Fields, field string, old, limit *int32) {
	switch {
	case old == nil && limit != nil:
		mistakes.Add(field, "cannot be limited any more, since it has been on offer without a limit")
	case old != nil && (limit == nil || *limit < *old):
		mistakes.Add(field, "can only grow from now on, and is %d", *old)
	}
}

// checkLimit checks an amount that may be left out.
func checkLimit(mistakes *apierr.Fields, field string, limit *int32) {
	if limit != nil && (*limit < 1 || *limit > maxAmount) {
		mistakes.Add(field, "must be from 1 to 1,000,000,000")
	}
}

// addStock adds units to a prize, in the way of the game's kind.
func (g *game) addStock(prizeID int64, amount int32, now time.Time) error {
	if err := g.expectNotOver(now); err != nil {
		return err
	}
	position, err := g.findPrize(prizeID)
	if err != nil {
		return err
	}
	return kinds[g.GetKind()].grow(g, g.GetPrizes()[position], amount, now)
}

// raiseAmount adds stock to a prize that needs no schedule.
func (g *game) raiseAmount(prize *campaignv1.Prize, amount int32, _ time.Time) error {
	switch {
	case prize.Amount == nil:
		return apierr.Invalid("prizeId", "prize %d has no limit in total, so there is no stock to add to", prize.GetId())
	case amount > maxAmount-prize.GetAmount():
		return apierr.Invalid("amount", "would take the prize past its limit of 1,000,000,000 units")
	}
	prize.Amount = new(prize.GetAmount() + amount)
	prize.TotalAmount = prize.GetAmount()
	return nil
}

// stockChanges returns what a change did to the stock that a game has promised. A draft has promised none.
func stockChanges(was, game *campaignv1.Game) (changes []*campaignv1.StockChange) {
	deltas := map[int64]int32{}
	for _, prize := range promisedPrizes(game) {
		deltas[prize.GetId()] += prize.GetTotalAmount()
	}
	for _, prize := range promisedPrizes(was) {
		deltas[prize.GetId()] -= prize.GetTotalAmount()
	}
	for _, id := range slices.Sorted(maps.Keys(deltas)) {
		if deltas[id] != 0 {
			changes = append(changes, &campaignv1.StockChange{PrizeId: id, Delta: deltas[id]})
		}
	}
	return changes
}

func promisedPrizes(game *campaignv1.Game) []*campaignv1.Prize {
	if game.GetState() == campaignv1.Game_DRAFT {
		return nil
	}
	return game.GetPrizes()
}
