package preheat

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
)

// gameEpoch is the last epoch that a game was given.
type gameEpoch struct {
	GameID     int64 `gorm:"primaryKey;autoIncrement:false"`
	Epoch      int64
	SweptBelow int64
	Closed     bool
}

func (gameEpoch) TableName() string { return "game_epoch" }

// epochs is the table that preheat owns.
type epochs struct {
	db *gorm.DB
}

// last returns epoch 0 for a game that was never loaded.
func (e epochs) last(ctx context.Context, gameID int64) (row gameEpoch, err error) {
	if err := e.db.WithContext(ctx).Where("game_id = ?", gameID).Limit(1).Find(&row).Error; err != nil {
		return row, fmt.Errorf("read the game's epoch: %w", err)
	}
	return row, nil
}

// next numbers a new epoch, no lower than least.
func (e epochs) next(ctx context.Context, gameID, least int64) (row gameEpoch, err error) {
	err = database.Write(ctx, e.db, func(tx *gorm.DB) error {
		row = gameEpoch{GameID: gameID, SweptBelow: 1}
		if err := tx.Clauses(database.SkipDuplicates).Create(&row).Error; err != nil {
			return err
		}
		if err := tx.Clauses(database.ForUpdate).Take(&row).Error; err != nil {
			return err
		}
		row.Epoch, row.Closed = max(row.Epoch+1, least), false
		return tx.Save(&row).Error
	})
	if err != nil {
		return row, fmt.Errorf("number an epoch: %w", err)
	}
	return row, nil
}

// mark sets a column, unless a later epoch has been numbered meanwhile.
func (e epochs) mark(ctx context.Context, gameID, epoch int64, column string, value any) error {
	return database.Write(ctx, e.db, func(tx *gorm.DB) error {
		return tx.Model(&gameEpoch{}).Where("game_id = ? AND epoch = ?", gameID, epoch).Update(column, value).Error
	})
}

func (e epochs) unclosed(ctx context.Context) (gameIDs []int64, err error) {
	err = e.db.WithContext(ctx).Model(&gameEpoch{}).Where("closed = ?", false).Pluck("game_id", &gameIDs).Error
	return gameIDs, err
}
