package delivery

import (
	"context"
	"fmt"

	"github.com/flashdraw/flashdraw/pkg/lists"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
)

// noticesPerCall is the most that notify takes at once.
const noticesPerCall = 1000

// notice is a win that notify has yet to hear of. It waits in a table, so that no prize waits for notify.
type notice struct {
	HitID string `gorm:"primaryKey"`
}

func (notice) TableName() string { return "delivery_notice" }

// relayNotices may hand a win over twice, which notify absorbs.
func (s *Service) relayNotices(ctx context.Context) error {
	db := s.deps.DB.WithContext(ctx)
	for {
		var notices []notice
		if err := db.Limit(noticesPerCall).Find(&notices).Error; err != nil || len(notices) == 0 {
			return err
		}
		hits, err := findHits(db, lists.Map(notices, func(n notice) string { return n.HitID }))
		if err != nil {
			return err
		}
		if err := s.enqueue(ctx, hits); err != nil {
			return err
		}
		if err := db.Delete(&notices).Error; err != nil {
			return fmt.Errorf("tick notices off: %w", err)
		}
	}
}

func (s *Service) enqueue(ctx context.Context, hits []hit) error {
	request := new(notifyv1.EnqueueRequest)
	for _, h := range hits {
		if h.State != voided && h.State != forfeited {
			request.Wins = append(request.Wins, &notifyv1.Win{
				HitId: h.ID, GameId: h.GameID, PlayerId: h.UserID, EntrantId: h.EntrantID,
				WinnerName: h.UserName, GameTitle: h.GameTitle, PrizeName: h.PrizeName,
			})
		}
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if _, err := s.deps.Notify.Enqueue(ctx, request); err != nil {
		return fmt.Errorf("queue notices: %w", err)
	}
	return nil
}
