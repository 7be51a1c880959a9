package preheat

import (
	"context"
	"errors"
	"fmt"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// close takes a game that is over out of Redis, once MySQL has all its records,
// and reports what was not awarded.
func (s *Service) close(ctx context.Context, plan *campaignv1.Plan, head gamestore.Head, last gameEpoch) error {
	gameID := head.Epoch.GameID
	if head.Epoch.Number > 0 || last.Epoch > 0 && !last.Closed {
		epoch, err := s.supersede(ctx, plan, head, 0)
		if err != nil {
			return err
		}
		if err := errors.Join(s.deps.Store.DropEpoch(ctx, epoch, 0), s.deps.Store.DropHead(ctx, gameID)); err != nil {
			return fmt.Errorf("unlink the game's keys: %w", err)
		}
		balance, err := s.checkBalance(ctx, gameID)
		if err != nil {
			return err
		}
		if err := s.epochs.mark(ctx, gameID, epoch.Number, "closed", true); err != nil {
			return fmt.Errorf("mark the game closed: %w", err)
		}
		s.deps.Log.InfoContext(ctx, "closed a game", "game", gameID, "awarded", balance.GetAwarded(), "not_awarded", balance.GetRemaining())
	}
	s.agenda.drop(gameID)
	s.metrics.forget(gameID)
	return nil
}
