package record

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/paging"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// ListTimeline implements StatsService.
func (s *Service) ListTimeline(ctx context.Context, request *recordv1.ListTimelineRequest) (*recordv1.ListTimelineResponse, error) {
	db := s.deps.DB.WithContext(ctx)
	page, err := paging.Read[int64](request)
	if err != nil {
		return nil, err
	}
	if _, err := findGame(db, request.GetGameId()); err != nil {
		return nil, err
	}
	query := db.Where("game_id = ? AND step_seconds = ?", request.GetGameId(),
		stepSeconds[cmp.Or(request.GetStep(), recordv1.ListTimelineRequest_MINUTE)])
	if start := request.GetStartTime(); start != nil {
		query = query.Where("start_unix >= ?", ceilSeconds(start))
	}
	if end := request.GetEndTime(); end != nil {
		query = query.Where("start_unix < ?", ceilSeconds(end))
	}
	if page.After != nil {
		query = query.Where("start_unix > ?", *page.After)
	}
	var rows []timelineRow
	if err := query.Order("start_unix").Limit(page.Limit()).Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the timeline: %w", err)
	}
	response := new(recordv1.ListTimelineResponse)
	rows, response.NextPageToken, err = paging.Cut(page, rows, func(row timelineRow) int64 { return row.StartUnix })
	for _, row := range rows {
		response.Points = append(response.Points,
			&recordv1.TimelinePoint{StartTime: timestamppb.New(time.Unix(row.StartUnix, 0)), Draws: row.Draws, Wins: row.Wins})
	}
	return response, err
}

func ceilSeconds(t *timestamppb.Timestamp) int64 {
	return t.AsTime().Add(time.Second - time.Nanosecond).Unix()
}
