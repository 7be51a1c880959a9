package delivery

import (
	"fmt"
	"maps"
	"slices"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/lists"
)

type liveWin struct {
	Unit   int64
	Voided bool
}

func (liveWin) TableName() string { return "view_live_winner" }

// lockLiveWins returns the hits, with those marked that raffle has voided, even if record has yet to hear of it.
// Raffle takes the same row's lock to void a win, and then looks at its delivery, so a unit is never both given and freed.
func lockLiveWins(tx *gorm.DB, hits []hit) ([]hit, error) {
	hits = slices.Clone(hits)
	byPrize := map[int64][]*hit{}
	for i, h := range hits {
		if h.game.isLive() {
			byPrize[h.PrizeID] = append(byPrize[h.PrizeID], &hits[i])
		}
	}
	for _, prizeID := range slices.Sorted(maps.Keys(byPrize)) {
		ofPrize := byPrize[prizeID]
		query := tx.Clauses(database.ForUpdate).Where("game_id = ? AND prize_id = ?", ofPrize[0].GameID, prizeID)
		wins, err := database.FindByKey(query, "unit", lists.Map(ofPrize, func(h *hit) int64 { return h.Unit }), func(w liveWin) int64 { return w.Unit })
		if err != nil {
			return nil, fmt.Errorf("lock live wins: %w", err)
		}
		for _, h := range ofPrize {
			if wins[h.Unit].Voided {
				h.State = voided
			}
		}
	}
	return hits, nil
}
