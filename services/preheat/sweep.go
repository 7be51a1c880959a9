package preheat

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/journal"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// sweepAfter leaves an entry to the draw instance that wrote it, which needs a
// fraction of this. Sending one twice does no harm.
const sweepAfter = time.Second

// sweep forwards the journal entries written before a moment: those that a draw
// instance left behind because it died, or because Kafka was down.
func (s *Service) sweep(ctx context.Context, epoch gamestore.Epoch, beforeMs int64) error {
	for page, err := range s.deps.Store.Journal(ctx, epoch) {
		if err != nil {
			return fmt.Errorf("read the journal: %w", err)
		}
		old := slices.DeleteFunc(page, func(entry *drawv1.Entry) bool { return entry.GetTimeMs() >= beforeMs })
		if len(old) == 0 {
			break
		}
		if err := journal.Send(ctx, s.deps.Events, old); err != nil {
			return fmt.Errorf("forward the journal: %w", err)
		}
		if err := s.deps.Store.Forget(ctx, old); err != nil {
			return fmt.Errorf("trim the journal: %w", err)
		}
	}
	return nil
}
