package account

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

// revocationSlack covers clocks that differ, and tokens that were being signed at the moment of revoking.
const revocationSlack = time.Minute

// revocation voids a session's access tokens or, if it names none, a player's below a generation.
// Staff need none, as their sessions are looked up at every call.
type revocation struct {
	ID         int64
	UserID     int64
	SessionID  int64
	Generation int32
	ExpireTime time.Time
}

func (revocation) TableName() string { return "account_revocation" }

// SignOut implements SessionService.
func (s *Service) SignOut(ctx context.Context, _ *accountv1.SignOutRequest) (*accountv1.SignOutResponse, error) {
	caller := auth.CallerFrom(ctx)
	if caller.ID == 0 {
		return nil, errNotAPerson
	}
	return &accountv1.SignOutResponse{}, database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		switch u, err := s.users.lock(tx, caller.ID); {
		case err != nil:
			return err
		case caller.SessionID != 0:
			return s.endSession(tx, u, caller.SessionID)
		case caller.Generation == u.Generation: // Otherwise this is a repeat, which must not void newer tokens.
			return s.signOutEverywhere(tx, u)
		}
		return nil
	})
}

func (s *Service) endSession(tx *gorm.DB, u *user, sessionID int64) error {
	ended := tx.Delete(&session{ID: sessionID})
	if ended.Error != nil || ended.RowsAffected == 0 {
		return ended.Error
	}
	return s.revoke(tx, u, revocation{SessionID: sessionID})
}

// signOutEverywhere moves a user, whose row is locked, on to their next generation.
func (s *Service) signOutEverywhere(tx *gorm.DB, u *user) error {
	u.Generation++
	if err := setColumns(tx, u.ID, map[string]any{"generation": u.Generation}); err != nil {
		return fmt.Errorf("void access tokens: %w", err)
	}
	if err := tx.Where("user_id = ?", u.ID).Delete(&session{}).Error; err != nil {
		return fmt.Errorf("end sessions: %w", err)
	}
	return s.revoke(tx, u, revocation{Generation: u.Generation})
}

func (s *Service) revoke(tx *gorm.DB, u *user, r revocation) error {
	if !u.isPlayer() {
		return nil
	}
	r.UserID, r.ExpireTime = u.ID, s.now().Add(s.deps.AccessTokenTTL+revocationSlack)
	return tx.Create(&r).Error
}
