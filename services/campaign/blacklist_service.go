package campaign

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/paging"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// ListBlacklist lists a game's blacklist, by rising player id.
func (s *Service) ListBlacklist(ctx context.Context, request *campaignv1.ListBlacklistRequest) (*campaignv1.ListBlacklistResponse, error) {
	page, err := paging.Read[int64](request)
	if err != nil {
		return nil, err
	}
	db := s.db.WithContext(ctx)
	if _, err := take[gameRow](db.Select("id"), "game", request.GetGameId()); err != nil {
		return nil, err
	}
	players, err := readBlacklistPage(db, request.GetGameId(), page)
	if err != nil {
		return nil, err
	}
	players, next, err := paging.Cut(page, players, (*campaignv1.BlacklistedPlayer).GetPlayerId)
	return &campaignv1.ListBlacklistResponse{Players: players, NextPageToken: next}, err
}

// AddToBlacklist lists all of the players, or none.
func (s *Service) AddToBlacklist(ctx context.Context, request *campaignv1.AddToBlacklistRequest) (*campaignv1.Game, error) {
	return s.changeBlacklist(ctx, request.GetGameId(), request.GetPlayers(), func(tx *gorm.DB, playerIDs []int64, now time.Time) error {
		return addToBlacklist(tx, request.GetGameId(), playerIDs, request.GetReason(), now)
	})
}

// RemoveFromBlacklist takes players off the list, whether or not they are on it.
func (s *Service) RemoveFromBlacklist(ctx context.Context, request *campaignv1.RemoveFromBlacklistRequest) (*campaignv1.Game, error) {
	return s.changeBlacklist(ctx, request.GetGameId(), request.GetPlayers(), func(tx *gorm.DB, playerIDs []int64, _ time.Time) error {
		return removeFromBlacklist(tx, request.GetGameId(), playerIDs)
	})
}

func (s *Service) changeBlacklist(
	ctx context.Context, gameID int64, players []*campaignv1.PlayerRef, save func(tx *gorm.DB, playerIDs []int64, now time.Time) error,
) (*campaignv1.Game, error) {
	return s.change(ctx, gameID, func(tx *gorm.DB, g *game, now time.Time) error {
		if err := g.expectNotEnded(now); err != nil {
			return err
		}
		playerIDs, err := findPlayers(tx, players)
		if err != nil {
			return err
		}
		return save(tx, playerIDs, now)
	})
}
