package main

import (
	"context"
	"fmt"
	"syscall"

	"github.com/flashdraw/flashdraw/tests/bench/score"
)

func manyConnections(ctx context.Context, b *bench, card *score.Card) error {
	// Go raises its limit on open files, but passes that on to wrk only if it was set by hand.
	var files syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &files); err != nil {
		return err
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_NOFILE, &files); err != nil {
		return err
	}
	return b.againstHeadline(ctx, card, 70, func(_ *system, r rush) (lane, error) {
		r.connections = b.scaled(10_000)
		return r.as(fmt.Sprint(r.connections, " connections")), nil
	})
}

func manyPlayers(ctx context.Context, b *bench, card *score.Card) error {
	return b.againstHeadline(ctx, card, 75, func(s *system, r rush) (_ lane, err error) {
		r.players, err = s.signIn(ctx, "crowd", b.scaled(1_000_000))
		r.calls = len(r.players) // Otherwise a short load would not reach them all.
		return r.as(fmt.Sprint(len(r.players), " players")), err
	})
}

func manyGames(ctx context.Context, b *bench, card *score.Card) error {
	return b.againstHeadline(ctx, card, 50, func(_ *system, r rush) (lane, error) {
		r.games = 100 // They share the headline's prizes.
		return r.as(fmt.Sprint(r.games, " games")), nil
	})
}

// againstHeadline races the headline's load against a variation of it, which must keep a share of its speed.
func (b *bench) againstHeadline(ctx context.Context, card *score.Card, percent float64, vary func(*system, rush) (lane, error)) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	variation, err := vary(system, headlineRush(system, system.players))
	if err != nil {
		return err
	}
	results, err := b.race(ctx, system.headline(), variation)
	if err != nil {
		return err
	}
	share := 100 * results[variation.name].perSecond() / results[headlineName].perSecond()
	card.Require(variation.name+", against the headline", share, score.AtLeast(percent, "%"))
	return nil
}
