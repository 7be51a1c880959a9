package raffle

import (
	"errors"
	"fmt"
	"iter"

	"github.com/maypok86/otter/v2"
	"google.golang.org/protobuf/proto"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/proof"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

const (
	// keptEntrants bounds the cached ledgers to about 100 MB.
	keptEntrants = 4 * maxEntrants
	// stepsPerRead keeps a read of the log to some megabytes.
	stepsPerRead = 200
)

// keptLedger is a game's ledger after the steps from start to end. The log only
// grows, so it is never wrong, only behind. Nobody changes it.
type keptLedger struct {
	*proof.Ledger
	start, end int64
}

func newLedgerCache() *otter.Cache[int64, keptLedger] {
	return otter.Must(&otter.Options[int64, keptLedger]{
		MaximumWeight: keptEntrants,
		Weigher:       func(_ int64, kept keptLedger) uint32 { return uint32(kept.Size() + 10) },
	})
}

// ledger returns the game as its log has it. Call it before adding a step, so
// that nothing is cached which may yet be rolled back.
func (l *live) ledger() (*proof.Ledger, error) {
	kept, found := l.ledgers.GetIfPresent(l.game.ID)
	if !found || kept.start != l.row.LogStart || kept.end > l.row.LogEnd {
		kept = keptLedger{new(proof.Ledger), l.row.LogStart, l.row.LogStart}
	}
	if kept.end == l.row.LogEnd {
		return kept.Ledger, nil
	}
	ledger := kept.Clone()
	for step, err := range readLog(l.tx, l.game.ID, kept.end, l.row.LogEnd) {
		if err != nil {
			return nil, err
		}
		ledger.Apply(step)
	}
	l.ledgers.Set(l.game.ID, keptLedger{ledger, l.row.LogStart, l.row.LogEnd})
	return ledger, nil
}

// log adds a step, whose seq is then LogEnd.
func (l *live) log(step *rafflev1.Step) error {
	encoded, err := proto.Marshal(step)
	if err != nil {
		return fmt.Errorf("encode a step: %w", err)
	}
	l.row.LogEnd, l.row.LogHash = l.row.LogEnd+1, proof.Extend(l.row.LogHash, step)
	if err := l.tx.Create(&logRow{GameID: l.game.ID, Seq: l.row.LogEnd, Step: encoded}).Error; err != nil {
		return fmt.Errorf("log a step: %w", err)
	}
	return nil
}

func (l *live) logPlaces(places ...*rafflev1.Place) error {
	return l.log(&rafflev1.Step{Event: &rafflev1.Step_Roster{Roster: &rafflev1.RosterChange{Entrants: places}}})
}

// restartLog forgets a roster that nothing was drawn from.
func (l *live) restartLog() error {
	l.row.LogStart, l.row.LogHash = l.row.LogEnd, proof.EmptyLog
	return l.own(&logRow{}).Delete(&logRow{}).Error
}

// readLog yields the steps after one seq, up to another.
func readLog(db *gorm.DB, gameID, after, end int64) iter.Seq2[*rafflev1.Step, error] {
	return func(yield func(*rafflev1.Step, error) bool) {
		for ; after < end; after += stepsPerRead {
			var rows []logRow
			last := min(after+stepsPerRead, end)
			err := db.Where("game_id = ? AND seq > ? AND seq <= ?", gameID, after, last).Order("seq").Find(&rows).Error
			if err == nil && int64(len(rows)) != last-after {
				err = errors.New("the roster was cleared meanwhile")
			}
			if err != nil {
				yield(nil, fmt.Errorf("read the log: %w", err))
				return
			}
			for _, row := range rows {
				step := new(rafflev1.Step)
				if !yield(step, proto.Unmarshal(row.Step, step)) {
					return
				}
			}
		}
	}
}
