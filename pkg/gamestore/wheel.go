package gamestore

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"github.com/flashdraw/flashdraw/pkg/alias"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// wheel is one version of a wheel, as lua/wheel.lua takes it.
type wheel struct {
	// table picks a place: 0 for the miss, and the prizes from 1.
	table alias.Table
	// The script's arguments before and after the picks.
	before, after []any
}

func newWheel(setup *drawv1.Setup) *wheel {
	game := setup.GetGame()
	weights, terms := []int64{int64(game.GetWheel().GetMissWeight())}, []any{ladderOf(game.GetPrizes())}
	var units int64
	var fallback, blacklistPrize int
	for i, prize := range game.GetPrizes() {
		stock := cmp.Or(int64(prize.GetTotalAmount()), noLimit)
		from, until := cmp.Or(prize.GetStartTime(), game.GetStartTime()), cmp.Or(prize.GetEndTime(), game.GetEndTime())
		terms = append(terms, joinNumbers(prize.GetId(), stock, orNoLimit(prize.AmountPerDay), int64(prize.GetUnlockAfterDailyDraws()),
			from.AsTime().UnixMilli(), until.AsTime().UnixMilli()))
		weights, units = append(weights, int64(prize.GetWeight())), min(units+stock, noLimit)
		if prize.GetFallback() {
			fallback = i + 1
		}
		if prize.GetId() == setup.GetBlacklistPrizeId() {
			blacklistPrize = i + 1
		}
	}
	return &wheel{table: alias.New(weights), before: []any{units, game.GetWheel().GetFreeDrawsPerDay(), fallback, blacklistPrize}, after: terms}
}

// ladderOf writes each step with its prizes' weights, which are equal if all are 0.
func ladderOf(prizes []*campaignv1.Prize) (ladder []byte) {
	steps := map[int32][]int{}
	for i, prize := range prizes {
		for _, draw := range prize.GetGuaranteedAtDraws() {
			steps[draw] = append(steps[draw], i)
		}
	}
	for _, draw := range slices.Sorted(maps.Keys(steps)) {
		weighted := slices.ContainsFunc(steps[draw], func(i int) bool { return prizes[i].GetWeight() > 0 })
		var pairs []int64
		for _, i := range steps[draw] {
			weight := int64(1)
			if weighted {
				weight = int64(prizes[i].GetWeight())
			}
			pairs = append(pairs, int64(i+1), weight)
		}
		ladder = fmt.Appendf(ladder, ";%d=%s", draw, joinNumbers(pairs...))
	}
	return ladder
}

// args picks by weight for each call. The script uses a pick unless another rule decides the spin.
func (w *wheel) args(calls int, below func(int64) int64) []any {
	picks := make([]byte, 0, 2*calls)
	for range calls {
		picks = binary.BigEndian.AppendUint16(picks, uint16(w.table.Pick(below)))
	}
	return slices.Concat(w.before, []any{picks}, w.after)
}
