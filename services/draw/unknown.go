package draw

import (
	"context"
	"errors"

	"google.golang.org/grpc/codes"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

var errNoGame = apierr.New(codes.NotFound, apiv1.Reason_NOT_FOUND, "there is no published game with this id")

// decideUnknown answers for games whose current setup is not in memory. One look
// in the directory settles all that are far off, long over or not published, so
// a flood of them costs one script for each batch and never reaches MySQL.
func (b *batch) decideUnknown(ctx context.Context, shares []*share) {
	ids := make([]int64, len(shares))
	for i, share := range shares {
		ids[i] = share.gameID
	}
	nowMs, listings, err := b.store.LookUp(ctx, ids...)
	if errors.Is(err, gamestore.ErrStale) && b.nudger.syncDirectory(ctx) {
		nowMs, listings, err = b.store.LookUp(ctx, ids...)
	}

	var missing []*share
	var missingIndexes []uint32
	for i, share := range shares {
		if err != nil {
			// A game that is live needs no directory.
			b.working.Go(func() { b.readAndPlay(ctx, share, false) })
		} else if listings[i] == nil {
			missing, missingIndexes = append(missing, share), append(missingIndexes, share.indexes...)
		} else if response := absentAnswers(listings[i], share, nowMs); response != nil {
			b.reply(response, share)
		} else {
			b.working.Go(func() { b.readAndPlay(ctx, share, true) })
		}
	}
	if len(missing) > 0 {
		b.fail(ctx, missingIndexes, errNoGame, missing...)
	}
}

// readAndPlay reads the game's setup first. If Redis lacks the game and mayLoad
// is true, it has preheat load it, and waits a moment for that.
func (b *batch) readAndPlay(ctx context.Context, one *share, mayLoad bool) {
	// Each try but the first follows a load, or another change by staff.
	for range 5 {
		if one.Game, _, one.Err = b.games.read(ctx, one.gameID); one.Err == nil && len(b.play(ctx, []*share{one})) == 0 {
			return
		}
		if needsLoad(one.Err) {
			if !mayLoad || !b.nudger.syncGame(ctx, one.gameID, b.fences.LeastOpen(one.gameID)) {
				break
			}
			mayLoad = false
		} else if !errors.Is(one.Err, gamestore.ErrStale) {
			b.fail(ctx, one.indexes, one.Err, one)
			return
		}
	}
	b.fail(ctx, one.indexes, apierr.ErrGameLoading, one)
}
