package raffle

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
)

const sweepEvery = 5 * time.Second

// sweep removes what deleted drafts have left behind, which is personal data. A draft has had no round.
func (s *Service) sweep(ctx context.Context) error {
	db := s.deps.DB.WithContext(ctx)
	var gameIDs []int64
	if err := db.Model(&gameRow{}).Where("game_id NOT IN (?)", db.Model(&gameView{}).Select("id")).Pluck("game_id", &gameIDs).Error; err != nil {
		return fmt.Errorf("find deleted games: %w", err)
	}
	for _, gameID := range gameIDs {
		err := database.Write(ctx, db, func(tx *gorm.DB) error {
			l := &live{tx: tx, game: gameView{ID: gameID}}
			// The game's row goes first, which waits for an import that is still running.
			for _, model := range []any{&gameRow{}, &logRow{}, &correctionRow{}} {
				if err := l.own(model).Delete(model).Error; err != nil {
					return err
				}
			}
			return l.roster().Delete(&entrantRow{}).Error
		})
		if err != nil {
			return fmt.Errorf("remove the roster of game %d: %w", gameID, err)
		}
	}
	return nil
}
