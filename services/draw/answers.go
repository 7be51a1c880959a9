package draw

import (
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/hitid"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// answers parts a decision into what may be shown at once, and the wins.
func answers(game *gamestore.Game, share *share, decision gamestore.Decision) (others, winners *drawv1.DecideResponse) {
	others = newResponse(len(share.calls), decision.NowMs, decision.NextOpenMs)
	for i, result := range decision.Results {
		index := share.indexes[i]
		if result.Win == nil {
			addAnswer(others, index, result, int64(game.Public.GetCooldownSeconds())*1000)
			continue
		}
		if winners == nil {
			winners = &drawv1.DecideResponse{Hits: map[uint32]*drawv1.WonHit{}}
		}
		addAnswer(winners, index, result, 0)
		winners.Hits[index] = wonHit(game.Public, result.Win)
	}
	return others, winners
}

// absentAnswers answers for a game that is not in Redis. It returns nil if the game should be.
func absentAnswers(listing *drawv1.Listing, share *share, nowMs int64) *drawv1.DecideResponse {
	startMs, over := listing.GetBrief().GetStartTime().AsTime().UnixMilli(), nowMs >= listing.GetKeepUntilMs()
	if over {
		response := newResponse(len(share.calls), nowMs, 0)
		for _, index := range share.indexes {
			addAnswer(response, index, gamestore.Result{Outcome: drawv1.Outcome_ENDED}, 0)
		}
		return response
	}
	if nowMs >= startMs {
		return nil
	}
	response := newResponse(len(share.calls), nowMs, startMs)
	for i, call := range share.calls {
		result := gamestore.Result{Outcome: drawv1.Outcome_NOT_STARTED, DrawsLeft: gamestore.DrawsAtFirst(listing.GetBrief().GetRules(), call.Level)}
		if call.Look {
			result.Counters = new(gamestore.Counters)
		}
		addAnswer(response, share.indexes[i], result, 0)
	}
	return response
}

func newResponse(size int, nowMs, nextOpenMs int64) *drawv1.DecideResponse {
	response := &drawv1.DecideResponse{
		Indexes: make([]uint32, 0, size), Outcomes: make([]drawv1.Outcome, 0, size), DrawsLeft: make([]int32, 0, size),
		Time: timestamp(nowMs),
	}
	if nextOpenMs > 0 {
		response.NextOpenTime = timestamp(nextOpenMs)
	}
	return response
}

func addAnswer(response *drawv1.DecideResponse, index uint32, result gamestore.Result, cooldownMs int64) {
	response.Indexes = append(response.Indexes, index)
	response.Outcomes = append(response.Outcomes, result.Outcome)
	response.DrawsLeft = append(response.DrawsLeft, result.DrawsLeft)
	if result.Counters == nil {
		return
	}
	counters := &drawv1.Counters{Draws: uint32(result.Counters.Draws), Wins: uint32(result.Counters.Wins)}
	if result.Outcome == drawv1.Outcome_TOO_SOON {
		counters.CooldownEndTime = timestamp(result.Counters.LastDrawMs + cooldownMs)
	}
	if response.Counters == nil {
		response.Counters = map[uint32]*drawv1.Counters{}
	}
	response.Counters[index] = counters
}

// wonHit is the same at every retry, since nothing in it can change once a game has started.
func wonHit(game *campaignv1.Game, win *gamestore.Win) *drawv1.WonHit {
	hit := &drawv1.WonHit{Id: hitid.Of(win.PrizeID, win.Unit, win.Epoch), PrizeId: win.PrizeID}
	if i := slices.IndexFunc(game.GetPrizes(), func(prize *campaignv1.Prize) bool { return prize.GetId() == win.PrizeID }); i >= 0 {
		prize := game.GetPrizes()[i]
		hit.Name, hit.ProductId, hit.Tier, hit.TierName = prize.GetName(), prize.GetProductId(), prize.GetTier(), prize.GetTierName()
	}
	return hit
}

func timestamp(ms int64) *timestamppb.Timestamp {
	return timestamppb.New(time.UnixMilli(ms))
}
