package account

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

const settingID = 1

// setting is the one row of an installation's settings, which stampSource makes.
type setting struct {
	ID               int64 `gorm:"autoIncrement:false"`
	RegistrationOpen *bool
	StampKeySealed   []byte
}

func (setting) TableName() string { return "account_setting" }

// GetSignInOptions implements SessionService.
func (s *Service) GetSignInOptions(ctx context.Context, _ *accountv1.GetSignInOptionsRequest) (*accountv1.SignInOptions, error) {
	db := s.deps.DB.WithContext(ctx)
	open, err := s.isRegistrationOpen(db)
	if err != nil {
		return nil, err
	}
	admins, err := countAdmins(db)
	return &accountv1.SignInOptions{RegistrationOpen: open, SetUpNeeded: admins == 0, PublicUrl: s.deps.PublicURL}, err
}

// UpdateSignInOptions implements SessionService.
func (s *Service) UpdateSignInOptions(ctx context.Context, request *accountv1.UpdateSignInOptionsRequest) (*accountv1.SignInOptions, error) {
	err := s.inTurn(ctx, func(tx *gorm.DB) error {
		return tx.Model(&setting{ID: settingID}).Update("registration_open", request.GetRegistrationOpen()).Error
	})
	if err != nil {
		return nil, err
	}
	return s.GetSignInOptions(ctx, nil)
}

func (s *Service) isRegistrationOpen(db *gorm.DB) (bool, error) {
	var stored setting
	if err := db.Find(&stored, settingID).Error; err != nil {
		return false, fmt.Errorf("read the settings: %w", err)
	}
	return valueOr(stored.RegistrationOpen, s.deps.RegistrationOpen), nil
}

// inTurn runs a change while no other that uses it does, on any instance.
func (s *Service) inTurn(ctx context.Context, change func(tx *gorm.DB) error) error {
	if _, err := s.stamps.get(ctx); err != nil {
		return err
	}
	return database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		if err := tx.Clauses(database.ForUpdate).Take(&setting{}, settingID).Error; err != nil {
			return fmt.Errorf("lock the settings: %w", err)
		}
		return change(tx)
	})
}
