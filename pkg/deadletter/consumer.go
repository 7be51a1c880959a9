package deadletter

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/bus"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/loop"
)

const (
	tries        = 5
	betweenTries = 10 * time.Millisecond
)

// redeliverAfter holds the wait before each redelivery. After the last, a letter waits for staff.
var redeliverAfter = [...]time.Duration{2 * time.Second, 10 * time.Second, time.Minute}

// Consumer wraps a service's handler.
type Consumer struct {
	// Name is the service's, and its consumer group's.
	Name string
	DB   *gorm.DB
	Log  *slog.Logger
	Now  func() time.Time
	// Handle must do all of a batch or none of it, and absorb replays.
	Handle bus.Handler
	// Salvage, if set, stores what can be kept of a bad message, in the transaction
	// that parks it. It returns the message's game, or 0.
	Salvage func(tx *gorm.DB, payload []byte) (gameID int64, err error)
}

// Run consumes a topic, and redelivers its letters, until ctx ends.
func (c *Consumer) Run(ctx context.Context, events *bus.Bus, topic bus.Topic) error {
	ctx, stop := context.WithCancel(ctx)
	var redelivering sync.WaitGroup
	defer redelivering.Wait()
	defer stop()
	redelivering.Go(func() { loop.Every(ctx, time.Second, c.Log, "redeliver dead letters", c.Redeliver) })
	return events.Consume(ctx, c.Name, topic, c.Log, c.Process)
}

// Process is a bus.Handler that fails only while a store is down.
func (c *Consumer) Process(ctx context.Context, payloads [][]byte) error {
	err := c.Handle(ctx, payloads)
	switch {
	case !IsFault(err):
		return err
	case len(payloads) == 1:
		return c.retryThenPark(ctx, payloads[0], err)
	}
	// Halving finds the bad message, and still stores the others in batches.
	half := len(payloads) / 2
	if err := c.Process(ctx, payloads[:half]); err != nil {
		return err
	}
	return c.Process(ctx, payloads[half:])
}

func (c *Consumer) retryThenPark(ctx context.Context, payload []byte, cause error) error {
	for range tries - 1 {
		loop.Sleep(ctx, betweenTries)
		if cause = c.Handle(ctx, [][]byte{payload}); !IsFault(cause) {
			return cause
		}
	}
	now := database.Time(c.Now())
	letter := Letter{
		Consumer: c.Name, Digest: fmt.Sprintf("%x", sha256.Sum256(payload)), Payload: payload,
		State: Retrying, Cause: describe(cause), DueTime: now.Add(redeliverAfter[0]), CreateTime: now,
	}
	err := database.Write(ctx, c.DB, func(tx *gorm.DB) (err error) {
		if c.Salvage != nil {
			if letter.GameID, err = c.Salvage(tx, payload); err != nil {
				return err
			}
		}
		return tx.Clauses(database.SkipDuplicates).Create(&letter).Error
	})
	if err != nil {
		return fmt.Errorf("park a message: %w", err)
	}
	c.Log.ErrorContext(ctx, "parked a message in the dead letters", "game", letter.GameID, "cause", letter.Cause)
	return nil
}

// Redeliver tries the letters that are due.
func (c *Consumer) Redeliver(ctx context.Context) error {
	db := c.DB.WithContext(ctx)
	var due []Letter
	err := db.Where("state = ? AND consumer = ? AND due_time <= ?", Retrying, c.Name, database.Time(c.Now())).
		Order("id").Limit(100).Find(&due).Error
	if err != nil {
		return fmt.Errorf("find the letters that are due: %w", err)
	}
	for _, letter := range due {
		update := db.Model(&letter)
		change := map[string]any{"state": Resolved, "redeliveries": letter.Redeliveries + 1}
		if cause := c.Handle(ctx, [][]byte{letter.Payload}); IsFault(cause) {
			update = update.Where("state = ?", Retrying) // Staff may have dismissed it meanwhile.
			change["cause"], change["state"] = describe(cause), Parked
			if next := int(letter.Redeliveries) + 1; next < len(redeliverAfter) {
				change["state"], change["due_time"] = Retrying, database.Time(c.Now().Add(redeliverAfter[next]))
			}
		} else if cause != nil {
			return cause
		}
		if err := update.Updates(change).Error; err != nil {
			return fmt.Errorf("note a redelivery: %w", err)
		}
	}
	return nil
}

// describe fits an error into the cause column.
func describe(cause error) string {
	return fmt.Sprintf("%.500s", strings.ToValidUTF8(cause.Error(), "\uFFFD"))
}
