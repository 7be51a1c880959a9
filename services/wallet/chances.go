package wallet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"gorm.io/gorm"

	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
)

// Granted chances are true in MySQL and spent in Redis. Their totals go from one to the other
// twice: at once, for the caller, and again from a row that was written with the grant, in case
// the process died in between. Redis keeps the greatest total, so the second time does no harm.

const (
	handOverTimeout  = 2 * time.Second
	handoversPerRead = 100
)

// saveChances stores players' new totals with the duty to hand them over.
func saveChances(tx *gorm.DB, gameID int64, totals map[int64]int64) error {
	var rows []chancesRow
	for playerID, granted := range totals {
		rows = append(rows, chancesRow{GameID: gameID, UserID: playerID, Granted: granted})
	}
	if err := overwrite(tx, rows); err != nil {
		return fmt.Errorf("write the granted chances: %w", err)
	}
	request, err := proto.Marshal(&preheatv1.SetChancesRequest{GameId: gameID, Totals: totals})
	if err == nil {
		err = tx.Create(&handoverRow{Request: request}).Error
	}
	if err != nil {
		return fmt.Errorf("note the chances to hand over: %w", err)
	}
	return nil
}

func (s *Service) handOver(ctx context.Context, request *preheatv1.SetChancesRequest) error {
	ctx, cancel := context.WithTimeout(ctx, handOverTimeout)
	defer cancel()
	if _, err := s.deps.Preheat.SetChances(ctx, request); err != nil {
		return fmt.Errorf("hand over the chances of game %d: %w", request.GetGameId(), err)
	}
	return nil
}

// finishHandovers hands over all that is noted, whichever instance noted it. A game
// that fails keeps its rows for the next time, and holds up no other game.
func (s *Service) finishHandovers(ctx context.Context) error {
	db, failures := s.deps.DB.WithContext(ctx), map[int64]error{}
	for after := int64(0); ; {
		var rows []handoverRow
		if err := db.Where("id > ?", after).Order("id").Limit(handoversPerRead).Find(&rows).Error; err != nil {
			return fmt.Errorf("read the chances to hand over: %w", err)
		}
		done, err := s.handOverEach(ctx, rows, failures)
		if err == nil && len(done) > 0 {
			err = db.Delete(done).Error
		}
		if err != nil || len(rows) < handoversPerRead {
			return errors.Join(append(slices.Collect(maps.Values(failures)), err)...)
		}
		after = rows[len(rows)-1].ID
	}
}

// handOverEach returns the rows that are done. It notes each game that fails, and does not try it again.
func (s *Service) handOverEach(ctx context.Context, rows []handoverRow, failures map[int64]error) (done []handoverRow, _ error) {
	for _, row := range rows {
		request := new(preheatv1.SetChancesRequest)
		if err := proto.Unmarshal(row.Request, request); err != nil {
			return nil, fmt.Errorf("decode handover %d: %w", row.ID, err)
		}
		if failures[request.GetGameId()] != nil {
			continue
		}
		if err := s.handOver(ctx, request); err != nil {
			failures[request.GetGameId()] = err
		} else {
			done = append(done, row)
		}
	}
	return done, nil
}
