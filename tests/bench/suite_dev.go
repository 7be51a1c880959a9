package main

import (
	"context"
	"time"

	"github.com/flashdraw/flashdraw/tests/bench/score"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func dev(ctx context.Context, b *bench, card *score.Card) error {
	// Built beforehand, so that the compiler is not timed.
	if _, err := rig.Binary(); err != nil {
		return err
	}
	began := time.Now()
	node, err := rig.StartDev(ctx, b.dir, nil)
	if err != nil {
		return err
	}
	card.Require("ready, in an empty folder and with the demo", time.Since(began).Seconds(), score.AtMost(2, "s"))
	b.onClose(func(context.Context) error { node.Kill(); return nil })

	b.servers = nil // The real stores take no part.
	system := &system{admin: node.Admin(), nodes: []*rig.Node{node}}
	if err := system.furnish(ctx, b.scaled(headlinePlayers)); err != nil {
		return err
	}
	results, err := b.race(ctx, system.headline())
	if err != nil {
		return err
	}
	card.Require("draws", results[headlineName].perSecond(), score.AtLeast(10_000, "a second"))
	return nil
}
