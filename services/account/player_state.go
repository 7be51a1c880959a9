package account

import (
	"context"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

// DisablePlayer implements PlayerService.
func (s *Service) DisablePlayer(ctx context.Context, request *accountv1.DisablePlayerRequest) (*accountv1.Player, error) {
	return s.movePlayer(ctx, request, disabled, s.signOutEverywhere)
}

// EnablePlayer implements PlayerService.
func (s *Service) EnablePlayer(ctx context.Context, request *accountv1.EnablePlayerRequest) (*accountv1.Player, error) {
	return s.movePlayer(ctx, request, active)
}

// ErasePlayer implements PlayerService.
func (s *Service) ErasePlayer(ctx context.Context, request *accountv1.ErasePlayerRequest) (*accountv1.Player, error) {
	return s.movePlayer(ctx, request, erased, s.signOutEverywhere, s.wipe)
}

// movePlayer puts a player in a state and takes the steps that go with it, unless they are in it already.
func (s *Service) movePlayer(ctx context.Context, ref playerRef, state string, steps ...func(*gorm.DB, *user) error) (player *accountv1.Player, err error) {
	err = database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		u, err := s.findPlayer(tx.Clauses(database.ForUpdate), ref)
		switch {
		case err != nil:
			return err
		case u.State == state:
			player = u.player()
			return nil
		case u.State == erased:
			return errErased(u)
		}
		for _, step := range steps {
			if err := step(tx, u); err != nil {
				return err
			}
		}
		u.State = state
		player = u.player()
		return setColumns(tx, u.ID, map[string]any{"state": state})
	})
	return player, err
}

func errErased(u *user) error {
	return apierr.WrongState("player %d has been erased, which cannot be undone", u.ID)
}
