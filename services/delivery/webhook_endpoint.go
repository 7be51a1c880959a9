package delivery

import (
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
	"github.com/flashdraw/flashdraw/services/delivery/webhook"
)

const (
	// maxEndpoints bounds the attempts in flight, and the rows that one event makes.
	maxEndpoints = 20
	// oldSecretLasts gives a receiver time to take up a new secret.
	oldSecretLasts = 24 * time.Hour
)

// endpoint is one of the company's webhooks.
type endpoint struct {
	ID              int64
	URL             string
	Description     string
	Events          []eventType `gorm:"serializer:json"`
	ProductKinds    []kind      `gorm:"serializer:json"`
	Paused          bool
	SecretSealed    []byte
	OldSecretSealed []byte
	SecretTime      time.Time
	CreateTime      time.Time
}

func (endpoint) TableName() string { return "webhook" }

func (e *endpoint) wants(what event) bool {
	if what.what == gameEnded {
		// Ends are found by looking back, perhaps to before the endpoint was there.
		return slices.Contains(e.Events, gameEnded) && what.time.After(e.CreateTime)
	}
	return slices.Contains(e.Events, what.what) && slices.Contains(e.ProductKinds, what.kind)
}

// set checks and takes the fields that staff may write. An empty list is stored in full, so that staff see it.
func (e *endpoint) set(from *deliveryv1.Webhook, guard webhook.Guard) error {
	url := oneLine(from.GetUrl())
	// An unchanged URL passes, so that one which the guard has come to refuse can still be paused.
	if err := guard.CheckURL(url); err != nil && (e.ID == 0 || url != e.URL) {
		return apierr.Invalid("url", "%v", err)
	}
	e.URL, e.Description, e.Paused = url, from.GetDescription(), from.GetPaused()
	e.Events, e.ProductKinds = []eventType{hitWon, hitClaimed, hitForfeited, hitVoided, gameEnded}, []kind{goods, coupon, points, external}
	if len(from.GetEvents()) > 0 {
		e.Events = lists.Map(from.GetEvents(), stored[eventType])
	}
	if len(from.GetProductKinds()) > 0 {
		e.ProductKinds = lists.Map(from.GetProductKinds(), stored[kind])
	}
	return nil
}

// renewSecret returns the new secret.
func (e *endpoint) renewSecret(box secret.Box, now time.Time) string {
	key := webhook.NewKey()
	e.SecretSealed, e.OldSecretSealed, e.SecretTime = box.Seal(key), e.SecretSealed, now
	return key.Secret()
}

func (e *endpoint) open(box secret.Box, now time.Time) (webhook.Endpoint, error) {
	opened := webhook.Endpoint{URL: e.URL}
	sealedKeys := [][]byte{e.SecretSealed}
	if len(e.OldSecretSealed) > 0 && now.Sub(e.SecretTime) < oldSecretLasts {
		sealedKeys = append(sealedKeys, e.OldSecretSealed)
	}
	for _, sealed := range sealedKeys {
		key, err := box.Open(sealed)
		if err != nil {
			return opened, fmt.Errorf("open the secret of webhook %d: %w", e.ID, err)
		}
		opened.Keys = append(opened.Keys, key)
	}
	return opened, nil
}

func (e *endpoint) proto() *deliveryv1.Webhook {
	return &deliveryv1.Webhook{
		Id: e.ID, Url: e.URL, Description: e.Description, Paused: e.Paused, CreateTime: timestamppb.New(e.CreateTime),
		Events: lists.Map(e.Events, eventType.proto), ProductKinds: lists.Map(e.ProductKinds, kind.proto),
	}
}

func findEndpoints(db *gorm.DB) (all []endpoint, _ error) {
	if err := db.Find(&all).Error; err != nil {
		return nil, fmt.Errorf("read the webhooks: %w", err)
	}
	return all, nil
}

func findEndpoint(db *gorm.DB, id int64) (*endpoint, error) {
	found := new(endpoint)
	if err := db.Where("id = ?", id).Find(found).Error; err != nil {
		return nil, fmt.Errorf("read webhook %d: %w", id, err)
	}
	if found.ID == 0 {
		return nil, apierr.NotFound("webhook", id)
	}
	return found, nil
}
