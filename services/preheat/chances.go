package preheat

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

// SetChances implements PreheatService. The totals are in MySQL already, so any
// epoch that is numbered from now on loads them. Only the last one can lack them.
func (s *Service) SetChances(ctx context.Context, request *preheatv1.SetChancesRequest) (*emptypb.Empty, error) {
	gameID := request.GetGameId()
	last, err := s.epochs.last(ctx, gameID)
	if err != nil || last.Epoch == 0 || last.Closed {
		return &emptypb.Empty{}, err
	}
	err = s.deps.Store.RaiseChances(ctx, gamestore.Epoch{GameID: gameID, Number: last.Epoch}, request.GetTotals())
	if !errors.Is(err, gamestore.ErrStale) {
		return &emptypb.Empty{}, err
	}
	// Either that epoch has yet to read the totals, or this Redis has lost it and a new one will.
	return s.SyncGame(ctx, &preheatv1.SyncGameRequest{GameId: gameID})
}

// openWheel gives a wheel's new epoch its stock and its players' chances.
func (s *Service) openWheel(ctx context.Context, epoch gamestore.Epoch, replay *gamestore.Replay) error {
	if err := replay.OpenWheel(ctx); err != nil {
		return fmt.Errorf("write the wheel's stock: %w", err)
	}
	for request := (&walletv1.ListChancesRequest{GameId: epoch.GameID}); ; {
		pageCtx, cancel := context.WithTimeout(ctx, pageTimeout)
		page, err := s.deps.Books.ListChances(pageCtx, request)
		cancel()
		if err == nil {
			err = s.deps.Store.RaiseChances(ctx, epoch, page.GetTotals())
		}
		if err != nil {
			return fmt.Errorf("load the granted chances: %w", err)
		}
		if request.AfterPlayerId = page.GetNextAfterPlayerId(); request.GetAfterPlayerId() == 0 {
			return nil
		}
	}
}
