package account

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

const refundTimeout = 5 * time.Second

// bucket counts one limit's attempts in one window. Its name is a keyed hash, as the subject is personal.
type bucket struct {
	Bucket     []byte `gorm:"primaryKey"`
	Attempts   int
	ExpireTime time.Time
}

func (bucket) TableName() string { return "account_throttle" }

// throttle counts in the database, so that limits hold however many instances run.
type throttle struct {
	db  *gorm.DB
	box secret.Box
	now func() time.Time
}

// spend counts an attempt against every limit or, if one is used up, against none.
func (t throttle) spend(ctx context.Context, limits []limit) error {
	return t.add(ctx, limits, t.now(), 1)
}

// guess lets try check a password or a code, and counts the attempt only if that was wrong.
// It counts first and refunds afterwards, so that guesses made all at once cannot pass a limit.
func (t throttle) guess(ctx context.Context, limits []limit, try func() error) error {
	began := t.now()
	if err := t.add(ctx, limits, began, 1); err != nil {
		return err
	}
	err := try()
	if apierr.ReasonOf(err) != apiv1.Reason_SIGN_IN_FAILED {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), refundTimeout)
		defer cancel()
		_ = t.add(ctx, limits, began, -1) // A lost refund costs one attempt, which is no reason to fail the call.
	}
	return err
}

func (t throttle) add(ctx context.Context, limits []limit, at time.Time, attempts int) error {
	return database.Write(ctx, t.db, func(tx *gorm.DB) error {
		for _, l := range limits {
			end := database.Time(at.Truncate(l.window).Add(l.window))
			b := bucket{Bucket: t.box.Hash(fmt.Appendf(nil, "%s\n%d\n%s", l.what, end.Unix(), l.subject)), Attempts: attempts, ExpireTime: end}
			if err := tx.Clauses(database.AddOnConflict(tx, []string{"bucket"}, "attempts")).Create(&b).Error; err != nil {
				return fmt.Errorf("count an attempt: %w", err)
			}
			var counted bucket
			if err := tx.Where("bucket = ?", b.Bucket).Take(&counted).Error; err != nil {
				return fmt.Errorf("read the count of attempts: %w", err)
			}
			if counted.Attempts > l.allowed {
				return l.refusal(end.Sub(at))
			}
		}
		return nil
	})
}
