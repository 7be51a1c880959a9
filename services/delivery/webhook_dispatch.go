package delivery

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/lists"
	"github.com/flashdraw/flashdraw/pkg/loop"
	"github.com/flashdraw/flashdraw/services/delivery/webhook"
)

const dispatchEvery = 500 * time.Millisecond

// dispatch gives each endpoint that has messages due a lane of its own, so that a dead one delays no other.
func (s *Service) dispatch(ctx context.Context) {
	var lanes sync.WaitGroup
	defer lanes.Wait()
	var busy sync.Map
	sending := loop.NewWatch(s.deps.Log, "send webhook messages")
	loop.Every(ctx, dispatchEvery, s.deps.Log, "find webhook messages", func(ctx context.Context) error {
		var due []int64
		err := s.deps.DB.WithContext(ctx).Model(&endpoint{}).Where("NOT paused").
			Where("EXISTS (SELECT 1 FROM webhook_message m WHERE m.state = ? AND m.webhook_id = webhook.id AND m.due_time <= ?)", pending, s.now()).
			Pluck("id", &due).Error
		for _, id := range due {
			if _, taken := busy.LoadOrStore(id, true); !taken {
				lanes.Go(func() {
					defer busy.Delete(id)
					sending.Note(ctx, s.drain(ctx, id))
				})
			}
		}
		return err
	})
}

// drain sends an endpoint's messages while any are due. It reads the endpoint for each batch, as staff may edit it.
func (s *Service) drain(ctx context.Context, webhookID int64) error {
	for {
		var to endpoint
		if err := s.deps.DB.WithContext(ctx).Where("id = ? AND NOT paused", webhookID).Find(&to).Error; err != nil || to.ID == 0 {
			return err
		}
		leased, err := s.lease(ctx, webhookID)
		if err != nil || len(leased) == 0 {
			return err
		}
		if err := s.send(ctx, to, leased); err != nil {
			return err
		}
	}
}

// attempt is one try at one message.
type attempt struct {
	message message
	hit     hit
	result  webhook.Result
}

func (s *Service) send(ctx context.Context, to endpoint, messages []message) error {
	opened, err := to.open(s.boxes.webhook, s.now())
	if err != nil {
		return err
	}
	hits, err := findHits(s.deps.DB.WithContext(ctx), lists.Map(messages, message.hitID))
	if err != nil {
		return err
	}
	byID := hitsByID(hits)
	attempts := lists.Map(messages, func(m message) *attempt { return &attempt{message: m, hit: byID[m.hitID()]} })
	var inFlight errgroup.Group
	inFlight.SetLimit(webhook.Width)
	for _, a := range attempts {
		inFlight.Go(func() error {
			a.result = s.client.Send(ctx, opened, a.message.render(a.hit))
			a.message = a.message.after(a.result, s.deps.WebhookRetries, rand.Float64(), s.now())
			s.metrics.attempts.WithLabelValues(string(a.message.State)).Inc()
			return nil
		})
	}
	_ = inFlight.Wait() // A failure is a result.
	return database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error { return s.settle(tx, to, attempts) })
}

// settle stores how attempts went, together with the deliveries that they completed.
func (s *Service) settle(tx *gorm.DB, to endpoint, attempts []*attempt) error {
	var accepted []hit
	gone := false
	for _, a := range attempts {
		gone = gone || a.result.Gone
		if a.result.Accepted && a.message.Event == hitWon && a.hit.prize.ProductKind == external {
			accepted = append(accepted, a.hit)
		}
	}
	// Deliveries are locked before messages, as in every other change.
	if _, err := s.changeIn(tx, accepted, confirm); err != nil {
		return err
	}
	for _, a := range attempts {
		if err := noteAttempt(tx, a.message); err != nil {
			return fmt.Errorf("note an attempt: %w", err)
		}
	}
	if gone {
		return tx.Model(&to).Where("url = ?", to.URL).Update("paused", true).Error
	}
	return nil
}
