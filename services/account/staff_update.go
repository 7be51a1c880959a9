package account

import (
	"cmp"
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// UpdateStaff implements StaffService.
func (s *Service) UpdateStaff(ctx context.Context, request *accountv1.UpdateStaffRequest) (updated *accountv1.Staff, err error) {
	if err := checkStaffUpdate(request); err != nil {
		return nil, err
	}
	var passwordHash string
	if request.Password != nil {
		if passwordHash, err = s.passwords.hash(ctx, request.GetPassword()); err != nil {
			return nil, err
		}
	}
	// In turn, or two admins could each disable the other.
	err = s.inTurn(ctx, func(tx *gorm.DB) error {
		before, err := s.users.first(staff(tx).Clauses(database.ForUpdate).Where("id = ?", request.GetId()))
		if before == nil {
			return cmp.Or(err, apierr.NotFound("member of staff", request.GetId()))
		}
		after := changedStaff(*before, request, passwordHash)
		updated = after.staff()
		return s.saveStaff(tx, before, after)
	})
	return updated, err
}

func checkStaffUpdate(request *accountv1.UpdateStaffRequest) error {
	var mistakes apierr.Fields
	checkText(mistakes.Add, nameField, request.GetName(), maxNameRunes)
	if request.Role != nil {
		checkRole(mistakes.Add, request.GetRole(), staffRoles)
	}
	if request.Password != nil {
		checkPassword(mistakes.Add, "password", request.GetPassword())
	}
	return mistakes.Err()
}

func changedStaff(member user, request *accountv1.UpdateStaffRequest, passwordHash string) *user {
	member.Name, member.PasswordHash = valueOr(request.Name, member.Name), cmp.Or(passwordHash, member.PasswordHash)
	member.Role = valueOr(request.Role, roleNamed(member.Role)).String()
	if request.GetDisabled() {
		member.State = disabled
	} else if request.Disabled != nil {
		member.State = active
	}
	return &member
}

func (s *Service) saveStaff(tx *gorm.DB, before, after *user) error {
	if before.isActiveAdmin() && !after.isActiveAdmin() {
		if admins, err := countAdmins(tx); admins <= 1 {
			return cmp.Or(err, errLastAdmin)
		}
	}
	err := setColumns(tx, after.ID, map[string]any{"name": after.Name, "role": after.Role, "state": after.State, "password_hash": after.PasswordHash})
	if err != nil {
		return fmt.Errorf("store the member of staff: %w", err)
	}
	if after.State != active || after.PasswordHash != before.PasswordHash {
		return s.signOutEverywhere(tx, after)
	}
	return nil
}

func (u *user) isActiveAdmin() bool {
	return roleNamed(u.Role) == apiv1.Role_ADMIN && u.State == active
}
