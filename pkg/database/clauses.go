package database

import (
	"fmt"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// ForUpdate locks the rows that a query reads. SQLite drops it, and locks the
// whole database for each Write instead.
var ForUpdate = clause.Locking{Strength: clause.LockingStrengthUpdate}

// SkipDuplicates makes an insert leave out the rows that a unique key refuses.
// GORM needs the model to name its primary key.
var SkipDuplicates = clause.OnConflict{DoNothing: true}

// Time returns t as it is stored: in UTC, to the millisecond. MySQL would round
// a finer time, and SQLite compares times as text.
func Time(t time.Time) time.Time {
	return t.UTC().Truncate(time.Millisecond)
}

// Contains matches rows whose column holds text in any letter case, taking % and _ as they are.
func Contains(column, text string) clause.Expr {
	pattern := "%" + likeEscaper.Replace(text) + "%"
	return gorm.Expr("LOWER(?) LIKE LOWER(?) ESCAPE '!'", clause.Column{Name: column}, pattern)
}

var likeEscaper = strings.NewReplacer("!", "!!", "%", "!%", "_", "!_")

// AddOnConflict makes an insert add its counters to those of the row that has its keys.
func AddOnConflict(db *gorm.DB, keys []string, counters ...string) clause.OnConflict {
	inserted := "VALUES(%[1]s)"
	if db.Name() == "sqlite" {
		inserted = "excluded.%[1]s"
	}
	var conflict clause.OnConflict
	for _, key := range keys {
		conflict.Columns = append(conflict.Columns, clause.Column{Name: key})
	}
	for _, counter := range counters {
		conflict.DoUpdates = append(conflict.DoUpdates,
			clause.Assignment{Column: clause.Column{Name: counter}, Value: gorm.Expr(fmt.Sprintf("%[1]s + "+inserted, counter))})
	}
	return conflict
}
