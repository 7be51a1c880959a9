package campaign

import (
	"fmt"
	"maps"
	"slices"

	"gorm.io/gorm"
)

// readProgress notes in each live game how many of its units raffle has drawn.
func readProgress(tx *gorm.DB, games []*game) error {
	live := map[int64]*game{}
	for _, g := range games {
		if g.isLive() {
			live[g.GetId()] = g
		}
	}
	if len(live) == 0 {
		return nil
	}
	var rows []struct{ GameID, Drawn int64 }
	if err := tx.Table("view_live_progress").Where("game_id IN ?", slices.Collect(maps.Keys(live))).Find(&rows).Error; err != nil {
		return fmt.Errorf("read the live games' progress: %w", err)
	}
	for _, row := range rows {
		live[row.GameID].drawn += row.Drawn
	}
	return nil
}

func readRosterSize(tx *gorm.DB, gameID int64) (people int64, _ error) {
	if err := tx.Table("view_roster").Select("entrants").Where("game_id = ?", gameID).Scan(&people).Error; err != nil {
		return 0, fmt.Errorf("read the roster's size: %w", err)
	}
	return people, nil
}
