package campaign

import (
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/lists"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// readPrizes returns each game's prizes in order. A draft's show their products as they are now.
func readPrizes(tx *gorm.DB, games []gameRow) (map[int64][]*campaignv1.Prize, error) {
	ofGames := func() *gorm.DB { return tx.Model(&prizeRow{}).Where("game_id IN ?", lists.Map(games, gameRow.id)) }
	var rows []prizeRow
	if err := ofGames().Order("position").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the prizes: %w", err)
	}
	products, err := readProducts(tx.Where("id IN (?)", ofGames().Select("product_id")))
	if err != nil {
		return nil, err
	}
	isDraft := map[int64]bool{}
	for _, game := range games {
		isDraft[game.ID] = game.State == storedDraft
	}
	prizes := map[int64][]*campaignv1.Prize{}
	for _, row := range rows {
		prize, product := row.prize(), products[row.ProductID]
		prize.ImageUrl = product.ImageURL
		if isDraft[row.GameID] {
			describe(prize, product)
		}
		prizes[row.GameID] = append(prizes[row.GameID], prize)
	}
	return prizes, nil
}

// savePrizes rewrites a game's prizes, and gives the new ones their ids.
func savePrizes(tx *gorm.DB, g *game) error {
	ids, err := rewriteList(tx, g.GetId(), g.GetPrizes(), prizeRowOf)
	if err == nil {
		g.setPrizeIDs(ids)
	}
	return err
}
