package main

import (
	"context"
	"fmt"

	"github.com/flashdraw/flashdraw/tests/bench/score"
)

func redisMemory(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deploy(ctx)
	if err != nil {
		return err
	}
	const drawsEach = 3
	tokens, players := b.scaled(1_000_000), len(system.players)
	stocked, err := b.playedBytes(ctx, system, tokens, 1)
	if err != nil {
		return err
	}
	crowded, err := b.playedBytes(ctx, system, 1, drawsEach*players)
	if err != nil {
		return err
	}
	card.Require("a token", float64(stocked)/float64(tokens), score.AtMost(40, "bytes"))
	card.Require("a player with three draws", float64(crowded)/float64(players), score.AtMost(150, "bytes"))
	return nil
}

// playedBytes is the memory of all the keys of a game with that many tokens and losses, by Redis's own full count.
func (b *bench) playedBytes(ctx context.Context, s *system, tokens, losses int) (total int64, err error) {
	gameID, err := b.play(ctx, s, notYetDue(tokens), losses)
	if err != nil {
		return 0, err
	}
	keys := b.redis.Scan(ctx, 0, s.deployment.GameKey(gameID, "*"), 1000).Iterator()
	for key := range keys.Vals(ctx) {
		const everyItem = 0
		size, err := b.redis.MemoryUsage(ctx, key, everyItem).Result()
		if err != nil {
			return 0, fmt.Errorf("measure %s: %w", key, err)
		}
		total += size
	}
	if err := keys.Err(); err != nil || total > 0 {
		return total, err
	}
	return 0, fmt.Errorf("game %d has no keys", gameID)
}
