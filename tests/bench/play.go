package main

import (
	"context"
	"fmt"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// play gives a suite its data: a game with one prize, in which that many draws are made and recorded.
func (b *bench) play(ctx context.Context, s *system, prize *campaignv1.Prize, draws int) (gameID int64, err error) {
	if gameID, err = s.openWith(ctx, prize); err != nil {
		return 0, err
	}
	if _, err := b.spend(ctx, s, gameID, draws); err != nil {
		return 0, err
	}
	return gameID, s.awaitRecords(ctx, []int64{gameID}, draws)
}

// spend has the headline's players make exactly that many draws, and fails if any is refused.
func (b *bench) spend(ctx context.Context, s *system, gameID int64, draws int) (tally, error) {
	r := headlineRush(s, s.players)
	r.calls = draws
	sent, err := r.send(ctx, b, 0, gameID)
	if err == nil && sent.served != draws {
		err = fmt.Errorf("only %d of %d draws were spent", sent.served, draws)
	}
	return sent.tally(), err
}
