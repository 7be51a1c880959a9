package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flashdraw/flashdraw/tests/bench/paced"
	"github.com/flashdraw/flashdraw/tests/bench/score"
)

func preheat(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deployWarm(ctx)
	if err != nil {
		return err
	}
	tokens := b.scaled(1_000_000)
	var loads, waits []time.Duration
	for range b.rounds {
		times, err := system.timeDraws(ctx, spread(steadyUnits), func(draws paced.Draws) (paced.Times, error) {
			loading, loaded := context.WithCancel(ctx)
			var group errgroup.Group
			group.Go(func() error {
				defer loaded()
				began := time.Now()
				_, err := system.open(ctx, tokens)
				loads = append(loads, time.Since(began))
				return err
			})
			times, err := draws.OneByOne(loading, time.Millisecond)
			return times, errors.Join(err, group.Wait())
		})
		if err != nil {
			return err
		}
		waits = append(waits, slices.Max(times.Spent()))
	}
	card.Require(fmt.Sprintf("publishing %d tokens", tokens), score.Median(loads, time.Duration.Seconds), score.AtMost(5, "s"))
	card.Require("another game's slowest draw meanwhile, in any round", milliseconds(slices.Max(waits)), score.AtMost(50, "ms"))
	return nil
}
