package campaign

import (
	"fmt"
	"time"

	"gorm.io/gorm"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

type prizeRow struct {
	ID           int64
	GameID       int64
	ProductID    int64
	Position     int
	Name         string
	Description  string
	Tier         int32
	TierName     string
	Amount       *int32
	AmountPerDay *int32
	AddedAmount  int32
	TotalAmount  int32
	ReleaseMode  string
	StartTime    *time.Time
	EndTime      *time.Time
}

func (prizeRow) TableName() string { return "card_game_product" }

func prizeRowOf(gameID int64, position int, prize *campaignv1.Prize) prizeRow {
	return prizeRow{
		ID:           prize.GetId(),
		GameID:       gameID,
		ProductID:    prize.GetProductId(),
		Position:     position,
		Name:         prize.GetName(),
		Description:  prize.GetDescription(),
		Tier:         prize.GetTier(),
		TierName:     prize.GetTierName(),
		Amount:       prize.Amount,
		AmountPerDay: prize.AmountPerDay,
		AddedAmount:  prize.GetAddedAmount(),
		TotalAmount:  prize.GetTotalAmount(),
		ReleaseMode:  prize.GetRelease().String(),
		StartTime:    timeOf(prize.GetStartTime()),
		EndTime:      timeOf(prize.GetEndTime()),
	}
}

func (r prizeRow) prize() *campaignv1.Prize {
	return &campaignv1.Prize{
		Id:           r.ID,
		ProductId:    r.ProductID,
		Name:         r.Name,
		Description:  r.Description,
		Tier:         r.Tier,
		TierName:     r.TierName,
		Amount:       r.Amount,
		AmountPerDay: r.AmountPerDay,
		AddedAmount:  r.AddedAmount,
		TotalAmount:  r.TotalAmount,
		Release:      releaseOf(r.ReleaseMode),
		StartTime:    stampOf(r.StartTime),
		EndTime:      stampOf(r.EndTime),
	}
}

func releaseOf(mode string) campaignv1.Prize_Release {
	return campaignv1.Prize_Release(campaignv1.Prize_Release_value[mode])
}

// readPrizes returns each game's prizes in order. A draft's are named as their products are now.
func readPrizes(tx *gorm.DB, gameIDs []int64) (map[int64][]*campaignv1.Prize, error) {
	var rows []struct {
		Stored           prizeRow `gorm:"embedded"`
		DraftName        *string
		DraftDescription *string
	}
	err := tx.Table("card_game_product AS prize").
		Select("prize.*, product.name AS draft_name, product.description AS draft_description").
		Joins("JOIN card_game game ON game.id = prize.game_id").
		Joins("LEFT JOIN card_product product ON product.id = prize.product_id AND game.state = ?", storedDraft).
		Where("prize.game_id IN ?", gameIDs).Order("prize.position").Find(&rows).Error
	if err != nil {
		return nil, fmt.Errorf("read the prizes: %w", err)
	}
	prizes := map[int64][]*campaignv1.Prize{}
	for _, row := range rows {
		prize := row.Stored.prize()
		if row.DraftName != nil {
			prize.Name, prize.Description = *row.DraftName, *row.DraftDescription
		}
		prizes[row.Stored.GameID] = append(prizes[row.Stored.GameID], prize)
	}
	return prizes, nil
}

// savePrizes rewrites a game's prizes, and gives the new ones their ids.
func savePrizes(tx *gorm.DB, g *game) error {
	if err := deleteOfGame(tx, g.GetId(), &prizeRow{}); err != nil {
		return err
	}
	var kept, added []prizeRow
	for position, prize := range g.GetPrizes() {
		if row := prizeRowOf(g.GetId(), position, prize); isProvisional(row.ID) {
			row.ID = 0
			added = append(added, row)
		} else {
			kept = append(kept, row)
		}
	}
	for _, rows := range [][]prizeRow{kept, added} {
		if err := insert(tx, rows); err != nil {
			return err
		}
	}
	// On MySQL, GORM only guesses a batch's ids from the first one.
	var ids []int64
	if err := tx.Model(&prizeRow{}).Where("game_id = ?", g.GetId()).Order("position").Pluck("id", &ids).Error; err != nil {
		return err
	}
	g.setPrizeIDs(ids)
	return nil
}
