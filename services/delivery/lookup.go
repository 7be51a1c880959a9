package delivery

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/grpc/codes"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/hitid"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
)

// recordedWithin is how long after its game's end a hit may still be on its way.
const recordedWithin = 10 * time.Minute

var errNotRecordedYet = apierr.New(codes.Unavailable, apiv1.Reason_UNAVAILABLE, "this win is not on record yet; retry in a second")

// get returns a hit's delivery as the caller may see it.
func (s *Service) get(ctx context.Context, hitID string) (*deliveryv1.Delivery, error) {
	h, err := s.findHit(ctx, hitID)
	if err != nil {
		return nil, err
	}
	if !h.isTracked() {
		return &deliveryv1.Delivery{Hit: h.proto(h.State), Kind: h.prize.ProductKind.proto(), ProductCode: h.prize.ProductCode}, nil
	}
	d := &delivery{hit: h}
	if err := s.deps.DB.WithContext(ctx).Where("hit_id = ?", hitID).Find(d).Error; err != nil {
		return nil, fmt.Errorf("read a delivery: %w", err)
	}
	if d.ID == 0 {
		return s.actOn(ctx, h, justAdvance)
	}
	return s.show(ctx, d)
}

// act takes a step with one hit, and returns its delivery as the caller may see it.
func (s *Service) act(ctx context.Context, hitID string, take step) (*deliveryv1.Delivery, error) {
	h, err := s.findHit(ctx, hitID)
	if err != nil {
		return nil, err
	}
	return s.actOn(ctx, h, take)
}

func (s *Service) actOn(ctx context.Context, h hit, take step) (*deliveryv1.Delivery, error) {
	if err := h.checkTracked(); err != nil {
		return nil, err
	}
	changed, err := s.change(ctx, []hit{h}, take)
	if err != nil {
		return nil, err
	}
	return s.show(ctx, changed[0])
}

func (h hit) checkTracked() error {
	switch {
	case h.isTracked():
		return nil
	case h.game.Rehearsal:
		return apierr.WrongState("this hit is from a rehearsal, which delivers nothing")
	default:
		return apierr.WrongState("points go to the wallet by themselves")
	}
}

// findHit finds a hit that the caller may see. To a player, another's hit does not exist.
func (s *Service) findHit(ctx context.Context, id string) (hit, error) {
	db, caller := s.deps.DB.WithContext(ctx), auth.CallerFrom(ctx)
	hits, err := findHits(db, []string{id})
	switch {
	case err != nil:
		return hit{}, err
	case len(hits) == 0:
		return hit{}, s.explainMissing(db, id)
	case caller.Role == apiv1.Role_PLAYER && hits[0].UserID != caller.ID:
		return hit{}, apierr.NotFound("hit", id)
	}
	return hits[0], nil
}

// explainMissing tells a hit that may be on its way from one that cannot be. The
// id names a prize's unit, which must exist, in a game that is open, and have no other winner.
func (s *Service) explainMissing(db *gorm.DB, id string) error {
	var prizeID, unit, epoch int64
	if _, err := fmt.Sscanf(id, "%d-%d-%d", &prizeID, &unit, &epoch); err != nil || unit < 1 || id != hitid.Of(prizeID, unit, epoch) {
		return apierr.NotFound("hit", id)
	}
	open := db.Model(&gameView{}).Select("id").Where("published AND (NOT "+endsOnTime+" OR end_time > ?)", s.now().Add(-recordedWithin))
	otherWinner := db.Model(&hit{}).Select("id").Where("prize_id = ? AND unit = ? AND id <> ?", prizeID, unit, id)
	isLive := epoch == 0 // Its replacements are numbered past the amount.
	var possible int64
	err := db.Model(&prizeView{}).Where("id = ? AND game_id IN (?) AND NOT EXISTS (?)", prizeID, open, otherWinner).
		Where("total_amount = 0 OR total_amount >= ? OR ?", unit, isLive).Count(&possible).Error
	switch {
	case err != nil:
		return fmt.Errorf("look for the prize of a missing hit: %w", err)
	case possible > 0:
		return errNotRecordedYet
	}
	return apierr.NotFound("hit", id)
}
