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

// answers parts a decision into what may be shown at once, and what is held for Kafka, which may be nil.
func answers(game *gamestore.Game, share *share, decision gamestore.Decision) (atOnce, held *drawv1.DecideResponse) {
	atOnce = newResponse(len(share.calls), decision.NextOpenMs)
	for i, result := range decision.Results {
		index := share.indexes[i]
		if result.Held == nil {
			addAnswer(atOnce, index, result)
			if share.calls[i].Look {
				addCounters(addState(atOnce, index, result, decision.NowMs), result.Counters, game.Public)
			}
			continue
		}
		if held == nil {
			held = &drawv1.DecideResponse{Hits: map[uint32]*drawv1.WonHit{}}
		}
		if addAnswer(held, index, result); result.Outcome == drawv1.Outcome_WON {
			held.Hits[index] = wonHit(game.Public, result.Held)
		}
	}
	return atOnce, held
}

// absentAnswers answers for a game that is not in Redis. It returns nil if the game should be.
func absentAnswers(listing *drawv1.Listing, share *share, nowMs int64) *drawv1.DecideResponse {
	startMs, over := listing.GetBrief().GetStartTime().AsTime().UnixMilli(), nowMs >= listing.GetKeepUntilMs()
	if over {
		startMs = 0
	} else if nowMs >= startMs {
		return nil
	}
	response := newResponse(len(share.calls), startMs)
	for i, call := range share.calls {
		result := gamestore.Result{Outcome: drawv1.Outcome_ENDED}
		if !over {
			result = gamestore.Result{Outcome: drawv1.Outcome_NOT_STARTED, DrawsLeft: gamestore.DrawsAtFirst(listing.GetBrief(), call.Level)}
		}
		if addAnswer(response, share.indexes[i], result); !call.Look {
			continue
		}
		if state := addState(response, share.indexes[i], result, nowMs); !over {
			state.Draws, state.Wins = new(uint32), new(uint32)
		}
	}
	return response
}

func newResponse(size int, nextOpenMs int64) *drawv1.DecideResponse {
	response := &drawv1.DecideResponse{Indexes: make([]uint32, 0, size), Outcomes: make([]drawv1.Outcome, 0, size), DrawsLeft: make([]int32, 0, size)}
	if nextOpenMs > 0 {
		response.NextOpenTime = timestamp(nextOpenMs)
	}
	return response
}

func addAnswer(response *drawv1.DecideResponse, index uint32, result gamestore.Result) {
	response.Indexes = append(response.Indexes, index)
	response.Outcomes = append(response.Outcomes, result.Outcome)
	response.DrawsLeft = append(response.DrawsLeft, result.DrawsLeft)
}

// addState adds what a look can tell even of a game that is not in Redis.
func addState(response *drawv1.DecideResponse, index uint32, result gamestore.Result, nowMs int64) *drawv1.PlayerState {
	state := &drawv1.PlayerState{NextOpenTime: response.GetNextOpenTime(), ServerTime: timestamp(nowMs)}
	if result.DrawsLeft != gamestore.Unlimited {
		state.DrawsLeft = new(result.DrawsLeft)
	}
	if result.Outcome != drawv1.Outcome_OUTCOME_UNSPECIFIED {
		state.Refusal = new(result.Outcome)
	}
	if response.States == nil {
		response.States = map[uint32]*drawv1.PlayerState{}
	}
	response.States[index] = state
	return state
}

func addCounters(state *drawv1.PlayerState, counters *gamestore.Counters, game *campaignv1.Game) {
	state.Draws, state.Wins, state.DrawsToday = new(uint32(counters.Draws)), new(uint32(counters.Wins)), uint32(counters.DrawsToday)
	if game.GetKind() == campaignv1.Game_WHEEL {
		state.FreeDraws, state.Chances = new(uint32(counters.FreeDraws)), new(uint32(counters.Chances))
	}
	if state.GetRefusal() == drawv1.Outcome_TOO_SOON {
		state.NextDrawTime = timestamp(counters.LastDrawMs + int64(game.GetCooldownSeconds())*1000)
	}
}

// wonHit is the same at every retry, since nothing in it can change once a game has started.
func wonHit(game *campaignv1.Game, win *gamestore.Held) *drawv1.WonHit {
	hit := &drawv1.WonHit{Id: hitid.Of(win.PrizeID, win.Unit, win.Epoch), PrizeId: win.PrizeID}
	if i := slices.IndexFunc(game.GetPrizes(), func(prize *campaignv1.Prize) bool { return prize.GetId() == win.PrizeID }); i >= 0 {
		prize := game.GetPrizes()[i]
		hit.Name, hit.ProductId, hit.Tier, hit.TierName = prize.GetName(), prize.GetProductId(), prize.GetTier(), prize.GetTierName()
		if prize.GetProductKind() == campaignv1.Product_POINTS {
			hit.Points = new(int32(win.Points))
		}
	}
	return hit
}

func timestamp(ms int64) *timestamppb.Timestamp {
	return timestamppb.New(time.UnixMilli(ms))
}
