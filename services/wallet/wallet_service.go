package wallet

import (
	"context"
	"fmt"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/lists"
	"github.com/flashdraw/flashdraw/pkg/paging"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

// GetMyWallet implements WalletService.
func (s *Service) GetMyWallet(ctx context.Context, _ *walletv1.GetMyWalletRequest) (*walletv1.Wallet, error) {
	return s.readWallet(ctx, auth.CallerFrom(ctx).ID)
}

// GetWallet implements WalletService.
func (s *Service) GetWallet(ctx context.Context, request *walletv1.GetWalletRequest) (*walletv1.Wallet, error) {
	playerID, err := s.findPlayer(ctx, request)
	if err != nil {
		return nil, err
	}
	return s.readWallet(ctx, playerID)
}

// ListMyEntries implements WalletService.
func (s *Service) ListMyEntries(ctx context.Context, request *walletv1.ListMyEntriesRequest) (*walletv1.ListEntriesResponse, error) {
	return s.listEntries(ctx, auth.CallerFrom(ctx).ID, request)
}

// ListEntries implements WalletService.
func (s *Service) ListEntries(ctx context.Context, request *walletv1.ListEntriesRequest) (*walletv1.ListEntriesResponse, error) {
	playerID, err := s.findPlayer(ctx, request)
	if err != nil {
		return nil, err
	}
	return s.listEntries(ctx, playerID, request)
}

// AdjustPoints implements WalletService.
func (s *Service) AdjustPoints(ctx context.Context, request *walletv1.AdjustPointsRequest) (*walletv1.Entry, error) {
	playerID, err := s.findPlayer(ctx, request)
	if err != nil {
		return nil, err
	}
	return s.post(ctx, adjustment(playerID, request)).answer()
}

// readWallet finds no points for a player who has no row yet.
func (s *Service) readWallet(ctx context.Context, playerID int64) (*walletv1.Wallet, error) {
	var row walletRow
	if err := s.deps.DB.WithContext(ctx).Where("user_id = ?", playerID).Find(&row).Error; err != nil {
		return nil, fmt.Errorf("read the wallet: %w", err)
	}
	return &walletv1.Wallet{Points: &row.Points}, nil
}

func (s *Service) listEntries(ctx context.Context, playerID int64, request paging.Request) (*walletv1.ListEntriesResponse, error) {
	page, err := paging.Read[int64](request)
	if err != nil {
		return nil, err
	}
	query := s.deps.DB.WithContext(ctx).Where("user_id = ?", playerID)
	if page.After != nil {
		query = query.Where("number < ?", *page.After)
	}
	var entries []entry
	if err := query.Order("number DESC").Limit(page.Limit()).Find(&entries).Error; err != nil {
		return nil, fmt.Errorf("read the ledger: %w", err)
	}
	response := new(walletv1.ListEntriesResponse)
	entries, response.NextPageToken, err = paging.Cut(page, entries, func(e entry) int64 { return e.Number })
	response.Entries = lists.Map(entries, entry.proto)
	return response, err
}
