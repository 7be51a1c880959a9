package account

import (
	"cmp"
	"context"
	"encoding/base64"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/audit"
	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const setUpLifetime = 30 * time.Minute

// setUpBox seals a link's expiry. Any instance can check that, and it is spent once there is an admin.
func (s *Service) setUpBox() secret.Box { return s.deps.Secret.Box("set-up link") }

func (s *Service) offerSetUp(ctx context.Context) error {
	// Read now, so that from here on a made-up key costs no query.
	if _, err := s.stamps.get(ctx); err != nil {
		return err
	}
	if admins, err := countAdmins(s.deps.DB.WithContext(ctx)); err != nil || admins > 0 {
		return err
	}
	expiry := s.now().Add(setUpLifetime).Format(time.RFC3339)
	s.deps.OfferSetUp(base64.RawURLEncoding.EncodeToString(s.setUpBox().Seal([]byte(expiry))), setUpLifetime)
	return nil
}

func (s *Service) isSetUpToken(token string) bool {
	// Each step hands the next nothing when it fails, which ends in the zero time.
	sealed, _ := base64.RawURLEncoding.DecodeString(token)
	text, _ := s.setUpBox().Open(sealed)
	expiry, _ := time.Parse(time.RFC3339, string(text))
	return s.now().Before(expiry)
}

// SetUp implements SessionService.
func (s *Service) SetUp(ctx context.Context, request *accountv1.SetUpRequest) (*accountv1.Session, error) {
	if !s.isSetUpToken(request.GetToken()) {
		return nil, errWrongLink
	}
	admin, err := s.draftStaff(ctx, &accountv1.CreateStaffRequest{
		Email: request.GetEmail(), Name: request.GetName(), Role: apiv1.Role_ADMIN, Password: request.GetPassword(),
	})
	if err != nil {
		return nil, err
	}
	err = s.inTurn(ctx, func(tx *gorm.DB) error {
		if admins, err := countAdmins(tx); err != nil || admins > 0 {
			return cmp.Or(err, apierr.WrongState("there is an admin already, so the link is spent; sign in, or run `flashdraw admin create`"))
		}
		if err := s.addStaff(tx, admin); err != nil {
			return err
		}
		return audit.Add(tx, auth.Caller{Role: apiv1.Role_ADMIN, ID: admin.ID, Name: admin.StaffEmail}, "SetUp", admin.ID, s.now())
	})
	if err != nil {
		return nil, err
	}
	return s.signInAs(ctx, func(tx *gorm.DB) (*user, error) { return s.users.lock(tx, admin.ID) })
}

// CreateAdmin is the way in for whoever holds the database. If the address is a member of
// staff's already, they keep their role, get the password, and are enabled. It needs no secret.
func CreateAdmin(ctx context.Context, db *gorm.DB, email, password string) (member *accountv1.Staff, created bool, err error) {
	s := &Service{deps: Deps{DB: db, Now: time.Now}, passwords: newHasher()}
	draft, err := s.draftStaff(ctx, &accountv1.CreateStaffRequest{Email: email, Role: apiv1.Role_ADMIN, Password: password})
	if err != nil {
		return nil, false, err
	}
	err = database.Write(ctx, db, func(tx *gorm.DB) error {
		before, err := s.users.first(tx.Clauses(database.ForUpdate).Where("staff_email = ?", draft.StaffEmail))
		if err != nil {
			return err
		}
		after, method := draft, "CreateStaff"
		if created = before == nil; created {
			err = s.addStaff(tx, after)
		} else {
			after, method = changedStaff(*before, &accountv1.UpdateStaffRequest{Disabled: new(false)}, draft.PasswordHash), "UpdateStaff"
			err = s.saveStaff(tx, before, after)
		}
		if member = after.staff(); err != nil {
			return err
		}
		return audit.Add(tx, auth.Caller{Role: apiv1.Role_ADMIN, Name: "flashdraw admin create"}, method, after.ID, s.now())
	})
	return member, created, err
}
