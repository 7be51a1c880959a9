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

// addAnswers adds what may be shown of a decision at once. It returns what is held for Kafka, if anything is.
func addAnswers(atOnce *drawv1.DecideResponse, share *share) (held *drawv1.DecideResponse) {
	type standing struct {
		gamestore.Counters
		outcome   drawv1.Outcome
		drawsLeft int32
	}
	stateKeys := map[standing]uint32{}
	for i, result := range share.Results {
		index := share.indexes[i]
		if result.Held != nil {
			if held == nil {
				held = new(drawv1.DecideResponse)
			}
			if addAnswer(held, index, result, 0); result.Outcome == drawv1.Outcome_WON {
				put(&held.Hits, index, wonHit(share.Game.Public, result.Held))
			}
			continue
		}
		if addAnswer(atOnce, index, result, share.NextOpenMs); !share.Calls[i].Look {
			continue
		}
		alike := standing{*result.Counters, result.Outcome, result.DrawsLeft}
		if key, sent := stateKeys[alike]; sent {
			atOnce.StateKeys = append(atOnce.StateKeys, key)
		} else {
			stateKeys[alike] = index
			addCounters(addState(atOnce, index, result, share.NowMs), result.Counters, share.Game.Public)
		}
	}
	return held
}

// absentAnswers answers for a game that is not in Redis. It returns nil if the game should be.
func absentAnswers(listing *drawv1.Listing, share *share, nowMs int64) *drawv1.DecideResponse {
	startMs, over := listing.GetBrief().GetStartTime().AsTime().UnixMilli(), nowMs >= listing.GetKeepUntilMs()
	if !over && nowMs >= startMs {
		return nil
	}
	response := newResponse(len(share.Calls))
	for i, call := range share.Calls {
		result := gamestore.Result{Outcome: drawv1.Outcome_ENDED}
		if !over {
			result = gamestore.Result{Outcome: drawv1.Outcome_NOT_STARTED, DrawsLeft: gamestore.DrawsAtFirst(listing.GetBrief(), call.Level)}
		}
		if addAnswer(response, share.indexes[i], result, startMs); !call.Look {
			continue
		}
		if state := addState(response, share.indexes[i], result, nowMs); !over {
			state.Draws, state.Wins = new(uint32), new(uint32)
		}
	}
	return response
}

func newResponse(size int) *drawv1.DecideResponse {
	return &drawv1.DecideResponse{Indexes: make([]uint32, 0, size), Outcomes: make([]drawv1.Outcome, 0, size), DrawsLeft: make([]int32, 0, size)}
}

func addAnswer(response *drawv1.DecideResponse, index uint32, result gamestore.Result, nextOpenMs int64) {
	response.Indexes = append(response.Indexes, index)
	response.Outcomes = append(response.Outcomes, result.Outcome)
	response.DrawsLeft = append(response.DrawsLeft, result.DrawsLeft)
	// A remembered answer must not gain a field because the game has shut since.
	if nextOpenMs > 0 && (result.Outcome == drawv1.Outcome_CLOSED || result.Outcome == drawv1.Outcome_NOT_STARTED) {
		put(&response.NextOpenTimes, index, timestamp(nextOpenMs))
	}
}

// addState adds what a look can tell even of a game that is not in Redis.
func addState(response *drawv1.DecideResponse, index uint32, result gamestore.Result, nowMs int64) *drawv1.PlayerState {
	state := &drawv1.PlayerState{NextOpenTime: response.GetNextOpenTimes()[index], ServerTime: timestamp(nowMs)}
	if result.DrawsLeft != gamestore.Unlimited {
		state.DrawsLeft = new(result.DrawsLeft)
	}
	if result.Outcome != drawv1.Outcome_OUTCOME_UNSPECIFIED {
		state.Refusal = new(result.Outcome)
	}
	put(&response.States, index, state)
	response.StateKeys = append(response.StateKeys, index)
	return state
}

func addCounters(state *drawv1.PlayerState, counters *gamestore.Counters, game *campaignv1.Game) {
	state.Draws, state.Wins, state.DrawsToday = new(uint32(counters.Draws)), new(uint32(counters.Wins)), uint32(counters.DrawsToday)
	if game.GetKind() == campaignv1.Game_WHEEL {
		state.FreeDraws, state.Chances = new(uint32(counters.FreeDraws)), new(uint32(counters.Chances))
	}
	if counters.CooldownEndMs > 0 {
		state.NextDrawTime = timestamp(counters.CooldownEndMs)
	}
}

// put makes a map only for a reply that needs one, which most do not.
func put[V any](into *map[uint32]V, index uint32, value V) {
	if *into == nil {
		*into = map[uint32]V{}
	}
	(*into)[index] = value
}

// wonHit is the same at every retry, since nothing in it can change once a game has started.
func wonHit(game *campaignv1.Game, win *gamestore.Held) *drawv1.WonHit {
	hit := &drawv1.WonHit{Id: hitid.Of(win.PrizeID, win.Unit, win.Epoch), PrizeId: win.PrizeID}
	if i := slices.IndexFunc(game.GetPrizes(), func(prize *campaignv1.Prize) bool { return prize.GetId() == win.PrizeID }); i >= 0 {
		prize := game.GetPrizes()[i]
		hit.Name, hit.ProductId = prize.GetName(), prize.GetProductId()
		if prize.GetProductKind() == campaignv1.Product_POINTS {
			hit.Points = new(int32(win.Points))
		}
	}
	return hit
}

func timestamp(ms int64) *timestamppb.Timestamp {
	return timestamppb.New(time.UnixMilli(ms))
}
