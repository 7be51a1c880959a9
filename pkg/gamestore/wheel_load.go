package gamestore

import (
	"context"
	"encoding/binary"
	"maps"
	"slices"
)

const totalsPerChunk = 500

var (
	openWheelScript = script("trust", "open_wheel")
	chancesScript   = script("chances")
)

// prizeStock is what a wheel has given of one prize. Where an entry was lost, the
// last unit's number is above the count, so both are kept.
type prizeStock struct {
	given, lastUnit, dayStartMs, givenThatDay int64
}

func (p prizeStock) with(unit, dayStartMs int64) prizeStock {
	if dayStartMs > p.dayStartMs {
		p.dayStartMs, p.givenThatDay = dayStartMs, 0
	}
	return prizeStock{p.given + 1, max(p.lastUnit, unit), p.dayStartMs, p.givenThatDay + 1}
}

// OpenWheel writes the stock that the replay has counted. Raise the chances after it, and then Publish.
func (r *Replay) OpenWheel(ctx context.Context) error {
	keys, args := r.store.keys, []any{r.epoch.Number}
	for prizeID, p := range r.stock {
		args = append(args, prizeID, joinNumbers(p.given, p.lastUnit, p.dayStartMs, p.givenThatDay))
	}
	_, err := r.store.run(ctx, openWheelScript, []string{keys.head(r.epoch.GameID), keys.stock(r.epoch), keys.chances(r.epoch.GameID)}, args...)
	return err
}

// RaiseChances merges players' totals of granted chances by maximum. It fails with
// ErrStale on a Redis that has not heard of the epoch, such as a replaced master.
func (s *Store) RaiseChances(ctx context.Context, epoch Epoch, totals map[int64]int64) error {
	for playerIDs := range slices.Chunk(slices.Collect(maps.Keys(totals)), totalsPerChunk) {
		args := []any{epoch.Number}
		for _, playerID := range playerIDs {
			args = append(args, binary.BigEndian.AppendUint64(nil, uint64(playerID)), totals[playerID])
		}
		if _, err := s.run(ctx, chancesScript, []string{s.keys.head(epoch.GameID), s.keys.chances(epoch.GameID)}, args...); err != nil {
			return err
		}
	}
	return nil
}
