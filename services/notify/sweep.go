package notify

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
)

const (
	sweepEvery = 10 * time.Second
	// keepCodeRows lets staff see why codes did not arrive. A winner's row is kept for good, to absorb replays.
	keepCodeRows = 7 * 24 * time.Hour
)

// sweep settles what no lane will: notices whose sender died, and codes that ran out of time.
func (s *Service) sweep(ctx context.Context) error {
	now := database.Time(s.deps.Now())
	if _, err := s.update(ctx, abandoned.columns(), where("state = ? AND due_time <= ?", sending, now)); err != nil {
		return err
	}
	if _, err := s.update(ctx, expired.columns(), where("state = ? AND purpose <> ? AND expire_time <= ?", queued, win, now)); err != nil {
		return err
	}
	if _, err := s.update(ctx, columns{"content_sealed": nil}, where("state = ? AND purpose <> ? AND content_sealed IS NOT NULL", parked, win)); err != nil {
		return err
	}
	err := database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		return tx.Where("expire_time <= ?", now.Add(-keepCodeRows)).Delete(&notice{}).Error
	})
	if err != nil {
		return fmt.Errorf("delete the rows of old codes: %w", err)
	}
	return s.countParked(ctx)
}

func (s *Service) countParked(ctx context.Context) error {
	var count int64
	if err := s.deps.DB.WithContext(ctx).Model(&notice{}).Where(notice{State: parked, Purpose: win}).Count(&count).Error; err != nil {
		return fmt.Errorf("count parked notices: %w", err)
	}
	s.metrics.parked.Set(float64(count))
	return nil
}
