package record

import (
	"cmp"
	"context"
	"fmt"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/hitid"
	"github.com/flashdraw/flashdraw/pkg/paging"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// drawKey is a draw's place in the log.
type drawKey struct {
	Epoch, Seq int64
	Index      int
}

type keyedDraw struct {
	key  drawKey
	draw *recordv1.LoggedDraw
}

// ListDraws implements StatsService.
func (s *Service) ListDraws(ctx context.Context, request *recordv1.ListDrawsRequest) (*recordv1.ListDrawsResponse, error) {
	db := s.deps.DB.WithContext(ctx)
	page, err := paging.Read[drawKey](request)
	if err != nil {
		return nil, err
	}
	if _, err := findGame(db, request.GetGameId()); err != nil {
		return nil, err
	}
	after := *cmp.Or(page.After, &drawKey{})
	// The last page's row comes again, and each further row holds at least one draw.
	var rows []logRow
	if err := logAfter(db, request.GetGameId(), after.Epoch, after.Seq-1).Order("epoch, seq").Limit(page.Limit() + 1).Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the draw log: %w", err)
	}
	var draws []keyedDraw
	for _, row := range rows {
		inRow, err := drawsOf(row)
		if err != nil {
			return nil, err
		}
		if row.Epoch == after.Epoch && row.Seq == after.Seq {
			inRow = inRow[min(max(after.Index+1, 0), len(inRow)):]
		}
		if draws = append(draws, inRow...); len(draws) > page.Size {
			break
		}
	}
	response := new(recordv1.ListDrawsResponse)
	draws, response.NextPageToken, err = paging.Cut(page, draws, func(draw keyedDraw) drawKey { return draw.key })
	for _, draw := range draws {
		response.Draws = append(response.Draws, draw.draw)
	}
	return response, err
}

func drawsOf(row logRow) ([]keyedDraw, error) {
	entry, err := row.decode()
	if err != nil {
		return nil, err
	}
	draws := make([]keyedDraw, len(entry.GetPlayerIds()))
	for i, playerID := range entry.GetPlayerIds() {
		draws[i] = keyedDraw{drawKey{row.Epoch, row.Seq, i},
			&recordv1.LoggedDraw{PlayerId: playerID, DrawTime: timestamppb.New(row.DrawTime), GameVersion: entry.GetGameVersion()}}
	}
	for _, win := range entry.GetWins() {
		draws[win.GetIndex()].draw.HitId = hitid.Of(win.GetPrizeId(), win.GetUnit(), row.Epoch)
	}
	return draws, nil
}
