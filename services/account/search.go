package account

import (
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
)

// containsIn matches rows that hold text in any of the columns.
func containsIn(db *gorm.DB, text string, columns ...string) *gorm.DB {
	for _, column := range columns {
		db = db.Or(database.Contains(column, text))
	}
	return db
}
