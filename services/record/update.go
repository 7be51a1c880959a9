package record

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/types/known/emptypb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/deadletter"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// movesFrom holds the states that a hit may leave for each later one. It never
// goes back, so a move that is late or repeated does nothing.
var movesFrom = map[recordv1.Hit_State][]string{
	recordv1.Hit_CLAIMED:   {recordv1.Hit_WON.String()},
	recordv1.Hit_DELIVERED: {recordv1.Hit_WON.String(), recordv1.Hit_CLAIMED.String()},
	recordv1.Hit_FORFEITED: {recordv1.Hit_WON.String(), recordv1.Hit_CLAIMED.String()},
}

// moveHits takes delivery's events.
func (s *Service) moveHits(ctx context.Context, payloads [][]byte) error {
	events, err := deadletter.Decode[recordv1.HitsMoved](payloads)
	if err != nil {
		return err
	}
	return database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		for _, event := range events {
			from := movesFrom[event.GetState()]
			if from == nil {
				return deadletter.Faultf("a hit cannot be moved to %s", event.GetState())
			}
			err := tx.Model(&hitRow{}).Where("id IN ? AND state IN ?", event.GetHitIds(), from).Update("state", event.GetState().String()).Error
			if err != nil {
				return fmt.Errorf("move hits: %w", err)
			}
		}
		return nil
	})
}

// ForgetPlayer implements HitService.
func (s *Service) ForgetPlayer(ctx context.Context, request *recordv1.ForgetPlayerRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		return tx.Model(&hitRow{}).Where("user_id = ?", request.GetPlayerId()).Updates(map[string]any{"user_name": "", "external_id": ""}).Error
	})
}
