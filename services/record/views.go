package record

import (
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

// What record reads of other services' tables.

type gameView struct {
	ID        int64
	Published bool
}

func (gameView) TableName() string { return "view_game" }

type prizeView struct {
	ID          int64
	GameID      int64
	GameTitle   string
	ProductID   int64
	Name        string
	Tier        int32
	TierName    string
	TotalAmount int32
}

func (prizeView) TableName() string { return "view_prize" }

type playerView struct {
	ID         int64
	ExternalID string
	Name       string
}

func (playerView) TableName() string { return "view_player" }

// findGame refuses a game that does not exist, and a draft unless drafts is true.
func findGame(db *gorm.DB, gameID int64, drafts bool) error {
	var game gameView
	if err := db.Select("id", "published").Where("id = ?", gameID).Limit(1).Find(&game).Error; err != nil {
		return fmt.Errorf("find game %d: %w", gameID, err)
	}
	if game.ID == 0 || !game.Published && !drafts {
		return apierr.NotFound("game", gameID)
	}
	return nil
}

// findIn returns the rows of a query whose column holds one of the values, however many those are.
func findIn[Row, Value any](query *gorm.DB, column string, values []Value) ([]Row, error) {
	var all []Row
	query = query.Session(&gorm.Session{})
	for chunk := range slices.Chunk(values, 5000) {
		var rows []Row
		if err := query.Where(column+" IN ?", chunk).Find(&rows).Error; err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}

// findByKey is findIn, with the rows keyed by that column.
func findByKey[Key comparable, Row any](query *gorm.DB, column string, keys []Key, key func(Row) Key) (map[Key]Row, error) {
	rows, err := findIn[Row](query, column, keys)
	found := make(map[Key]Row, len(rows))
	for _, row := range rows {
		found[key(row)] = row
	}
	return found, err
}
