package delivery

import (
	"crypto/rand"
	"encoding/json"
	"strings"
	"time"

	"github.com/flashdraw/flashdraw/services/delivery/webhook"
)

// The bodies are plain structs, since protojson does not promise the same bytes twice. Ids are strings, as in the API.

type envelope struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      any       `json:"data"`
}

type hitData struct {
	HitID       string    `json:"hitId"`
	GameID      int64     `json:"gameId,string"`
	PrizeID     int64     `json:"prizeId,string"`
	PrizeName   string    `json:"prizeName"`
	ProductID   int64     `json:"productId,string"`
	ProductKind kind      `json:"productKind"`
	ProductCode string    `json:"productCode"`
	Points      int32     `json:"points,omitempty"`
	PlayerID    int64     `json:"playerId,string,omitempty"`
	EntrantID   int64     `json:"entrantId,string,omitempty"`
	ExternalID  string    `json:"externalId"`
	WinTime     time.Time `json:"winTime"`
}

type gameData struct {
	GameID int64 `json:"gameId,string"`
}

// render makes what is sent. The hit is the message's own, if it has one.
func (m message) render(h hit) webhook.Message {
	var data any = gameData{GameID: m.GameID}
	if m.Event != gameEnded {
		data = hitData{
			HitID: h.ID, GameID: h.GameID, PrizeID: h.PrizeID, PrizeName: h.PrizeName,
			ProductID: h.ProductID, ProductKind: h.prize.ProductKind, ProductCode: h.prize.ProductCode, Points: h.Points,
			PlayerID: h.UserID, EntrantID: h.EntrantID, ExternalID: h.ExternalID, WinTime: h.HitTime.UTC(),
		}
	}
	name := strings.ToLower(string(m.Event))
	return envelope{Type: strings.ReplaceAll(name, "_", "."), Timestamp: m.EventTime.UTC(), Data: data}.as(name + "_" + m.Subject)
}

func ping(now time.Time) webhook.Message {
	return envelope{Type: "ping", Timestamp: now, Data: struct{}{}}.as("ping_" + rand.Text())
}

func (e envelope) as(id string) webhook.Message {
	body, err := json.Marshal(e)
	if err != nil {
		panic(err) // Only a year past 9999 fails.
	}
	return webhook.Message{ID: id, Body: body}
}
