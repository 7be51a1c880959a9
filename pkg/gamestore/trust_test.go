package gamestore_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

func (tb *table) refusal() error {
	_, err := tb.try(tb.game, tb.next(1))
	return err
}

func TestNothingIsDecidedOrLoadedAfterARestart(t *testing.T) {
	t.Parallel()
	server := startEmbedded(t)
	game := open(t, server.Client, flash(&campaignv1.Rule{}), stock(1, 0))
	require.NoError(t, game.store.FillDirectory(ctx, func() error { return nil }))

	server.ChangeReplicationID()

	require.ErrorIs(t, game.refusal(), gamestore.ErrStale)
	require.ErrorIs(t, game.store.PushList(ctx, game.epoch, 1, nil), gamestore.ErrStale)
	require.ErrorIs(t, game.store.Publish(ctx, game.epoch, gamestore.Release{Setup: game.setup, FirstList: 1}), gamestore.ErrStale)
	_, _, err := game.store.LookUp(ctx, 1)
	require.ErrorIs(t, err, gamestore.ErrStale)
	head, err := game.store.Head(ctx, 1)
	require.NoError(t, err)
	require.False(t, head.Live())
}

func TestNothingIsDecidedWithAKeyMissing(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"e1:players", "e1:journal", "e1:tokens:0", "e1:stock", "chances"} {
		setup := flash(&campaignv1.Rule{})
		if key == "e1:stock" || key == "chances" {
			setup = wheel(0, &campaignv1.Prize{Weight: 1})
		}
		game := open(t, anyRedis(t), setup, stock(1, 0))
		require.EqualValues(t, 1, game.client.Del(ctx, game.key(key)).Val(), key)
		require.NoError(t, game.store.RaiseChances(ctx, game.epoch, map[int64]int64{1: 1}), "a grant must not hide the loss")

		require.ErrorIs(t, game.refusal(), gamestore.ErrBroken, key)
		_, err := game.store.Count(ctx, game.game.Head)
		require.ErrorIs(t, err, gamestore.ErrBroken, key)
	}
}

func TestSlowLoaderCannotUndoALaterEpoch(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), flash(&campaignv1.Rule{}), stock(1, 0))
	old, oldGame := game.epoch, game.game
	game.rebuild()

	require.ErrorIs(t, game.store.Begin(ctx, old), gamestore.ErrStale)
	require.ErrorIs(t, game.store.PushList(ctx, old, 0, nil), gamestore.ErrStale)
	require.ErrorIs(t, game.store.Publish(ctx, old, gamestore.Release{Setup: game.setup}), gamestore.ErrStale)
	require.ErrorIs(t, game.store.PushList(ctx, game.epoch, 0, stock(5, 0)), gamestore.ErrStale, "a list that draws can see is never written again")
	_, err := game.try(oldGame, game.next(1))
	require.ErrorIs(t, err, gamestore.ErrStale)
}

func TestTopUpIsUnseenUntilPublishedAndLoadedOnce(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), flash(&campaignv1.Rule{}), stock(0, 1))
	for range 2 { // The first load was cut short.
		require.NoError(t, game.store.PushList(ctx, game.epoch, 1, stock(1, 0)))
	}
	require.Equal(t, lost, game.draw(1).Outcome)

	game.setup.Game.Version++
	topUp := gamestore.Release{Setup: game.setup, FirstList: 1, Tokens: []int{1}, Units: 1}
	require.NoError(t, game.store.Publish(ctx, game.epoch, topUp))
	require.ErrorIs(t, game.store.Publish(ctx, game.epoch, topUp), gamestore.ErrStale)
	game.read()

	require.Equal(t, won, game.draw(1).Outcome)
	require.Equal(t, lost, game.draw(1).Outcome)
}

func TestWithdrawnVersionStaysOutAndAStartedGameStaysIn(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), flash(&campaignv1.Rule{}), stock(1, 0))
	require.ErrorIs(t, game.store.Withdraw(ctx, 1, 0, 1, time.Minute), gamestore.ErrStarted)

	require.NoError(t, game.store.Withdraw(ctx, 1, time.Now().Add(time.Hour).UnixMilli(), 1, time.Minute))
	require.ErrorIs(t, game.refusal(), gamestore.ErrStale)
	again := gamestore.Release{Setup: game.setup, FirstList: 1}
	require.ErrorIs(t, game.store.Publish(ctx, game.epoch, again), gamestore.ErrHeld)

	game.setup.Game.Version++
	require.NoError(t, game.store.Publish(ctx, game.epoch, again))
}

func TestDirectoryKeepsTheLaterVersionAndIsNotWholeAfterALoss(t *testing.T) {
	t.Parallel()
	game := open(t, anyRedis(t), flash(&campaignv1.Rule{}), stock(1, 0))
	listing := func(version int64) *drawv1.Listing {
		return &drawv1.Listing{Brief: &campaignv1.Brief{GameId: 5, Version: version}}
	}
	require.ErrorIs(t, game.store.FillDirectory(ctx, func() error { return game.client.Del(ctx, game.namespace+":games").Err() }), gamestore.ErrStale)
	require.NoError(t, game.store.FillDirectory(ctx, func() error { return game.store.List(ctx, listing(10), listing(9)) }))

	_, found, err := game.store.LookUp(ctx, 5, 6)

	require.NoError(t, err)
	require.EqualValues(t, 10, found[0].GetBrief().GetVersion())
	require.Nil(t, found[1])
}
