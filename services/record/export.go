package record

import (
	"fmt"
	"strconv"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"

	"github.com/flashdraw/flashdraw/pkg/paging"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/pkg/sheet"
)

var exportColumns = []string{
	"id", "winTime", "state", "playerId", "entrantId", "externalId", "playerName", "prizeId", "prizeName", "tier", "tierName", "productId", "points",
}

// ExportHits implements HitService. It goes page by page, so it holds neither memory nor a snapshot for a slow reader.
func (s *Service) ExportHits(request *recordv1.ExportHitsRequest, stream grpc.ServerStreamingServer[httpbody.HttpBody]) error {
	list := &recordv1.ListHitsRequest{
		GameId: request.GetGameId(), PageSize: paging.MaxSize, PrizeId: request.GetPrizeId(), PlayerId: request.GetPlayerId(),
		ExternalId: request.GetExternalId(), State: request.GetState(), StartTime: request.GetStartTime(), EndTime: request.GetEndTime(),
	}
	page, err := s.ListHits(stream.Context(), list)
	if err != nil {
		return err
	}
	return sheet.Export(stream, request.GetFormat(), fmt.Sprintf("hits-%d", request.GetGameId()), exportColumns, func(file *sheet.Writer) error {
		for {
			for _, hit := range page.GetHits() {
				if err := file.Row(exportRow(hit)...); err != nil {
					return err
				}
			}
			if list.PageToken = page.GetNextPageToken(); list.GetPageToken() == "" {
				return nil
			}
			if page, err = s.ListHits(stream.Context(), list); err != nil {
				return err
			}
		}
	})
}

func exportRow(hit *recordv1.Hit) []string {
	return []string{
		hit.GetId(), hit.GetWinTime().AsTime().Format("2006-01-02T15:04:05.000Z"), hit.GetState().String(),
		blankIfZero(hit.GetPlayerId()), blankIfZero(hit.GetEntrantId()), hit.GetExternalId(), hit.GetPlayerName(),
		blankIfZero(hit.GetPrizeId()), hit.GetName(), strconv.Itoa(int(hit.GetTier())), hit.GetTierName(),
		blankIfZero(hit.GetProductId()), blankIfZero(int64(hit.GetPoints())),
	}
}

func blankIfZero(n int64) string {
	if n == 0 {
		return ""
	}
	return strconv.FormatInt(n, 10)
}
