package main

import (
	"context"
	"fmt"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// recordRate lets wins pile up in Kafka while record is stopped, so that no draws compete with it
// or hold it back. The time includes record's start.
func recordRate(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deployWarm(ctx)
	if err != nil {
		return err
	}
	hits := b.scaled(500_000)
	gameID, err := system.openWith(ctx, atOnce(hits))
	if err != nil {
		return err
	}
	record := system.deployment.NodesOf(rig.Record)[0]
	if err := record.Terminate(ctx); err != nil {
		return err
	}
	seen, err := b.spend(ctx, system, gameID, hits)
	if err != nil {
		return err
	}

	began := time.Now()
	if err := record.Start(ctx); err != nil {
		return err
	}
	if err := system.awaitRecords(ctx, []int64{gameID}, hits); err != nil {
		return err
	}
	card.Require(fmt.Sprintf("storing a backlog of %d hits", hits), float64(hits)/time.Since(began).Seconds(), score.AtLeast(20_000, "a second"))
	return system.settle(ctx, []int64{gameID}, seen)
}
