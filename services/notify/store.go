package notify

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
)

// columns are new values. A map, unlike a struct, sets zeros too.
type columns = map[string]any

// filter picks notices.
type filter = func(*gorm.DB) *gorm.DB

func where(query any, args ...any) filter {
	return func(db *gorm.DB) *gorm.DB { return db.Where(query, args...) }
}

// update returns how many notices it changed. Each caller names the state that it expects,
// and changes it, so of several instances that try the same change only one gets a count.
func (s *Service) update(ctx context.Context, to columns, filters ...filter) (count int64, err error) {
	err = database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		result := tx.Model(&notice{}).Scopes(filters...).Updates(to)
		count = result.RowsAffected
		return result.Error
	})
	if err != nil {
		return 0, fmt.Errorf("update notices: %w", err)
	}
	return count, nil
}
