package raffle

import (
	"cmp"
	"context"

	"github.com/flashdraw/flashdraw/pkg/lists"
	"github.com/flashdraw/flashdraw/pkg/paging"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// GetResults implements StageService.
func (s *Service) GetResults(ctx context.Context, request *rafflev1.GetResultsRequest) (*rafflev1.Results, error) {
	request.PageSize = cmp.Or(request.GetPageSize(), maxShownWinners)
	page, err := paging.Read[unitKey](request)
	if err != nil {
		return nil, err
	}
	return read(ctx, s, request.GetGameId(), func(l *live) (*rafflev1.Results, error) {
		inFull, err := l.door().admit(l.caller(), request.GetKey())
		if err != nil {
			return nil, err
		}
		query := l.standing().Where(winnerRow{PrizeID: request.GetPrizeId()}).Limit(page.Limit())
		if page.After != nil {
			query = page.After.follow(query)
		}
		winners, err := findWinners(query)
		if err != nil {
			return nil, err
		}
		results := &rafflev1.Results{
			Title: l.game.Title, Rehearsal: l.game.Rehearsal, Commitment: l.game.Commitment, LogHash: l.row.LogHash, Masked: !inFull,
		}
		if winners, results.NextPageToken, err = paging.Cut(page, winners, winnerRow.key); err != nil {
			return nil, err
		}
		prizes, err := l.prizes()
		results.State, results.Prizes = l.state(prizes), byPrize(prizes, winners, inFull)
		return results, err
	})
}

func byPrize(prizes []prize, winners []winnerRow, inFull bool) []*rafflev1.PrizeResult {
	shown := map[int64][]*rafflev1.Winner{}
	for _, w := range winners {
		shown[w.PrizeID] = append(shown[w.PrizeID], w.onScreen())
	}
	return lists.Map(prizes, func(p prize) *rafflev1.PrizeResult {
		result := p.result()
		if result.Winners = shown[p.ID]; !inFull {
			maskWinners(result.GetWinners())
		}
		return result
	})
}
