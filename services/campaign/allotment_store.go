package campaign

import (
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/lists"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

type allotmentRow struct {
	ID          int64
	GameID      int64
	TokenList   int32
	PrizeID     int64
	Amount      int32
	PerDay      bool
	ReleaseMode string
	StartTime   *time.Time
	EndTime     *time.Time
}

func (allotmentRow) TableName() string { return "card_game_allotment" }

// readAllotments returns a game's allotments in the order in which they were made.
func readAllotments(tx *gorm.DB, gameID int64) ([]*campaignv1.Allotment, error) {
	var rows []allotmentRow
	if err := tx.Where("game_id = ?", gameID).Order("id").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the allotments: %w", err)
	}
	return lists.Map(rows, func(row allotmentRow) *campaignv1.Allotment {
		return &campaignv1.Allotment{
			List:      row.TokenList,
			PrizeId:   row.PrizeID,
			Amount:    row.Amount,
			PerDay:    row.PerDay,
			Release:   releaseOf(row.ReleaseMode),
			StartTime: stampOf(row.StartTime),
			EndTime:   stampOf(row.EndTime),
		}
	}), nil
}

// saveAllotments stores the list that the present change made, if it made one.
func saveAllotments(tx *gorm.DB, g *game) error {
	if g.afresh {
		if err := deleteOfGame(tx, g.GetId(), &allotmentRow{}); err != nil {
			return err
		}
	}
	return insert(tx, lists.Map(g.newList, func(allotment *campaignv1.Allotment) allotmentRow {
		return allotmentRow{
			GameID:      g.GetId(),
			TokenList:   allotment.GetList(),
			PrizeID:     allotment.GetPrizeId(),
			Amount:      allotment.GetAmount(),
			PerDay:      allotment.GetPerDay(),
			ReleaseMode: allotment.GetRelease().String(),
			StartTime:   timeOf(allotment.GetStartTime()),
			EndTime:     timeOf(allotment.GetEndTime()),
		}
	}))
}
