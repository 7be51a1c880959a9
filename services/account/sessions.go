package account

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

const (
	refreshPrefix = "fdr_"
	// sessionIdleLimit is how long a session lasts without a refresh.
	sessionIdleLimit = 14 * 24 * time.Hour
)

var errNotAPerson = apierr.WrongState("an API key has no session or password")

// session is one sign-in on one device. Its refresh token does not change with
// use, so neither a lost answer nor two tabs at once can sign a host out.
type session struct {
	ID          int64
	UserID      int64
	RefreshHash []byte
	ExpireTime  time.Time
}

func (session) TableName() string { return "account_session" }

// signInAs starts a session for the user whom choose locks or adds, in the same transaction.
func (s *Service) signInAs(ctx context.Context, choose func(tx *gorm.DB) (*user, error)) (started *accountv1.Session, err error) {
	stamps, err := s.stamps.get(ctx)
	if err != nil {
		return nil, err
	}
	err = database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		u, err := choose(tx)
		if err == nil {
			started, err = s.startSession(tx, u, stamps)
		}
		return err
	})
	return started, err
}

func (s *Service) startSession(tx *gorm.DB, u *user, stamps stampKey) (*accountv1.Session, error) {
	if u.State != active {
		return nil, errDisabled
	}
	refreshToken := stamps.mint(refreshPrefix)
	row := session{UserID: u.ID, RefreshHash: digest(refreshToken), ExpireTime: s.now().Add(sessionIdleLimit)}
	if err := tx.Create(&row).Error; err != nil {
		return nil, fmt.Errorf("start a session: %w", err)
	}
	return s.sessionAnswer(u, row.ID, refreshToken), nil
}

func (s *Service) sessionAnswer(u *user, sessionID int64, refreshToken string) *accountv1.Session {
	expiry := s.now().Add(s.deps.AccessTokenTTL)
	return &accountv1.Session{
		AccessToken: s.tokens.Sign(u.caller(sessionID), expiry), ExpireTime: timestamppb.New(expiry), RefreshToken: refreshToken, Me: u.me(),
	}
}

// RefreshSession implements SessionService.
func (s *Service) RefreshSession(ctx context.Context, request *accountv1.RefreshSessionRequest) (*accountv1.Session, error) {
	token, db := request.GetRefreshToken(), s.deps.DB.WithContext(ctx)
	if stamps, err := s.stamps.get(ctx); err != nil || !stamps.minted(refreshPrefix, token) {
		return nil, cmp.Or(err, auth.ErrSignedOut)
	}
	// One statement, so that it cannot see the session before a sign-out and the generation after it.
	var found struct {
		User      user `gorm:"embedded"`
		SessionID int64
	}
	err := s.inSession(db).Select("card_user.*, account_session.id AS session_id").Where("refresh_hash = ?", digest(token)).Find(&found).Error
	if err != nil || found.SessionID == 0 {
		return nil, cmp.Or(err, auth.ErrSignedOut)
	}
	err = database.Write(ctx, db, func(tx *gorm.DB) error {
		return tx.Model(&session{ID: found.SessionID}).Update("expire_time", s.now().Add(sessionIdleLimit)).Error
	})
	if err := cmp.Or(err, s.users.open([]*user{&found.User})); err != nil {
		return nil, fmt.Errorf("refresh the session: %w", err)
	}
	return s.sessionAnswer(&found.User, found.SessionID, token), nil
}

// inSession joins the sessions that still hold with their users.
func (s *Service) inSession(db *gorm.DB) *gorm.DB {
	return db.Table("card_user").Joins("JOIN account_session ON account_session.user_id = card_user.id").
		Where("state = ? AND expire_time > ?", active, s.now())
}

// GetMe implements SessionService.
func (s *Service) GetMe(ctx context.Context, _ *accountv1.GetMeRequest) (*accountv1.Me, error) {
	caller := auth.CallerFrom(ctx)
	if caller.ID == 0 {
		return &accountv1.Me{Role: caller.Role, Name: caller.Name}, nil
	}
	u, err := s.users.first(s.deps.DB.WithContext(ctx).Where("id = ?", caller.ID))
	if u == nil {
		return nil, cmp.Or(err, auth.ErrSignedOut)
	}
	return u.me(), nil
}
