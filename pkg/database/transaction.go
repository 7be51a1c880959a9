package database

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

const deadlockTries = 5

// ForUpdate locks the rows that a query reads. SQLite drops it, and locks the
// whole database for each Write instead.
var ForUpdate = clause.Locking{Strength: clause.LockingStrengthUpdate}

// SkipDuplicates makes an insert leave out the rows that a unique key refuses.
// GORM needs the model to name its primary key.
var SkipDuplicates = clause.OnConflict{DoNothing: true}

// Write runs change in a transaction, again if it loses a deadlock. Each read
// sees all that was committed before it, so one made after taking a lock is current.
func Write(ctx context.Context, db *gorm.DB, change func(tx *gorm.DB) error) (err error) {
	for range deadlockTries {
		err = db.WithContext(ctx).Transaction(change, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
		if !isDeadlock(err) {
			break
		}
	}
	return markOutage(err)
}

// Snapshot runs read in a transaction that sees one moment throughout.
func Snapshot(ctx context.Context, db *gorm.DB, read func(tx *gorm.DB) error) error {
	return markOutage(db.WithContext(ctx).Transaction(read, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}))
}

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
