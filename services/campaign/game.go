package campaign

import (
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// published is the stored state of a game that is scheduled, running or over, as the clock decides.
const published = campaignv1.Game_SCHEDULED

// game is a game as it is stored. Its State is the one that staff last gave it.
// A decision that fails may leave it half changed, so it is then thrown away.
type game struct {
	*campaignv1.Game
	// plannedEnd is the end that it had before staff ended it early.
	plannedEnd      *timestamppb.Timestamp
	sealedSeed      []byte
	scheduleVersion int64
	tokenLists      int32
	// newList holds the allotments that the present change makes. List 0 replaces all earlier ones.
	newList []*campaignv1.Allotment
}

func (g *game) isDraft() bool {
	return g.GetState() == campaignv1.Game_DRAFT
}

func (g *game) stateAt(now time.Time) campaignv1.Game_State {
	return calendar.StateAt(g.Game, now)
}

// hasStarted is true of a paused game too, once its start has passed.
func (g *game) hasStarted(now time.Time) bool {
	return !g.isDraft() && !now.Before(g.GetStartTime().AsTime())
}

// replacesSchedule reports whether the present change throws away the allotments made so far.
func (g *game) replacesSchedule() bool {
	return len(g.newList) > 0 && g.newList[0].GetList() == 0
}

// shownAt returns the game as callers see it at a moment.
func (g *game) shownAt(now time.Time) *campaignv1.Game {
	shown := proto.CloneOf(g.Game)
	shown.State = g.stateAt(now)
	return shown
}

func allEqual[M proto.Message](a, b []M) bool {
	return slices.EqualFunc(a, b, func(a, b M) bool { return proto.Equal(a, b) })
}
