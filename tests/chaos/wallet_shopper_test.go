//go:build chaos

package chaos

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const (
	checkInPoints             = 300
	offerPoints, offerChances = 100, 2
	scarceStock               = 60
)

// shopper makes one call at a time, and repeats it until it has an answer. So they
// know exactly what they should have, and which answer each spin must get.
type shopper struct {
	id            int64
	client, staff rig.Client
	wheel         *campaignv1.Game
	random        *rand.Rand

	points, chances        int
	calls, wins, exchanges int
}

func (tr *trial) newShopper(wheel *campaignv1.Game, player *rig.Player) *shopper {
	return &shopper{
		id: player.GetId(), client: tr.admin.As(player.GetAccessToken()), staff: tr.admin, wheel: wheel,
		random: rand.New(rand.NewPCG(tr.random.Uint64(), 0)),
	}
}

func (s *shopper) step(ctx context.Context) error {
	s.calls++
	moves := []func(context.Context, string) error{s.grant, s.adjust, s.exchange, s.exchange, s.spin, s.spin, s.spin, s.spin, s.spin}
	return moves[s.random.IntN(len(moves))](ctx, fmt.Sprintf("%d-%d", s.id, s.calls))
}

func (s *shopper) checkIn(ctx context.Context) error {
	s.points += checkInPoints
	_, err := insist[walletv1.Entry](ctx, s.client, s.path(":checkIn"), &walletv1.CheckInRequest{})
	if reasonOf(err) == apiv1.Reason_ALREADY_CHECKED_IN {
		return nil // By a try whose answer was lost.
	}
	return err
}

func (s *shopper) grant(ctx context.Context, id string) error {
	s.chances++
	_, err := insist[walletv1.Entry](ctx, s.staff, s.path("/chances:grant"), &walletv1.GrantChancesRequest{PlayerId: s.id, Count: 1, RequestId: id})
	return err
}

func (s *shopper) adjust(ctx context.Context, id string) error {
	s.points += 10
	_, err := insist[walletv1.Entry](ctx, s.staff, "/v1/points:adjust", &walletv1.AdjustPointsRequest{PlayerId: s.id, Delta: 10, RequestId: id})
	return err
}

func (s *shopper) exchange(ctx context.Context, id string) error {
	_, err := insist[walletv1.Entry](ctx, s.client, s.exchangePath(s.random.IntN(2)), &walletv1.ExchangeRequest{RequestId: id})
	if reason := reasonOf(err); reason == apiv1.Reason_NOT_ENOUGH_POINTS || reason == apiv1.Reason_OFFER_SOLD_OUT {
		return nil
	}
	s.points, s.chances, s.exchanges = s.points-offerPoints, s.chances+offerChances, s.exchanges+1
	if err == nil && s.points < 0 {
		return fmt.Errorf("exchange %s spent points that were never won", id)
	}
	return err
}

func (s *shopper) spin(ctx context.Context, id string) error {
	answer, err := insist[drawv1.DrawResponse](ctx, s.client, s.path("/draws"), &drawv1.DrawRequest{RequestId: id})
	if err != nil {
		return err
	}
	spent := answer.GetOutcome() == drawv1.Outcome_WON || answer.GetOutcome() == drawv1.Outcome_LOST
	if spent != (s.chances > 0) || int(answer.GetDrawsLeft()) != max(0, s.chances-1) {
		return fmt.Errorf("with %d chances, spin %s got %v", s.chances, id, answer)
	}
	s.chances = int(answer.GetDrawsLeft())
	if hit := answer.GetHit(); hit != nil {
		s.points, s.wins = s.points+int(hit.GetPoints()), s.wins+1
	}
	return nil
}

func (s *shopper) page(ctx context.Context) (*walletv1.WheelPage, error) {
	return rig.Get[walletv1.WheelPage](ctx, s.client, "%s", s.path("/wheel"))
}

func (s *shopper) path(suffix string) string {
	return fmt.Sprint("/v1/games/", s.wheel.GetId(), suffix)
}

func (s *shopper) exchangePath(offer int) string {
	return s.path(fmt.Sprintf("/offers/%d:exchange", s.wheel.GetWheel().GetOffers()[offer].GetId()))
}

// insist posts a request until its result is known.
func insist[R any, P interface {
	*R
	proto.Message
}](ctx context.Context, client rig.Client, path string, request proto.Message) (*R, error) {
	for ; ; time.Sleep(pollInterval) {
		answer, err := rig.Call[R, P](ctx, client, http.MethodPost, path, request)
		if !isUnknown(err) || ctx.Err() != nil {
			return answer, err
		}
	}
}

// isUnknown is true for the failures that a client is told to retry. A 500 is not among them.
func isUnknown(err error) bool {
	refusal, answered := errors.AsType[*rig.Error](err)
	return err != nil && (!answered || refusal.Status == http.StatusTooManyRequests || refusal.Status > http.StatusInternalServerError)
}

func reasonOf(err error) apiv1.Reason {
	if refusal, refused := errors.AsType[*rig.Error](err); refused {
		return refusal.Reason
	}
	return apiv1.Reason_REASON_UNSPECIFIED
}
