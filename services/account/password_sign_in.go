package account

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

// SignIn implements SessionService.
func (s *Service) SignIn(ctx context.Context, request *accountv1.SignInRequest) (*accountv1.Session, error) {
	to, err := readContact(request)
	if err != nil {
		return nil, err
	}
	if request.GetCode() != "" {
		return s.signInByCode(ctx, to, request.GetCode(), "", asOwner)
	}
	owner := s.users.whereOwns(s.deps.DB.WithContext(ctx), to.field, to.value)
	return s.signInByPassword(ctx, "player "+to.value, owner, request.GetPassword(), "")
}

// SignInStaff implements SessionService.
func (s *Service) SignInStaff(ctx context.Context, request *accountv1.SignInStaffRequest) (*accountv1.Session, error) {
	var mistakes apierr.Fields
	email := readStaffEmail(mistakes.Add, request.GetEmail())
	if err := mistakes.Err(); err != nil {
		return nil, err
	}
	return s.signInByPassword(ctx, "staff "+email, s.deps.DB.WithContext(ctx).Where("staff_email = ?", email), request.GetPassword(), "")
}

// ChangePassword implements SessionService.
func (s *Service) ChangePassword(ctx context.Context, request *accountv1.ChangePasswordRequest) (*accountv1.Session, error) {
	id := auth.CallerFrom(ctx).ID
	if id == 0 {
		return nil, errNotAPerson
	}
	var mistakes apierr.Fields
	checkPassword(mistakes.Add, "newPassword", request.GetNewPassword())
	if err := mistakes.Err(); err != nil {
		return nil, err
	}
	owner := s.deps.DB.WithContext(ctx).Where("id = ?", id)
	started, err := s.signInByPassword(ctx, fmt.Sprint("user ", id), owner, request.GetOldPassword(), request.GetNewPassword())
	if errors.Is(err, errWrongPassword) {
		return nil, apierr.Invalid("oldPassword", "is not the present password") // A 401 would tell a page that the session has ended.
	}
	return started, err
}

// signInByPassword starts a session for the user whom a query finds, and gives them the new password unless that is empty.
// Attempts are counted under the name that was typed, so that limits behave alike whether or not it has an account.
func (s *Service) signInByPassword(ctx context.Context, typed string, owner *gorm.DB, password, newPassword string) (*accountv1.Session, error) {
	var checked *user
	err := s.throttle.guess(ctx, passwordLimits(typed, callerNetwork(ctx)), func() (err error) {
		if checked, err = s.users.first(owner); err != nil {
			return err
		}
		if right, err := s.passwords.matches(ctx, password, valueOf(checked).PasswordHash); !right {
			return cmp.Or(err, errWrongPassword)
		}
		return nil
	})
	var newHash string
	if err == nil && newPassword != "" {
		newHash, err = s.passwords.hash(ctx, newPassword)
	}
	if err != nil {
		return nil, err
	}
	return s.signInAs(ctx, func(tx *gorm.DB) (*user, error) {
		switch u, err := s.users.lock(tx, checked.ID); {
		case err != nil:
			return nil, err
		case u.PasswordHash != checked.PasswordHash: // It was reset while the old one was being checked.
			return nil, errWrongPassword
		case newHash != "":
			return u, s.replacePassword(tx, u, newHash)
		default:
			return u, nil
		}
	})
}

func (s *Service) replacePassword(tx *gorm.DB, u *user, hash string) error {
	if err := setColumns(tx, u.ID, map[string]any{"password_hash": hash}); err != nil {
		return fmt.Errorf("store the password: %w", err)
	}
	return s.signOutEverywhere(tx, u)
}
