package campaign

import (
	"context"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/lists"
	"github.com/flashdraw/flashdraw/pkg/paging"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// CreateGame creates a draft.
func (s *Service) CreateGame(ctx context.Context, request *campaignv1.CreateGameRequest) (*campaignv1.Game, error) {
	return write(ctx, s.db, func(tx *gorm.DB) (*campaignv1.Game, error) {
		if err := checkBanner(tx, request.GetGame()); err != nil {
			return nil, err
		}
		products, err := lockProducts(tx, request.GetGame().GetPrizes())
		if err != nil {
			return nil, err
		}
		now := s.now()
		draft, err := newDraft(request.GetGame(), products, now)
		if err != nil {
			return nil, err
		}
		err = saveGame(tx, nil, draft, now)
		return draft.shownAt(now), err
	})
}

// GetGame returns a game. To all but staff, a draft does not exist.
func (s *Service) GetGame(ctx context.Context, request *campaignv1.GetGameRequest) (*campaignv1.Game, error) {
	g, err := snapshot(ctx, s.db, func(tx *gorm.DB) (*game, error) {
		if isStaff(ctx) {
			return readGame(tx, tx, request.GetId())
		}
		return readGame(tx, publishedGames(tx), request.GetId())
	})
	if err != nil {
		return nil, err
	}
	return g.shownAt(s.now()), nil
}

// ListGames lists the games that the caller may see, newest first.
func (s *Service) ListGames(ctx context.Context, request *campaignv1.ListGamesRequest) (*campaignv1.ListGamesResponse, error) {
	now := s.now()
	return snapshot(ctx, s.db, func(tx *gorm.DB) (*campaignv1.ListGamesResponse, error) {
		query := matchingGames(tx, request, now)
		if !isStaff(ctx) {
			query = publishedGames(query).Where("listed AND NOT archived")
		}
		rows, next, err := paging.NewestFirst(query, request, gameRow.id)
		if err != nil {
			return nil, err
		}
		games, err := readParts(tx, rows)
		shown := lists.Map(games, func(g *game) *campaignv1.Game { return g.shownAt(now) })
		return &campaignv1.ListGamesResponse{Games: shown, NextPageToken: next}, err
	})
}

func isStaff(ctx context.Context) bool {
	return auth.CallerFrom(ctx).Has(apiv1.Role_OPERATOR)
}
