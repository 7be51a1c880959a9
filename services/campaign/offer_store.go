package campaign

import (
	"fmt"

	"gorm.io/gorm"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

type offerRow struct {
	ID       int64
	GameID   int64
	Position int
	Points   int32
	Chances  int32
	Stock    *int32
}

func (offerRow) TableName() string { return "card_game_offer" }

func offerRowOf(gameID int64, position int, offer *campaignv1.Offer) offerRow {
	return offerRow{
		ID: storedID(offer.GetId()), GameID: gameID, Position: position,
		Points: offer.GetPoints(), Chances: offer.GetChances(), Stock: offer.Stock,
	}
}

// readOffers returns each game's offers in order.
func readOffers(tx *gorm.DB, gameIDs []int64) (map[int64][]*campaignv1.Offer, error) {
	var rows []offerRow
	if err := tx.Where("game_id IN ?", gameIDs).Order("position").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the offers: %w", err)
	}
	offers := map[int64][]*campaignv1.Offer{}
	for _, row := range rows {
		offers[row.GameID] = append(offers[row.GameID], &campaignv1.Offer{Id: row.ID, Points: row.Points, Chances: row.Chances, Stock: row.Stock})
	}
	return offers, nil
}

// saveOffers rewrites a wheel's offers, and gives the new ones their ids.
func saveOffers(tx *gorm.DB, g *game) error {
	offers := g.GetWheel().GetOffers()
	ids, err := rewriteList(tx, g.GetId(), offers, offerRowOf)
	for i, id := range ids {
		offers[i].Id = id
	}
	return err
}
