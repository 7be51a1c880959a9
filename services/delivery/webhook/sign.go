// Package webhook sends one message as the Standard Webhooks specification
// says, and only to addresses that a guard allows.
package webhook

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"time"
)

// Key signs one endpoint's messages.
type Key []byte

// NewKey returns a random key. The specification asks for 24 to 64 bytes.
func NewKey() Key {
	key := make(Key, 32)
	rand.Read(key)
	return key
}

// Secret is the key as receivers' libraries take it.
func (k Key) Secret() string {
	return "whsec_" + base64.StdEncoding.EncodeToString(k)
}

// Message is one event.
type Message struct {
	// ID is the same at every attempt, and holds no full stop.
	ID   string
	Body []byte
}

// Sign returns the webhook-signature header of an attempt, with one signature for each key.
func (m Message) Sign(at time.Time, keys ...Key) string {
	signatures := make([]string, len(keys))
	for i, key := range keys {
		mac := hmac.New(sha256.New, key)
		fmt.Fprintf(mac, "%s.%d.%s", m.ID, at.Unix(), m.Body)
		signatures[i] = "v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))
	}
	return strings.Join(signatures, " ")
}
