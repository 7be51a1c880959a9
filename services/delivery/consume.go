package delivery

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/deadletter"
	"github.com/flashdraw/flashdraw/pkg/lists"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

// hitsPerBatch is the most that the wallet takes in a call, and record in a move.
const hitsPerBatch = 5000

// consume takes record's events. They say only which hits to look at, so their order does not matter.
func (s *Service) consume(ctx context.Context, payloads [][]byte) error {
	events, err := deadletter.Decode[recordv1.HitsChanged](payloads)
	if err != nil {
		return err
	}
	hitIDs := slices.Concat(lists.Map(events, (*recordv1.HitsChanged).GetHitIds)...)
	// Sorted, a batch is a few runs of neighbouring rows.
	slices.Sort(hitIDs)
	for batch := range slices.Chunk(slices.Compact(hitIDs), hitsPerBatch) {
		if err := s.receive(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) receive(ctx context.Context, hitIDs []string) error {
	hits, err := findHits(s.deps.DB.WithContext(ctx), hitIDs, hitEssentials...)
	if err != nil {
		return err
	}
	if len(hits) < len(hitIDs) {
		return deadletter.Faultf("%d of the hits are not on record", len(hitIDs)-len(hits))
	}
	var tracked, payable []hit
	for _, h := range hits {
		if h.isTracked() {
			tracked = append(tracked, h)
		} else if !h.game.Rehearsal && h.State == won {
			payable = append(payable, h)
		}
	}
	for some := range slices.Chunk(tracked, rowsPerChange) {
		if _, err := s.change(ctx, some, justAdvance); err != nil {
			return err
		}
	}
	return s.payOut(ctx, payable)
}

// payOut delivers points without a row for each. A crash after the credit
// replays the event, and the wallet skips the hits that it has credited.
func (s *Service) payOut(ctx context.Context, hits []hit) error {
	if len(hits) == 0 {
		return nil
	}
	if err := s.credit(ctx, hits); err != nil {
		return err
	}
	owed := effects{events: make([]event, 0, len(hits))}
	for _, h := range hits {
		owed.tell(hitWon, h, h.HitTime)
		owed.move(h, delivered)
	}
	return database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error { return owed.write(tx, s.now()) })
}

func (s *Service) credit(ctx context.Context, hits []hit) error {
	request := &walletv1.CreditHitsRequest{Credits: make([]*walletv1.Credit, len(hits))}
	for i, h := range hits {
		request.Credits[i] = &walletv1.Credit{HitId: h.ID, GameId: h.GameID, PlayerId: h.UserID, Points: h.Points}
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if _, err := s.deps.Wallet.CreditHits(ctx, request); apierr.ReasonOf(err) == apiv1.Reason_INVALID_ARGUMENT {
		return deadletter.Faultf("the wallet refuses a credit: %w", err)
	} else if err != nil {
		return fmt.Errorf("credit points: %w", err)
	}
	return nil
}

// gameOf names the game of an event that is being parked, or 0. Nothing else needs keeping.
func gameOf(_ *gorm.DB, payload []byte) (int64, error) {
	var changed recordv1.HitsChanged
	_ = proto.Unmarshal(payload, &changed) // What cannot be read has no game.
	return changed.GetGameId(), nil
}
