package campaign

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// newDraft returns a draft with what was sent in it.
func newDraft(sent *campaignv1.Game, products catalogue, now time.Time) (*game, error) {
	g := &game{Game: &campaignv1.Game{State: campaignv1.Game_DRAFT, CreateTime: timestamppb.New(now)}}
	want, err := patched(g.Game, sent, everyField)
	if err != nil {
		return nil, err
	}
	if want.GetArchived() {
		return nil, apierr.Invalid("archived", "is only for a game that has ended")
	}
	for _, prize := range want.GetPrizes() {
		prize.Id = 0 // What was sent may be a copy of another game.
	}
	return g, g.revise(want, products, now, false)
}

// copyAsDraft returns a draft with g's content, and nothing of its seed or history.
// It may hold an archived product, which staff then replace before they publish it.
func (g *game) copyAsDraft(request *campaignv1.CloneGameRequest, products catalogue, now time.Time) (*game, error) {
	draft := &game{Game: proto.CloneOf(g.Game)}
	draft.Id, draft.Version, draft.State, draft.Archived = 0, 0, campaignv1.Game_DRAFT, false
	draft.CreateTime, draft.PublishTime = timestamppb.New(now), nil
	draft.Title = cmp.Or(strings.TrimSpace(request.GetTitle()), g.GetTitle())
	draft.EndTime = cmp.Or(g.plannedEnd, g.GetEndTime())
	for i, prize := range draft.GetPrizes() {
		prize.Id = provisionalID(i)
	}
	if start := request.GetStartTime(); start != nil {
		var mistakes apierr.Fields
		if !checkTime(&mistakes, "startTime", start) {
			return nil, mistakes.Err()
		}
		moveTo(draft.Game, start.AsTime())
	}
	return draft, draft.revise(proto.CloneOf(draft.Game), products, now, false)
}

// moveTo shifts all of a game's times alike, so that it starts at start.
func moveTo(game *campaignv1.Game, start time.Time) {
	shift := database.Time(start).Sub(game.GetStartTime().AsTime())
	changeTimes(game, func(t time.Time) time.Time { return t.Add(shift) })
}

// publish fixes the prizes' names and makes the schedule.
func (g *game) publish(products catalogue, sealedSeed []byte, now time.Time) error {
	if err := g.expect(now, "published", campaignv1.Game_DRAFT); err != nil {
		return err
	}
	g.State, g.PublishTime, g.sealedSeed = published, timestamppb.New(now), sealedSeed
	for _, prize := range g.GetPrizes() {
		prize.Name = "" // Each product joins the game anew, as it is now.
	}
	return g.revise(proto.CloneOf(g.Game), products, now, false)
}

func (g *game) pause(now time.Time) error {
	if err := g.expect(now, "paused", campaignv1.Game_SCHEDULED, campaignv1.Game_RUNNING); err != nil {
		return err
	}
	g.State = campaignv1.Game_PAUSED
	return nil
}

func (g *game) resume(now time.Time) error {
	if err := g.expect(now, "resumed", campaignv1.Game_PAUSED); err != nil {
		return err
	}
	g.State = published
	return nil
}

func (g *game) end(now time.Time) error {
	if err := g.expect(now, "ended", campaignv1.Game_SCHEDULED, campaignv1.Game_RUNNING, campaignv1.Game_PAUSED); err != nil {
		return err
	}
	g.State, g.plannedEnd, g.EndTime = campaignv1.Game_ENDED, g.GetEndTime(), timestamppb.New(now)
	return nil
}

func (g *game) archive(now time.Time) error {
	if err := g.expect(now, "archived", campaignv1.Game_ENDED); err != nil {
		return err
	}
	g.Archived = true
	return nil
}

// expectNotEnded refuses any change to a game that is over.
func (g *game) expectNotEnded(now time.Time) error {
	if g.stateAt(now) == campaignv1.Game_ENDED {
		return apierr.WrongState("game %d has ended, and can only be archived or unarchived; clone it to run it again", g.GetId())
	}
	return nil
}

// expect refuses to have something done to a game that is in none of the allowed states.
func (g *game) expect(now time.Time, done string, allowed ...campaignv1.Game_State) error {
	state := g.stateAt(now)
	if slices.Contains(allowed, state) {
		return nil
	}
	names := strings.Join(mapped(allowed, campaignv1.Game_State.String), " or ")
	return apierr.WrongState("game %d is %s, and only a game that is %s can be %s", g.GetId(), state, names, done)
}
