package campaign

import (
	"cmp"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// playerRow is what account lets others read of a player.
type playerRow struct {
	ID         int64
	ExternalID string
}

func (playerRow) TableName() string { return "view_player" }

// findPlayers returns the id of each player, or names all those who do not exist.
func findPlayers(tx *gorm.DB, refs []*campaignv1.PlayerRef) ([]int64, error) {
	var rows []playerRow
	query := tx.Where("id IN ? OR external_id IN ?",
		lists.Map(refs, (*campaignv1.PlayerRef).GetPlayerId), lists.Map(refs, (*campaignv1.PlayerRef).GetExternalId))
	if err := query.Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("find the players: %w", err)
	}
	byID, byExternalID := map[int64]int64{}, map[string]int64{}
	for _, row := range rows {
		byID[row.ID] = row.ID
		if row.ExternalID != "" {
			byExternalID[row.ExternalID] = row.ID
		}
	}
	var mistakes apierr.Fields
	ids := make([]int64, len(refs))
	for i, ref := range refs {
		ids[i] = cmp.Or(byID[ref.GetPlayerId()], byExternalID[ref.GetExternalId()])
		if _, external := ref.GetRef().(*campaignv1.PlayerRef_ExternalId); ids[i] == 0 && external {
			mistakes.Add(fmt.Sprintf("players[%d].externalId", i), "no player has signed in as %q", ref.GetExternalId())
		} else if ids[i] == 0 {
			mistakes.Add(fmt.Sprintf("players[%d].playerId", i), "there is no player %d", ref.GetPlayerId())
		}
	}
	return ids, mistakes.Err()
}
