package wallet

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

// standing is what Redis and MySQL know of one player at one wheel.
type standing struct {
	state     *drawv1.PlayerState
	points    int64
	checkedIn bool
	sold      map[int64]int32 // By offer.
}

func pageOf(game *campaignv1.Game, today day, player standing) *walletv1.WheelPage {
	state := player.state
	return &walletv1.WheelPage{
		Game: game, State: state,
		Prizes: locksOf(game, state.GetDrawsToday()), Ladder: ladderOf(game, state.GetDraws()), Offers: offersOf(game, player.sold),
		Points: &player.points, Chances: new(state.GetChances()), FreeDraws: new(state.GetFreeDraws()),
		DrawsToday: new(state.GetDrawsToday()), CheckedIn: &player.checkedIn, NextDayTime: timestamppb.New(today.end),
	}
}

func locksOf(game *campaignv1.Game, drawsToday uint32) (locks []*walletv1.PrizeLock) {
	for _, prize := range game.GetPrizes() {
		locks = append(locks, &walletv1.PrizeLock{
			PrizeId: prize.GetId(), Name: prize.GetName(), DrawsToUnlock: shortOf(prize.GetUnlockAfterDailyDraws(), int64(drawsToday)),
		})
	}
	return locks
}

func ladderOf(game *campaignv1.Game, draws uint32) (ladder []*walletv1.Rung) {
	prizes := map[int32][]int64{}
	for _, prize := range game.GetPrizes() {
		for _, at := range prize.GetGuaranteedAtDraws() {
			prizes[at] = append(prizes[at], prize.GetId())
		}
	}
	for _, at := range slices.Sorted(maps.Keys(prizes)) {
		ladder = append(ladder, &walletv1.Rung{Draws: at, PrizeIds: prizes[at], DrawsToGo: shortOf(at, int64(draws))})
	}
	return ladder
}

func offersOf(game *campaignv1.Game, sold map[int64]int32) (offers []*walletv1.OfferStock) {
	for _, offer := range game.GetWheel().GetOffers() {
		stock := &walletv1.OfferStock{Id: offer.GetId(), Points: offer.GetPoints(), Chances: offer.GetChances(), Sold: new(sold[offer.GetId()])}
		if offer.Stock != nil {
			stock.Remaining = shortOf(offer.GetStock(), int64(stock.GetSold()))
		}
		offers = append(offers, stock)
	}
	return offers
}

// shortOf is how far a count still is from a mark.
func shortOf(mark int32, count int64) *int32 {
	return new(int32(max(0, int64(mark)-count)))
}
