// Package journal carries entries from Redis to Kafka, and fences the epochs
// whose entries must no longer be shown.
//
// A win is shown only after Kafka has acknowledged its entry and then, read to
// its end, holds no fence for its epoch. A rebuild writes the fence first and
// then stores the game's partition to its end. So every win that was shown is
// stored before the next epoch is loaded. No clock is involved, and it holds with
// a frozen process or an old Redis master that still takes writes.
package journal

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/bus"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// Send appends entries to Kafka. Their games must share a partition.
func Send(ctx context.Context, events *bus.Bus, entries []*drawv1.Entry) error {
	if len(entries) == 0 {
		return nil
	}
	payloads := make([][]byte, len(entries))
	for i, entry := range entries {
		var err error
		if payloads[i], err = proto.Marshal(entry); err != nil {
			return fmt.Errorf("encode an entry: %w", err)
		}
	}
	_, err := events.Append(ctx, bus.Draws.Of(entries[0].GetGameId()), payloads...)
	return err
}
