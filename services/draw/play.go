package draw

import (
	"context"
	"errors"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
)

var errFenced = errors.New("the game's epoch is fenced")

// needsLoad reports whether only preheat can mend err.
func needsLoad(err error) bool {
	return errors.Is(err, errNotLive) || errors.Is(err, errFenced) || errors.Is(err, gamestore.ErrBroken)
}

// decideKnown is the hot path: one script for a game whose setup is in memory.
func (b *batch) decideKnown(ctx context.Context, known *share, game *gamestore.Game) {
	switch err := b.play(ctx, known, game); {
	case errors.Is(err, gamestore.ErrStale), needsLoad(err):
		b.decideUnknown(ctx, []*share{known})
	case err != nil:
		b.fail(ctx, known.indexes, err, known)
	}
}

// play runs the script and answers every call, unless it returns an error.
func (b *batch) play(ctx context.Context, share *share, game *gamestore.Game) error {
	if b.fenced(game) {
		return errFenced
	}
	decision, err := b.store.Decide(ctx, game, share.calls)
	if errors.Is(err, gamestore.ErrFull) {
		return apierr.ErrOverloaded
	} else if err != nil {
		return err
	}

	atOnce, held := answers(game, share, decision)
	flush := b.forwarder.add(share.gameID, decision.Unsent, held != nil)
	b.reply(atOnce, share)
	if held == nil {
		return nil
	}

	// The answers are journalled, so after either failure a retry finds them, or finds them undone by a rebuild.
	if err = flush.wait(ctx); err == nil && b.fenced(game) {
		err = apierr.ErrGameLoading
	}
	if err != nil {
		b.fail(ctx, held.GetIndexes(), err)
		return nil
	}
	b.reply(held)
	return nil
}

func (b *batch) fenced(game *gamestore.Game) bool {
	return game.Head.Epoch.Number < b.fences.LeastOpen(game.Head.Epoch.GameID)
}
