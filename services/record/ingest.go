package record

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/deadletter"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// ingest stores many entries in one transaction. An entry that is stored already
// adds only the hits that it still lacks, so replays and redeliveries are one case.
func (s *Service) ingest(ctx context.Context, payloads [][]byte) error {
	entries := make([]*drawv1.Entry, len(payloads))
	for i, payload := range payloads {
		var err error
		if entries[i], err = decodeEntry(payload); err != nil {
			return err
		}
	}
	var sorted sortedEntries
	var hits []hitRow
	err := database.Write(ctx, s.deps.DB, func(tx *gorm.DB) (err error) {
		if sorted, err = logEntries(tx, entries); err != nil {
			return err
		}
		if hits, err = sorted.hitsToStore(tx); err != nil {
			return err
		}
		return storeHits(tx, hits)
	})
	if err == nil {
		s.metrics.hits.Add(float64(len(hits)))
		s.metrics.voidDraws.Add(float64(sorted.voidDraws))
	}
	return err
}

// salvage keeps all that it can of an entry that is being parked. Its row in the
// draw log makes a rebuild count its units as taken, and one win that cannot be
// stored does not hold back the others.
func salvage(tx *gorm.DB, payload []byte) (gameID int64, err error) {
	entry, err := decodeEntry(payload)
	if err != nil {
		return 0, nil //nolint:nilerr // There is nothing to keep.
	}
	sorted, err := logEntries(tx, []*drawv1.Entry{entry})
	if errors.Is(err, deadletter.ErrFault) {
		return entry.GetGameId(), nil // It clashes with an entry in the log, and that one stands.
	} else if err != nil {
		return 0, err
	}
	hits, err := sorted.hitsToStore(tx)
	if err != nil {
		return 0, err
	}
	for _, hit := range hits {
		if err := tx.Transaction(func(tx *gorm.DB) error { return storeHits(tx, []hitRow{hit}) }); err != nil && !deadletter.IsFault(err) {
			return 0, err
		}
	}
	return entry.GetGameId(), nil
}
