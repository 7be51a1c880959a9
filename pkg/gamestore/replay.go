package gamestore

import (
	"context"
	"encoding/binary"
	"fmt"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

var replayScript = script("trust", "player", "replay")

// Replay rebuilds the players' counters and remembered answers in an epoch that
// has begun. It streams, so its memory does not grow with the game.
type Replay struct {
	store *Store
	epoch Epoch
	days  calendar.Calendar

	replayed int
	// The chunk that is gathering.
	day   calendar.Period
	count int
	draws []byte
	wins  []any
}

// NewReplay returns a Replay. Add the game's entries in order, and then Flush.
func (s *Store) NewReplay(epoch Epoch, days calendar.Calendar) *Replay {
	return &Replay{store: s, epoch: epoch, days: days}
}

// Add replays an entry.
func (r *Replay) Add(ctx context.Context, entry *drawv1.Entry) error {
	if !r.day.Contains(entry.GetTimeMs()) {
		if err := r.Flush(ctx); err != nil {
			return err
		}
		r.day = r.days.Day(entry.GetTimeMs())
	}
	time := binary.BigEndian.AppendUint64(nil, uint64(entry.GetTimeMs()))[2:]
	wins := entry.GetWins()
	for i, playerID := range entry.GetPlayerIds() {
		outcome := drawv1.Outcome_LOST
		if len(wins) > 0 && int(wins[0].GetIndex()) == i {
			r.wins = append(r.wins, joinNumbers(entry.GetEpoch(), entry.GetSeq(), wins[0].GetToken(), wins[0].GetPrizeId(), wins[0].GetUnit()))
			outcome, wins = drawv1.Outcome_WON, wins[1:]
		}
		r.draws = appendIDs(r.draws, playerID, entry.GetRequestHashes()[i])
		r.draws = append(appendResult(r.draws, outcome, entry.GetDrawsLeft()[i]), time...)
		if r.count++; r.count == MaxCalls {
			if err := r.Flush(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// Flush writes what has gathered.
func (r *Replay) Flush(ctx context.Context) error {
	if r.count == 0 {
		return nil
	}
	args := append([]any{r.epoch.Number, r.replayed, r.day.FromMs, r.days.MonthStartMs(r.day.FromMs), r.draws}, r.wins...)
	if _, err := r.store.run(ctx, replayScript, r.store.keys.all(r.epoch, 0)[:2], args...); err != nil {
		return fmt.Errorf("replay draws: %w", err)
	}
	r.replayed += r.count
	r.count, r.draws, r.wins = 0, r.draws[:0], r.wins[:0]
	return nil
}
