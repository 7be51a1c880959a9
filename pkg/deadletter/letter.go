// Package deadletter keeps one bad message from stopping a consumer. A store that
// is down is waited for; a message that is at fault is parked, and tried later.
package deadletter

import (
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/database"
)

// State is where a Letter stands.
type State string

// The states, named as in the API.
const (
	Retrying  State = "RETRYING"
	Parked    State = "PARKED"
	Resolved  State = "RESOLVED"
	Dismissed State = "DISMISSED"
)

// Letter is a message that its consumer could not handle.
type Letter struct {
	ID           int64
	Consumer     string
	Digest       string
	GameID       int64
	Payload      []byte
	State        State
	Cause        string
	Redeliveries int32
	DueTime      time.Time
	CreateTime   time.Time
}

// TableName implements GORM's Tabler.
func (Letter) TableName() string { return "dead_letter" }

// ErrFault marks an error that is the message's own fault.
var ErrFault = errors.New("bad message")

// Faultf returns an error that wraps ErrFault.
func Faultf(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrFault, fmt.Errorf(format, args...))
}

// IsFault reports whether err blames the message. Any doubt counts as an outage,
// since waiting loses nothing.
func IsFault(err error) bool {
	return errors.Is(err, ErrFault) || database.IsRefusal(err)
}

// Decode reads a batch of messages of one type. One that is not of it is at fault.
func Decode[T any, Message interface {
	*T
	proto.Message
}](payloads [][]byte) ([]Message, error) {
	messages := make([]Message, len(payloads))
	for i, payload := range payloads {
		messages[i] = new(T)
		if err := proto.Unmarshal(payload, messages[i]); err != nil {
			return nil, Faultf("it is not a %s: %w", proto.MessageName(messages[i]), err)
		}
	}
	return messages, nil
}
