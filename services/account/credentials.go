package account

import (
	"cmp"
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/auth"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

// Identify implements CredentialService.
func (s *Service) Identify(ctx context.Context, request *accountv1.IdentifyRequest) (*accountv1.IdentifyResponse, error) {
	if key := request.GetApiKey(); len(key) > 0 {
		return s.identifyKey(ctx, string(key))
	}
	u, err := s.users.first(s.inSession(s.deps.DB.WithContext(ctx)).Select("card_user.*").Where("account_session.id = ?", request.GetSessionId()))
	if u == nil {
		return nil, cmp.Or(err, auth.ErrSignedOut)
	}
	return &accountv1.IdentifyResponse{Role: roleNamed(u.Role), Name: u.StaffEmail, StaffId: u.ID}, nil
}

func (s *Service) identifyKey(ctx context.Context, text string) (*accountv1.IdentifyResponse, error) {
	if stamps, err := s.stamps.get(ctx); err != nil || !stamps.minted(auth.KeyPrefix, text) {
		return nil, cmp.Or(err, auth.ErrBadCredential)
	}
	key, err := s.keyChecks.Ask(ctx, digest(text))
	if key == nil {
		return nil, cmp.Or(err, errRevokedKey)
	}
	return &accountv1.IdentifyResponse{Role: roleNamed(key.Role), Name: key.Name, ApiKeyId: key.ID}, nil
}

// ListRevocations implements CredentialService.
func (s *Service) ListRevocations(ctx context.Context, request *accountv1.ListRevocationsRequest) (*accountv1.ListRevocationsResponse, error) {
	current := s.deps.DB.WithContext(ctx).Model(&revocation{}).Where("expire_time > ?", s.now()).Session(&gorm.Session{})
	// Not the highest id, since rows may commit out of order.
	var version struct{ Total, IDSum int64 }
	if err := current.Select("COUNT(*) AS total, COALESCE(SUM(id), 0) AS id_sum").Find(&version).Error; err != nil {
		return nil, fmt.Errorf("count revocations: %w", err)
	}
	list := &accountv1.ListRevocationsResponse{Version: fmt.Sprint(version), Generations: map[int64]int32{}}
	if list.GetVersion() == request.GetVersion() {
		return list, nil
	}
	var rows []revocation
	if err := current.Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read revocations: %w", err)
	}
	for _, r := range rows {
		if r.SessionID != 0 {
			list.SessionIds = append(list.SessionIds, r.SessionID)
		} else {
			list.Generations[r.UserID] = max(list.Generations[r.UserID], r.Generation)
		}
	}
	return list, nil
}
