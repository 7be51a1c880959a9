package database

import (
	"context"
	"database/sql"

	"gorm.io/gorm"
)

const deadlockTries = 5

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
