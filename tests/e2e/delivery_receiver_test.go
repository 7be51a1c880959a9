package e2e

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// noAnswer is the status of a receiver that keeps its caller waiting.
const noAnswer = 0

// webhookApp starts an app of its own, since a webhook hears of every game.
func webhookApp(t *testing.T, liveHold time.Duration) *App {
	t.Helper()
	return OwnApp(t, rig.Settings{
		"FLASHDRAW_WEBHOOK_ALLOW": "127.0.0.1", "FLASHDRAW_WEBHOOK_RETRIES": "10ms,10ms", "FLASHDRAW_LIVE_HOLD": liveHold.String(),
	})
}

// receiver is a company's endpoint. It verifies each message as the Standard Webhooks specification tells receivers to.
type receiver struct {
	*deliveryv1.Webhook
	app *App

	mu     sync.Mutex
	status int
	calls  []webhookCall
}

type webhookCall struct {
	id   string
	Type string
	Data map[string]any
}

// addReceiver registers a receiver, with more fields of the webhook such as `, "paused": true`.
func (a *App) addReceiver(t *testing.T, status int, fields string) *receiver {
	t.Helper()
	r := &receiver{app: a, status: status}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if status := r.take(request); status != noAnswer {
			w.WriteHeader(status)
			return
		}
		select {
		case <-request.Context().Done():
		case <-t.Context().Done():
		}
	}))
	t.Cleanup(server.Close)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Webhook = decode[deliveryv1.Webhook](t, post(t, a.Admin, "/v1/webhooks", `{"url": %q%s}`, server.URL, fields))
	return r
}

func (r *receiver) take(request *http.Request) (status int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	body, _ := io.ReadAll(request.Body)
	call, sentAt := webhookCall{id: request.Header.Get("webhook-id")}, request.Header.Get("webhook-timestamp")
	key, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(r.GetSecret(), "whsec_"))
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(call.id + "." + sentAt + "." + string(body)))
	seconds, _ := strconv.ParseInt(sentAt, 10, 64)
	if !slices.Contains(strings.Fields(request.Header.Get("webhook-signature")), "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil))) ||
		time.Since(time.Unix(seconds, 0)).Abs() > 5*time.Minute {
		return http.StatusUnauthorized
	}
	if json.Unmarshal(body, &call) != nil {
		return http.StatusBadRequest
	}
	r.calls = append(r.calls, call)
	return r.status
}

func (r *receiver) answer(status int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.status = status
}

func (r *receiver) trust(secret string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Secret = secret
}

// heard returns the calls of one type whose signatures held.
func (r *receiver) heard(eventType string) []webhookCall {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(r.calls), func(call webhookCall) bool { return call.Type != eventType })
}

// await returns the calls of one type once there are that many.
func (r *receiver) await(t *testing.T, eventType string, count int) []webhookCall {
	t.Helper()
	eventually(t, count, func() int { return len(r.heard(eventType)) })
	return r.heard(eventType)
}

// awaitMessages returns the receiver's messages in a state once there are that many.
func (r *receiver) awaitMessages(t *testing.T, state string, count int) (messages []*deliveryv1.WebhookMessage) {
	t.Helper()
	path := fmt.Sprintf("/v1/webhookMessages?webhookId=%d&state=%s", r.GetId(), state)
	eventually(t, count, func() int {
		messages = list(t, r.app.Admin, path, (*deliveryv1.ListWebhookMessagesResponse).GetMessages)
		return len(messages)
	})
	return messages
}

func (r *receiver) path(suffix string) string {
	return fmt.Sprintf("/v1/webhooks/%d%s", r.GetId(), suffix)
}

func (r *receiver) ping(t *testing.T) *deliveryv1.TestWebhookResponse {
	t.Helper()
	return decode[deliveryv1.TestWebhookResponse](t, post(t, r.app.Admin, r.path(":test"), `{}`))
}
