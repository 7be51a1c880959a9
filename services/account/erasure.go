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
)

// erasure is written with the wiping of a player's row, and stays until every other service has followed.
type erasure struct {
	UserID int64 `gorm:"primaryKey;autoIncrement:false"`
}

func (erasure) TableName() string { return "account_erasure" }

func wipe(tx *gorm.DB, u *user) error {
	u.Name, u.ExternalID, u.Email, u.Phone = "", "", "", ""
	err := setColumns(tx, u.ID, map[string]any{
		"name": "", "external_id": nil, "email": nil, "phone_sealed": nil, "phone_hash": nil, "password_hash": "",
	})
	if err != nil {
		return fmt.Errorf("erase the player: %w", err)
	}
	return tx.Create(&erasure{UserID: u.ID}).Error
}

func (s *Service) finishErasures(ctx context.Context) error {
	var pending []erasure
	if err := s.deps.DB.WithContext(ctx).Limit(erasuresPerRound).Find(&pending).Error; err != nil {
		return err
	}
	var failures []error
	for _, e := range pending {
		failures = append(failures, s.finishErasure(ctx, e))
	}
	return cmp.Or(failures...)
}

// finishErasure asks every service, so that one that is down does not hold the others back.
func (s *Service) finishErasure(ctx context.Context, e erasure) (err error) {
	for _, forget := range s.deps.Forgetters {
		limited, cancel := context.WithTimeout(ctx, forgetTimeout)
		err = errors.Join(err, forget(limited, e.UserID))
		cancel()
	}
	if err != nil {
		return fmt.Errorf("forget player %d: %w", e.UserID, err)
	}
	return s.deps.DB.WithContext(ctx).Delete(&e).Error
}
