package delivery

import (
	"context"
	"fmt"

	"gorm.io/gorm"
)

// advanceDue ends the holds that are over, and looks again at prizes that lacked a code or a webhook.
func (s *Service) advanceDue(ctx context.Context) error {
	return s.changeAll(ctx, s.deps.DB.Where("due_time <= ?", s.now()).Order("due_time"), justAdvance)
}

// forfeitUnclaimed reads the deadlines anew each time, since staff may move them.
func (s *Service) forfeitUnclaimed(ctx context.Context) error {
	var games []gameView
	err := s.deps.DB.WithContext(ctx).Where("claim_deadline <= ?", s.now()).
		Where("EXISTS (SELECT 1 FROM delivery d WHERE d.state = ? AND d.game_id = view_game.id AND d.kind = ?)", won, goods).Find(&games).Error
	if err != nil {
		return fmt.Errorf("find the deadlines that have passed: %w", err)
	}
	for _, game := range games {
		unclaimed := s.deps.DB.Where(delivery{State: won, GameID: game.ID, Kind: goods}).Where("hold_end_time < ?", game.ClaimDeadline.UTC())
		if err := s.changeAll(ctx, unclaimed, justAdvance); err != nil {
			return err
		}
	}
	return nil
}

// changeAll takes a step with all the deliveries that a query finds. The step must take them out of the query.
func (s *Service) changeAll(ctx context.Context, query *gorm.DB, take step) error {
	query = query.Model(&delivery{}).Limit(rowsPerChange).WithContext(ctx)
	for {
		var hitIDs []string
		if err := query.Pluck("hit_id", &hitIDs).Error; err != nil {
			return fmt.Errorf("find deliveries: %w", err)
		}
		if err := s.changeByID(ctx, hitIDs, take); err != nil || len(hitIDs) < rowsPerChange {
			return err
		}
	}
}

// waiting finds the prizes that lack a code or a webhook.
func waiting(db *gorm.DB, which delivery) *gorm.DB {
	return db.Model(&delivery{}).Where("due_time IS NOT NULL AND announced").Where(which)
}

// wake has waiting prizes look again now.
func (s *Service) wake(tx *gorm.DB, which delivery) error {
	if err := waiting(tx, which).Update("due_time", s.now()).Error; err != nil {
		return fmt.Errorf("wake the prizes that wait: %w", err)
	}
	return nil
}
