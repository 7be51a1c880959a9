package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/flashdraw/flashdraw/tests/rig"
)

const (
	pollEvery = 20 * time.Millisecond
	// stallLimit is how long record may store nothing before it is given up on.
	stallLimit = 30 * time.Second
)

func (s *system) settle(ctx context.Context, gameIDs []int64, seen tally) error {
	// Waiting for the losses too keeps record's work out of the next contender's time.
	if err := s.awaitRecords(ctx, gameIDs, seen.draws); err != nil {
		return err
	}
	rows := 0
	for _, id := range gameIDs {
		count, err := s.countRows(ctx, id)
		if err != nil {
			return err
		}
		rows += count
		if _, err := s.admin.GameAction(ctx, id, "end"); err != nil {
			return err
		}
	}
	if rows != seen.wins {
		return fmt.Errorf("clients saw %d wins, but card_user_hit has %d rows", seen.wins, rows)
	}
	return nil
}

// awaitRecords waits until the games' statistics count that many draws.
func (s *system) awaitRecords(ctx context.Context, gameIDs []int64, draws int) error {
	for recorded, progress := 0, time.Now(); time.Since(progress) < stallLimit; time.Sleep(pollEvery) {
		before := recorded
		recorded = 0
		for _, id := range gameIDs {
			// Just after record's start, the gateway may not have reached it yet.
			stats, err := s.admin.Stats(ctx, id)
			if err != nil && !isUnavailable(err) {
				return err
			}
			recorded += int(stats.GetDraws())
		}
		if recorded >= draws {
			return nil
		}
		if recorded > before {
			progress = time.Now()
		}
	}
	return fmt.Errorf("record stored nothing for %s, and lacks some of the %d draws that clients saw", stallLimit, draws)
}

func isUnavailable(err error) bool {
	var refusal *rig.Error
	return errors.As(err, &refusal) && refusal.Status == http.StatusServiceUnavailable
}

// countRows counts a game's hits once none is on the way, in MySQL itself where there is one.
func (s *system) countRows(ctx context.Context, gameID int64) (int, error) {
	balance, err := s.admin.Balance(ctx, gameID)
	if err != nil {
		return 0, err
	}
	if !balance.GetBalanced() || balance.GetAwarded() != balance.GetRows() {
		return 0, fmt.Errorf("game %d has wins that are not rows: %v", gameID, balance)
	}
	rows := int(balance.GetRows())
	if s.deployment != nil {
		err = s.deployment.DB.QueryRowContext(ctx, "SELECT COUNT(*) FROM card_user_hit WHERE game_id = ?", gameID).Scan(&rows)
	}
	return rows, err
}
