package journal

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/bus"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

var fencesPartition = bus.Partition{Topic: bus.Fences}

// Fence shuts out the game's epochs below this one.
func Fence(ctx context.Context, events *bus.Bus, gameID, epoch int64) error {
	payload, err := proto.Marshal(&drawv1.Fence{GameId: gameID, Epoch: epoch})
	if err != nil {
		return fmt.Errorf("encode a fence: %w", err)
	}
	_, err = events.Append(ctx, fencesPartition, payload)
	return err
}

// Fences is what one process has read of the fences.
type Fences struct {
	events  *bus.Bus
	reading chan struct{} // A lock that can be waited for with a deadline.
	offset  atomic.Int64

	mu    sync.RWMutex
	least map[int64]int64
}

// NewFences returns Fences of which none is read yet.
func NewFences(events *bus.Bus) *Fences {
	fences := &Fences{events: events, reading: make(chan struct{}, 1), least: map[int64]int64{}}
	fences.offset.Store(bus.Oldest)
	return fences
}

// LeastOpen returns the game's first epoch that no fence read so far shuts out.
func (f *Fences) LeastOpen(gameID int64) int64 {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return f.least[gameID]
}

// CatchUp reads every fence that was written before the call.
func (f *Fences) CatchUp(ctx context.Context) error {
	end, err := f.events.End(ctx, fencesPartition)
	if err != nil || end <= f.offset.Load() {
		return err
	}
	select {
	case f.reading <- struct{}{}:
		defer func() { <-f.reading }()
	case <-ctx.Done():
		return ctx.Err()
	}
	offset, err := f.events.Read(ctx, fencesPartition, f.offset.Load(), end, f.note)
	f.offset.Store(offset)
	return err
}

func (f *Fences) note(payloads [][]byte) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, payload := range payloads {
		// What does not decode was not written by Fence, and must not stop every win for good.
		if fence := new(drawv1.Fence); proto.Unmarshal(payload, fence) == nil {
			f.least[fence.GetGameId()] = max(f.least[fence.GetGameId()], fence.GetEpoch())
		}
	}
	return nil
}
