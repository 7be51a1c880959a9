package notify

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

const lookUpTimeout = 10 * time.Second

// winners is what is true now of the people in a batch. It is looked up for each
// try, so notify keeps no copy of a winner's number, and follows a correction.
type winners struct {
	players  map[int64]*accountv1.Contact
	entrants map[int64]*rafflev1.Contact
	// withdrawnHits were voided or forfeited while their notice waited.
	withdrawnHits []string
}

func (s *Service) lookUp(ctx context.Context, notices []notice) (known winners, err error) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	var playerIDs, entrantIDs []int64
	var hitIDs []string
	for _, n := range notices {
		hitIDs = append(hitIDs, *n.HitID)
		if n.PlayerID != 0 {
			playerIDs = append(playerIDs, n.PlayerID)
		}
		if n.EntrantID != 0 {
			entrantIDs = append(entrantIDs, n.EntrantID)
		}
	}
	if len(playerIDs) > 0 {
		found, err := s.deps.Players.GetContacts(ctx, &accountv1.GetContactsRequest{PlayerIds: playerIDs})
		if err != nil {
			return known, fmt.Errorf("look up players: %w", err)
		}
		known.players = keyedBy(found.GetContacts(), (*accountv1.Contact).GetPlayerId)
	}
	if len(entrantIDs) > 0 {
		found, err := s.deps.Rosters.GetContacts(ctx, &rafflev1.GetContactsRequest{EntrantIds: entrantIDs})
		if err != nil {
			return known, fmt.Errorf("look up entrants: %w", err)
		}
		known.entrants = keyedBy(found.GetContacts(), (*rafflev1.Contact).GetEntrantId)
	}
	err = s.deps.DB.WithContext(ctx).Table("view_hit").
		Where("id IN ? AND state IN ('VOIDED', 'FORFEITED')", hitIDs).Pluck("id", &known.withdrawnHits).Error
	return known, err
}

func keyedBy[T any](items []T, key func(T) int64) map[int64]T {
	keyed := make(map[int64]T, len(items))
	for _, item := range items {
		keyed[key(item)] = item
	}
	return keyed
}

// recipient prefers what a roster says to what an account says, since the roster was made for this event.
func (w winners) recipient(n notice, channel notifyv1.Channel) (to string, obstacle *outcome) {
	entrant, player := w.entrants[n.EntrantID], w.players[n.PlayerID]
	to = cmp.Or(entrant.GetEmail(), player.GetEmail())
	if channel == notifyv1.Channel_SMS {
		to = cmp.Or(entrant.GetPhone(), player.GetPhone())
	}
	switch {
	case slices.Contains(w.withdrawnHits, *n.HitID):
		return "", &withdrawn
	case entrant == nil && player == nil:
		return "", &gone
	case to == "":
		return "", &noContact
	default:
		return to, nil
	}
}
