// Package baseline holds the designs that flashdraw is measured against, each one net/http process.
// They check the same access tokens, and keep a game's window, a player's limits and request ids.
// They write no win anywhere but Redis.
package baseline

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/flashdraw/flashdraw/pkg/auth"
)

// The designs.
const (
	// Constant does no work at all, and so shows the ceiling of net/http on this machine.
	Constant = "constant"
	// Classic sends one Redis command for each step.
	Classic = "classic"
	// Script runs one Lua script for each draw.
	Script = "script"
)

const maxBodyBytes = 256

var jsonType = []string{"application/json"}

// draw is one call. now is the time, written as a token.
type draw struct {
	gameKey, playerKey, requestField string
	now                              int64
}

// A decider answers as draw.lua does.
type decider func(context.Context, *redis.Client, draw) (string, error)

// Handler serves POST /v1/games/{id}/draws by one of the designs.
func Handler(design string, store Store, tokens *auth.Tokens) (http.Handler, error) {
	switch design {
	case Constant:
		body := render("LOST 999999")
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { reply(w, body) }), nil
	case Classic:
		return drawHandler{store, tokens, decideByCommands}, nil
	case Script:
		return drawHandler{store, tokens, decideByScript}, nil
	default:
		return nil, fmt.Errorf("there is no baseline %q", design)
	}
}

type drawHandler struct {
	store  Store
	tokens *auth.Tokens
	decide decider
}

func (h drawHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// With one route, two cuts are cheaper than a router.
	gameID, found := strings.CutSuffix(strings.TrimPrefix(r.URL.Path, "/v1/games/"), "/draws")
	if !found || r.Method != http.MethodPost {
		http.NotFound(w, r)
		return
	}
	now := time.Now()
	player, err := h.tokens.Verify([]byte(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")), now)
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnauthorized)
		return
	}
	requestID, err := readRequestID(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	gameKey := h.store.gameKey(gameID)
	// The request's own context would cost a channel for each call, and a draw must not stop halfway.
	answer, err := h.decide(context.Background(), h.store.Redis,
		draw{gameKey, playerKey(gameKey, player.ID), "r" + requestID, now.UnixMicro()})
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	reply(w, render(answer))
}

func readRequestID(r *http.Request) (string, error) {
	if r.ContentLength < 0 || r.ContentLength > maxBodyBytes {
		return "", fmt.Errorf("the body needs a length of at most %d", maxBodyBytes)
	}
	body := make([]byte, r.ContentLength)
	if _, err := io.ReadFull(r.Body, body); err != nil {
		return "", err
	}
	var request struct {
		RequestID string `json:"requestId"`
	}
	err := json.Unmarshal(body, &request)
	return request.RequestID, err
}

// render writes a decider's answer in the JSON of flashdraw's API.
func render(answer string) []byte {
	outcome, rest, spent := strings.Cut(answer, " ")
	left, token, won := strings.Cut(rest, " ")
	switch {
	case won:
		return []byte(`{"outcome":"WON","hit":{"id":"` + token + `","prizeId":"1","name":"Mug"},"drawsLeft":` + left + `}`)
	case spent:
		return []byte(`{"outcome":"LOST","drawsLeft":` + left + `}`)
	default:
		return []byte(`{"outcome":"` + outcome + `"}`)
	}
}

func reply(w http.ResponseWriter, body []byte) {
	w.Header()["Content-Type"] = jsonType
	_, _ = w.Write(body) // The client has gone, and there is nobody to tell.
}
