package wallet

import (
	"context"
	"fmt"
	"strconv"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

// playerRef is a request that names a player.
type playerRef interface {
	GetPlayerId() int64
	GetExternalId() string
}

func (s *Service) findPlayer(ctx context.Context, ref playerRef) (int64, error) {
	id, externalID := ref.GetPlayerId(), ref.GetExternalId()
	if (id == 0) == (externalID == "") {
		return 0, apierr.Invalid("playerId", "give either playerId or externalId")
	}
	var found []struct {
		ID         int64
		ExternalID string
	}
	query, name := s.deps.DB.WithContext(ctx).Table("view_player").Select("id, external_id"), strconv.Quote(externalID)
	if id != 0 {
		query, name = query.Where("id = ?", id), strconv.FormatInt(id, 10)
	} else {
		query = query.Where("external_id = ?", externalID)
	}
	if err := query.Find(&found).Error; err != nil {
		return 0, fmt.Errorf("find the player: %w", err)
	}
	// MySQL ignores trailing spaces when it compares text.
	if len(found) == 0 || id == 0 && found[0].ExternalID != externalID {
		return 0, apierr.NotFound("player", name)
	}
	return found[0].ID, nil
}
