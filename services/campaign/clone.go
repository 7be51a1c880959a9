package campaign

import (
	"cmp"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// copyAsDraft returns a draft with g's content, and nothing of its seed or history.
// It may hold an archived product, which staff then replace before they publish it.
func (g *game) copyAsDraft(request *campaignv1.CloneGameRequest, products catalogue, now time.Time) (*game, error) {
	draft := &game{Game: proto.CloneOf(g.Game)}
	draft.Id, draft.Version, draft.State, draft.Archived = 0, 0, campaignv1.Game_DRAFT, false
	draft.CreateTime, draft.PublishTime, draft.Commitment = timestamppb.New(now), nil, ""
	draft.Title = cmp.Or(strings.TrimSpace(request.GetTitle()), g.GetTitle())
	if g.GetState() == campaignv1.Game_ENDED {
		draft.EndTime = g.plannedEnd
	}
	// A deadline may have been brought forward after an early end, and would then not fit the planned one.
	if !draft.GetClaimDeadline().AsTime().After(draft.GetEndTime().AsTime()) {
		draft.ClaimDeadline = nil
	}
	if draft.Rehearsal = request.GetRehearsal(); draft.GetRehearsal() != g.GetRehearsal() {
		draft.Listed = nil // It takes its default again.
	}
	draft.incomplete = draft.isLive() && draft.GetRehearsal()
	setIDs(draft.Game, provisionalID)
	if start := request.GetStartTime(); start != nil {
		var mistakes apierr.Fields
		if !checkTime(&mistakes, "startTime", start) {
			return nil, mistakes.Err()
		}
		moveTo(draft.Game, start)
	}
	return draft, draft.revise(proto.CloneOf(draft.Game), products, now, false)
}

// setIDs gives a game's prizes and offers the ids for their positions.
func setIDs(game *campaignv1.Game, idAt func(position int) int64) {
	for i, prize := range game.GetPrizes() {
		prize.Id = idAt(i)
	}
	for i, offer := range game.GetWheel().GetOffers() {
		offer.Id = idAt(i)
	}
}

// moveTo shifts all of a game's times alike, so that it starts at start. A live game may have had no start.
func moveTo(game *campaignv1.Game, start *timestamppb.Timestamp) {
	game.StartTime = cmp.Or(game.GetStartTime(), start)
	shift := database.Time(start.AsTime()).Sub(database.Time(game.GetStartTime().AsTime()))
	changeTimes(game, func(t time.Time) time.Time { return t.Add(shift) })
}
