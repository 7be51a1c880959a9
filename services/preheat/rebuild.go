package preheat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/journal"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/pkg/schedule"
)

// rebuild loads a game into a new epoch. The first load is a rebuild with no history.
func (s *Service) rebuild(ctx context.Context, plan *campaignv1.Plan, head gamestore.Head, leastEpoch int64) error {
	started := s.deps.Now()
	epoch, err := s.supersede(ctx, plan, head, leastEpoch)
	if err != nil {
		return err
	}
	if epoch.Number > 1 {
		s.metrics.rebuilds.Inc()
		// Read it again: only now is it sure to hold every unit that the history does.
		if plan, err = s.plan(ctx, epoch.GameID); err != nil {
			return err
		}
	}
	days, err := calendar.Of(plan.GetGame())
	if err != nil {
		return err
	}
	replay, taken := s.deps.Store.NewReplay(epoch, days), newUnitSet(plan)
	if err := s.replay(ctx, epoch, replay, taken); err != nil {
		return fmt.Errorf("replay the history: %w", err)
	}
	if plan.GetGame().GetKind() == campaignv1.Game_WHEEL {
		if err := s.openWheel(ctx, epoch, replay); err != nil {
			return err
		}
	}
	if err := s.release(ctx, epoch, plan, 0, taken); err != nil {
		return err
	}
	s.deps.Log.InfoContext(ctx, "loaded a game", "game", epoch.GameID, "epoch", epoch.Number,
		"took", s.deps.Now().Sub(started).Round(time.Millisecond).String())
	return nil
}

// supersede begins a new epoch, and ends the earlier ones so that MySQL holds every
// win that they showed or ever will. Package journal says why the order matters.
func (s *Service) supersede(ctx context.Context, plan *campaignv1.Plan, head gamestore.Head, leastEpoch int64) (gamestore.Epoch, error) {
	gameID := head.Epoch.GameID
	row, err := s.epochs.next(ctx, gameID, max(leastEpoch, head.Epoch.Number+1))
	if err != nil {
		return gamestore.Epoch{}, err
	}
	epoch := gamestore.Epoch{GameID: gameID, Number: row.Epoch}
	if err := s.deps.Store.Begin(ctx, epoch); err != nil || epoch.Number == 1 {
		return epoch, err
	}
	if err := journal.Fence(ctx, s.deps.Events, gameID, epoch.Number); err != nil {
		return epoch, fmt.Errorf("fence the earlier epochs: %w", err)
	}

	var earlier []gamestore.Epoch
	if head.Epoch.Number > 0 && head.Epoch.Number < row.SweptBelow {
		earlier = append(earlier, head.Epoch) // An older copy of Redis's data has brought it back.
	}
	for number := row.SweptBelow; number < epoch.Number; number++ {
		earlier = append(earlier, gamestore.Epoch{GameID: gameID, Number: number})
	}
	for _, old := range earlier {
		if err := s.sweep(ctx, old, math.MaxInt64); err != nil {
			return epoch, err
		}
		if err := s.deps.Store.DropEpoch(ctx, old, schedule.Lists(plan)); err != nil {
			return epoch, fmt.Errorf("drop epoch %d: %w", old.Number, err)
		}
	}
	if err := s.epochs.mark(ctx, gameID, epoch.Number, "swept_below", epoch.Number); err != nil {
		return epoch, fmt.Errorf("note the sweep: %w", err)
	}
	if _, err := s.deps.History.CloseEpochs(ctx, &recordv1.CloseEpochsRequest{GameId: gameID, Epoch: epoch.Number}); err != nil {
		return epoch, fmt.Errorf("close the earlier epochs: %w", err)
	}
	return epoch, nil
}

// replay gives the new epoch its players' records, and marks the units that are taken.
func (s *Service) replay(ctx context.Context, epoch gamestore.Epoch, replay *gamestore.Replay, taken unitSet) error {
	if epoch.Number == 1 {
		return nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	history, err := s.deps.History.ReadHistory(ctx, &recordv1.ReadHistoryRequest{GameId: epoch.GameID, Epoch: epoch.Number})
	if err != nil {
		return err
	}
	for {
		page, err := history.Recv()
		if errors.Is(err, io.EOF) {
			return replay.Flush(ctx)
		} else if err != nil {
			return err
		}
		for _, entry := range page.GetEntries() {
			for _, win := range entry.GetWins() {
				taken.add(win.GetPrizeId(), win.GetUnit())
			}
			if err := replay.Add(ctx, entry); err != nil {
				return err
			}
		}
	}
}
