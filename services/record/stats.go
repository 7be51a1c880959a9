package record

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// GetStats implements StatsService.
func (s *Service) GetStats(ctx context.Context, request *recordv1.GetStatsRequest) (*recordv1.Stats, error) {
	var totals gameRecord
	var prizes []prizeView
	var tallies []prizeTally
	var picks []pickTally
	var weights []weightView
	err := database.Snapshot(ctx, s.deps.DB, func(tx *gorm.DB) error {
		game, err := findGame(tx, request.GetGameId())
		if err != nil {
			return err
		}
		ofGame := tx.Where("game_id = ?", game.ID).Session(&gorm.Session{})
		if game.Kind == campaignv1.Game_WHEEL.String() {
			err = cmp.Or(ofGame.Find(&picks).Error, ofGame.Find(&weights).Error)
		}
		return cmp.Or(err, ofGame.Find(&totals).Error, ofGame.Order("position").Find(&prizes).Error, ofGame.Find(&tallies).Error)
	})
	if err != nil {
		return nil, err
	}
	awarded := map[int64]int32{}
	stats := &recordv1.Stats{Draws: totals.Draws, Players: totals.Players}
	for _, tally := range tallies {
		awarded[tally.PrizeID] = int32(tally.Awarded)
		stats.Wins += tally.Awarded
	}
	odds := comparePicks(picks, weights)
	stats.MissPicks = odds[0]
	for _, prize := range prizes {
		row := &recordv1.PrizeStats{PrizeId: prize.ID, Name: prize.Name, Awarded: awarded[prize.ID], Picks: odds[prize.ID]}
		if prize.TotalAmount > 0 {
			row.Amount, row.Remaining = new(prize.TotalAmount), new(prize.TotalAmount-row.GetAwarded())
		}
		stats.Prizes = append(stats.Prizes, row)
	}
	return stats, nil
}

// comparePicks holds each spin against the weights of the version that decided it. The miss is prize 0.
func comparePicks(picks []pickTally, weights []weightView) map[int64]*recordv1.Picks {
	spins, totalWeight := map[int64]int64{}, map[int64]int64{}
	compared := map[int64]*recordv1.Picks{}
	for _, weight := range weights {
		totalWeight[weight.Version] += weight.Weight
		compared[weight.PrizeID] = new(recordv1.Picks)
	}
	for _, pick := range picks {
		spins[pick.Version] += pick.Picks
		if row := compared[pick.PrizeID]; row != nil {
			row.Observed += pick.Picks
		}
	}
	for _, weight := range weights {
		if weight.Weight > 0 {
			compared[weight.PrizeID].Expected += float64(spins[weight.Version]) * float64(weight.Weight) / float64(totalWeight[weight.Version])
		}
	}
	return compared
}
