package campaign

import (
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
)

// write is database.Write for a change that has a result.
func write[T any](ctx context.Context, db *gorm.DB, change func(tx *gorm.DB) (T, error)) (result T, err error) {
	err = database.Write(ctx, db, func(tx *gorm.DB) (err error) {
		result, err = change(tx)
		return err
	})
	return result, err
}

// snapshot is database.Snapshot for a read that has a result.
func snapshot[T any](ctx context.Context, db *gorm.DB, read func(tx *gorm.DB) (T, error)) (result T, err error) {
	err = database.Snapshot(ctx, db, func(tx *gorm.DB) (err error) {
		result, err = read(tx)
		return err
	})
	return result, err
}

// take returns the query's row with an id, or says that there is no such thing.
func take[Row any](query *gorm.DB, thing string, id int64) (row Row, _ error) {
	switch err := query.Where("id = ?", id).Take(&row).Error; {
	case errors.Is(err, gorm.ErrRecordNotFound):
		return row, apierr.NotFound(thing, id)
	case err != nil:
		return row, fmt.Errorf("read %s %d: %w", thing, id, err)
	}
	return row, nil
}

// insert adds rows, of which there may be none.
func insert[Row any](tx *gorm.DB, rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	return tx.Create(&rows).Error
}

// deleteOfGame deletes a game's rows from the tables of the models.
func deleteOfGame(tx *gorm.DB, gameID int64, models ...any) error {
	for _, model := range models {
		if err := tx.Where("game_id = ?", gameID).Delete(model).Error; err != nil {
			return err
		}
	}
	return nil
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func timeOf(stamp *timestamppb.Timestamp) *time.Time {
	if stamp == nil {
		return nil
	}
	return new(database.Time(stamp.AsTime()))
}

func stampOf(t *time.Time) *timestamppb.Timestamp {
	if t == nil {
		return nil
	}
	return timestamppb.New(*t)
}
