package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flashdraw/flashdraw/tests/bench/score"
)

// lookEvery is the most by which a row's delay is overstated.
const lookEvery = 50 * time.Millisecond

func rowDelay(ctx context.Context, b *bench, card *score.Card) error {
	system, err := b.deployWarm(ctx)
	if err != nil {
		return err
	}
	gameID, err := system.open(ctx, steadyUnits)
	if err != nil {
		return err
	}
	var (
		watching errgroup.Group
		settled  = make(chan struct{})
		delays   = map[string]time.Duration{}
	)
	watching.Go(func() error {
		for last := false; !last; {
			select {
			case <-settled:
				last = true
			case <-time.After(lookEvery):
			}
			if err := noteNewRows(ctx, system.deployment.DB, gameID, delays); err != nil {
				return err
			}
		}
		return nil
	})
	sent, err := headlineRush(system, system.players).send(ctx, b, b.duration, gameID)
	if err == nil {
		err = system.settle(ctx, []int64{gameID}, sent.tally())
	}
	close(settled)
	if err := errors.Join(err, watching.Wait()); err != nil {
		return err
	}
	if len(delays) == 0 {
		return errors.New("nobody won")
	}
	p99 := score.Percentile(slices.Collect(maps.Values(delays)), 99)
	card.Require(fmt.Sprintf("p99 of %d wins, at %.0f draws a second", len(delays), sent.perSecond()), milliseconds(p99), score.AtMost(1000, "ms"))
	return nil
}

// noteNewRows notes the age of each row that it sees for the first time. hit_time is from Redis's clock, which is this machine's.
func noteNewRows(ctx context.Context, db *sql.DB, gameID int64, delays map[string]time.Duration) error {
	rows, err := db.QueryContext(ctx, "SELECT id, hit_time FROM card_user_hit WHERE game_id = ?", gameID)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var (
			id  string
			won time.Time
		)
		if err := rows.Scan(&id, &won); err != nil {
			return err
		}
		if _, seen := delays[id]; !seen {
			delays[id] = time.Since(won)
		}
	}
	return rows.Err()
}
