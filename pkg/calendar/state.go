package calendar

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// Timed is anything with a start and an end, such as a game or an allotment.
type Timed interface {
	GetStartTime() *timestamppb.Timestamp
	GetEndTime() *timestamppb.Timestamp
}

// Window returns the period from its start to its end.
func Window(timed Timed) Period {
	return Period{timed.GetStartTime().AsTime().UnixMilli(), timed.GetEndTime().AsTime().UnixMilli()}
}

// StateAt returns the state that a timed game has at a moment, given the state it was last seen in.
func StateAt(game *campaignv1.Game, now time.Time) campaignv1.Game_State {
	state, window := game.GetState(), Window(game)
	switch {
	case state == campaignv1.Game_DRAFT, state == campaignv1.Game_ENDED:
		return state
	case now.UnixMilli() >= window.UntilMs:
		return campaignv1.Game_ENDED
	case state == campaignv1.Game_PAUSED:
		return state
	case now.UnixMilli() < window.FromMs:
		return campaignv1.Game_SCHEDULED
	default:
		return campaignv1.Game_RUNNING
	}
}
