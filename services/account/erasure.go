package account

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"
)

const (
	erasuresPerRound = 100
	forgetTimeout    = 30 * time.Second
	// quietAfter outlasts the calls that were under way at an erasure, and those made before every guard had heard of it.
	quietAfter = time.Minute
)

// erasure is written with the wiping of a player's row, and stays until every other service has followed.
type erasure struct {
	UserID int64 `gorm:"primaryKey;autoIncrement:false"`
	// DueTime is when to ask the services next.
	DueTime time.Time
	// Until QuietTime a late call may make a new copy, so they are asked once more after it.
	QuietTime time.Time
}

func (erasure) TableName() string { return "account_erasure" }

func (s *Service) wipe(tx *gorm.DB, u *user) error {
	u.Name, u.ExternalID, u.Email, u.Phone = "", "", "", ""
	err := setColumns(tx, u.ID, map[string]any{
		"name": "", "external_id": nil, "email": nil, "phone_sealed": nil, "phone_hash": nil, "password_hash": "",
	})
	if err != nil {
		return fmt.Errorf("erase the player: %w", err)
	}
	return tx.Create(&erasure{UserID: u.ID, DueTime: s.now(), QuietTime: s.now().Add(quietAfter)}).Error
}

func (s *Service) finishErasures(ctx context.Context) error {
	var pending []erasure
	if err := s.deps.DB.WithContext(ctx).Where("due_time <= ?", s.now()).Order("due_time").Limit(erasuresPerRound).Find(&pending).Error; err != nil {
		return err
	}
	var failures []error
	for _, e := range pending {
		failures = append(failures, s.finishErasure(ctx, e))
	}
	return cmp.Or(failures...)
}

func (s *Service) finishErasure(ctx context.Context, e erasure) error {
	db, isLast := s.deps.DB.WithContext(ctx), !s.now().Before(e.QuietTime)
	switch err := s.forgetEverywhere(ctx, e.UserID); {
	case err != nil:
		// It goes to the back, so that a long queue still reaches the services that are up.
		return errors.Join(fmt.Errorf("forget player %d: %w", e.UserID, err), db.Model(&e).Update("due_time", s.now()).Error)
	case isLast:
		return db.Delete(&e).Error
	default:
		return db.Model(&e).Update("due_time", e.QuietTime.UTC()).Error
	}
}

// forgetEverywhere asks every service, so that one that is down does not hold the others back.
func (s *Service) forgetEverywhere(ctx context.Context, playerID int64) (err error) {
	for _, forget := range s.deps.Forgetters {
		limited, cancel := context.WithTimeout(ctx, forgetTimeout)
		err = errors.Join(err, forget(limited, playerID))
		cancel()
	}
	return err
}
