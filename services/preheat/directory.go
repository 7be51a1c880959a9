package preheat

import (
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
)

const pageTimeout = 10 * time.Second

// SyncDirectory implements PreheatService.
func (s *Service) SyncDirectory(ctx context.Context, _ *preheatv1.SyncDirectoryRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, s.mendDirectory(ctx)
}

// mendDirectory lists every published game again, if Redis may have forgotten any.
func (s *Service) mendDirectory(ctx context.Context) error {
	s.filling.Lock()
	defer s.filling.Unlock()
	if _, _, err := s.deps.Store.LookUp(ctx); !errors.Is(err, gamestore.ErrStale) {
		return err
	}
	return s.deps.Store.FillDirectory(ctx, func() error { return s.list(ctx, &campaignv1.ListBriefsRequest{}) })
}

// list copies the games that match a request into the directory, and those that are not over onto the agenda.
func (s *Service) list(ctx context.Context, request *campaignv1.ListBriefsRequest) error {
	for {
		pageCtx, cancel := context.WithTimeout(ctx, pageTimeout)
		page, err := s.deps.Plans.ListBriefs(pageCtx, request)
		cancel()
		if err != nil {
			return fmt.Errorf("list the published games: %w", err)
		}
		if len(page.GetBriefs()) == 0 {
			return nil
		}
		listings := make([]*drawv1.Listing, len(page.GetBriefs()))
		for i, brief := range page.GetBriefs() {
			listings[i], request.AfterGameId = s.listingOf(brief), brief.GetGameId()
			if phaseAt(listings[i], s.deps.Now().UnixMilli()) != over || s.agenda.has(brief.GetGameId()) {
				s.agenda.note(listings[i])
			}
		}
		if err := s.deps.Store.List(ctx, listings...); err != nil {
			return fmt.Errorf("write the directory: %w", err)
		}
	}
}
