// Package audit records every change by staff, and every export. An entry is
// written before its call, by the process that serves it, and confirmed
// afterwards. No crash or outage can then leave a change off the record.
package audit

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/rpc"
)

// Entry is a row of the audit log.
type Entry struct {
	ID         int64
	CreateTime time.Time
	Actor      string
	Role       string
	StaffID    int64
	APIKeyID   int64 `gorm:"column:api_key_id"`
	Method     string
	IDs        map[string]string `gorm:"column:ids;serializer:json"`
	Address    string
	Confirmed  bool
}

// TableName implements GORM's Tabler.
func (Entry) TableName() string { return "audit_entry" }

func newEntry(ctx context.Context, actor auth.Caller, method string, now time.Time) *Entry {
	entry := &Entry{
		CreateTime: database.Time(now), Actor: actor.Name, Role: actor.Role.String(), APIKeyID: actor.KeyID,
		Method: method, IDs: map[string]string{},
	}
	if actor.IsStaff() {
		entry.StaffID = actor.ID
	}
	if address := rpc.ClientAddress(ctx); address.IsValid() {
		entry.Address = address.String()
	}
	return entry
}

// Add records, in its own transaction, a change that no member of staff's credential came with.
func Add(tx *gorm.DB, actor auth.Caller, method string, id int64, now time.Time) error {
	entry := newEntry(tx.Statement.Context, actor, method, now)
	entry.IDs["id"], entry.Confirmed = fmt.Sprint(id), true
	return tx.Create(entry).Error
}
