package wallet

import (
	"context"

	"google.golang.org/grpc/codes"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

var errCheckedIn = apierr.New(codes.AlreadyExists, apiv1.Reason_ALREADY_CHECKED_IN,
	"you have already checked in today; come back after midnight in the game's time zone")

// GrantChances implements WheelService.
func (s *Service) GrantChances(ctx context.Context, request *walletv1.GrantChancesRequest) (*walletv1.Entry, error) {
	return give(ctx, s, request, grant)
}

// ReportAction implements WheelService.
func (s *Service) ReportAction(ctx context.Context, request *walletv1.ReportActionRequest) (*walletv1.Entry, error) {
	return give(ctx, s, request, action)
}

// gift is a request to give a player something at a wheel.
type gift interface {
	playerRef
	GetGameId() int64
}

func give[Gift gift](ctx context.Context, s *Service, request Gift, orderOf func(*campaignv1.Game, int64, Gift) order) (*walletv1.Entry, error) {
	game, err := s.readWheel(ctx, request.GetGameId())
	if err != nil {
		return nil, err
	}
	playerID, err := s.findPlayer(ctx, request)
	if err != nil {
		return nil, err
	}
	return s.post(ctx, orderOf(game, playerID, request)).answer()
}

// CheckIn implements WheelService.
func (s *Service) CheckIn(ctx context.Context, request *walletv1.CheckInRequest) (*walletv1.Entry, error) {
	game, err := s.readWheel(ctx, request.GetGameId())
	if err != nil {
		return nil, err
	}
	today, err := dayOf(game, s.deps.Now())
	if err != nil {
		return nil, err
	}
	r := s.post(ctx, checkIn(game, auth.CallerFrom(ctx).ID, today.date))
	if r.err == nil && r.repeat {
		return nil, errCheckedIn
	}
	return r.answer()
}

// Exchange implements WheelService.
func (s *Service) Exchange(ctx context.Context, request *walletv1.ExchangeRequest) (*walletv1.Entry, error) {
	game, err := s.readWheel(ctx, request.GetGameId())
	if err != nil {
		return nil, err
	}
	o := exchange(game, auth.CallerFrom(ctx), request)
	if s.soldOut.refuses(o) {
		return nil, errSoldOut
	}
	r := s.post(ctx, o)
	if r.soldOut {
		s.soldOut.remember(ctx, o)
	}
	return r.answer()
}

// ListOffers implements WheelService.
func (s *Service) ListOffers(ctx context.Context, request *walletv1.ListOffersRequest) (*walletv1.ListOffersResponse, error) {
	game, err := s.readWheel(ctx, request.GetGameId())
	if err != nil {
		return nil, err
	}
	sold, err := s.readSold(ctx, game)
	return &walletv1.ListOffersResponse{Offers: offersOf(game, sold)}, err
}
