package wallet

import (
	"context"
	"fmt"
	"time"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/calendar"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// readWheel returns a published wheel as it is now. Nothing is cached, so no call that follows
// a pause or a new price sees the old one. MySQL is asked only for a game that is not in Redis.
func (s *Service) readWheel(ctx context.Context, gameID int64) (*campaignv1.Game, error) {
	game, err := s.deps.Draw.GetLoadedGame(ctx, &drawv1.GetLoadedGameRequest{GameId: gameID})
	if apierr.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		var plan *campaignv1.Plan
		plan, err = s.deps.Plans.GetPlan(ctx, &campaignv1.GetPlanRequest{GameId: gameID})
		game = plan.GetGame()
	}
	switch {
	case apierr.ReasonOf(err) == apiv1.Reason_NOT_FOUND:
		return nil, apierr.NotFound("published game", gameID)
	case err != nil:
		return nil, fmt.Errorf("read game %d: %w", gameID, err)
	case game.GetKind() != campaignv1.Game_WHEEL:
		return nil, apierr.WrongState("game %d is a %s game, and this call is for wheels", gameID, game.GetKind())
	default:
		return game, nil
	}
}

// day is a day in a game's zone.
type day struct {
	date string
	end  time.Time
}

func dayOf(game *campaignv1.Game, now time.Time) (day, error) {
	days, err := calendar.Of(game)
	if err != nil {
		return day{}, fmt.Errorf("read the calendar of game %d: %w", game.GetId(), err)
	}
	zone, err := calendar.LoadZone(game.GetTimeZone())
	if err != nil {
		return day{}, fmt.Errorf("read the zone of game %d: %w", game.GetId(), err)
	}
	return day{date: now.In(zone).Format(time.DateOnly), end: time.UnixMilli(days.Day(now.UnixMilli()).UntilMs)}, nil
}
