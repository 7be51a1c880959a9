package wallet

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

const (
	maxCredits     = 5000
	chancesPerPage = 5000
)

// CreditHits implements BooksService. The call is a batch already, so it skips
// the queue, and a backlog of credits does not stand in front of players' calls.
func (s *Service) CreditHits(ctx context.Context, request *walletv1.CreditHitsRequest) (*emptypb.Empty, error) {
	if len(request.GetCredits()) > maxCredits {
		return nil, apierr.Invalid("credits", "must be at most %d", maxCredits)
	}
	orders := make([]order, len(request.GetCredits()))
	for i, c := range request.GetCredits() {
		if c.GetHitId() == "" || c.GetPlayerId() <= 0 || c.GetPoints() < 0 {
			return nil, apierr.Invalid(fmt.Sprintf("credits[%d]", i), "needs a hit, a player, and points that are not negative")
		}
		orders[i] = credit(c)
	}
	_, receipts, err := s.commit(ctx, orders)
	if err != nil {
		return nil, err
	}
	for i, r := range receipts {
		if r.err != nil {
			return nil, fmt.Errorf("credit hit %s: %w", orders[i].Subject, r.err)
		}
	}
	return &emptypb.Empty{}, nil
}

// ListChances implements BooksService.
func (s *Service) ListChances(ctx context.Context, request *walletv1.ListChancesRequest) (*walletv1.ListChancesResponse, error) {
	var rows []chancesRow
	query := s.deps.DB.WithContext(ctx).Where("game_id = ? AND user_id > ?", request.GetGameId(), request.GetAfterPlayerId())
	if err := query.Order("user_id").Limit(chancesPerPage).Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the granted chances: %w", err)
	}
	response := &walletv1.ListChancesResponse{Totals: make(map[int64]int64, len(rows))}
	for _, row := range rows {
		response.Totals[row.UserID] = row.Granted
	}
	if len(rows) == chancesPerPage {
		response.NextAfterPlayerId = rows[chancesPerPage-1].UserID
	}
	return response, nil
}
