package record

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/paging"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

var stepSeconds = map[recordv1.ListTimelineRequest_Step]int64{
	recordv1.ListTimelineRequest_SECOND: 1,
	recordv1.ListTimelineRequest_MINUTE: 60,
	recordv1.ListTimelineRequest_HOUR:   3600,
}

// addToStats keeps running sums, so that reading statistics never scans the log.
func addToStats(tx *gorm.DB, entries []*drawv1.Entry) error {
	games, points := map[int64]gameRecord{}, map[timelineRow]timelineRow{}
	for _, entry := range entries {
		gameID, draws := entry.GetGameId(), int64(len(entry.GetPlayerIds()))
		games[gameID] = gameRecord{GameID: gameID, Draws: games[gameID].Draws + draws, Players: games[gameID].Players + int64(entry.GetNewPlayers())}
		for _, step := range stepSeconds {
			key := timelineRow{GameID: gameID, StepSeconds: step, StartUnix: entry.GetTimeMs() / 1000 / step * step}
			point := key
			point.Draws, point.Wins = points[key].Draws+draws, points[key].Wins+int64(len(entry.GetWins()))
			points[key] = point
		}
	}
	err := tx.Clauses(database.AddOnConflict(tx, []string{"game_id"}, "draws", "players")).Create(slices.Collect(maps.Values(games))).Error
	if err != nil {
		return fmt.Errorf("add to the totals: %w", err)
	}
	err = tx.Clauses(database.AddOnConflict(tx, []string{"game_id", "step_seconds", "start_unix"}, "draws", "wins")).
		Create(slices.Collect(maps.Values(points))).Error
	if err != nil {
		return fmt.Errorf("add to the timeline: %w", err)
	}
	return nil
}

// GetStats implements StatsService.
func (s *Service) GetStats(ctx context.Context, request *recordv1.GetStatsRequest) (*recordv1.Stats, error) {
	var totals gameRecord
	var prizes []prizeView
	var tallies []prizeTally
	err := database.Snapshot(ctx, s.deps.DB, func(tx *gorm.DB) error {
		ofGame := tx.Where("game_id = ?", request.GetGameId()).Session(&gorm.Session{})
		return cmp.Or(findGame(tx, request.GetGameId(), true),
			ofGame.Find(&totals).Error, ofGame.Order("position").Find(&prizes).Error, ofGame.Find(&tallies).Error)
	})
	if err != nil {
		return nil, err
	}
	awarded := map[int64]int32{}
	stats := &recordv1.Stats{Draws: totals.Draws, Players: totals.Players}
	for _, tally := range tallies {
		awarded[tally.PrizeID] = int32(tally.Awarded)
		stats.Wins += tally.Awarded
	}
	for _, prize := range prizes {
		stats.Prizes = append(stats.Prizes, &recordv1.PrizeStats{
			PrizeId: prize.ID, Name: prize.Name, Amount: prize.TotalAmount, Awarded: awarded[prize.ID], Remaining: prize.TotalAmount - awarded[prize.ID],
		})
	}
	return stats, nil
}

// ListTimeline implements StatsService.
func (s *Service) ListTimeline(ctx context.Context, request *recordv1.ListTimelineRequest) (*recordv1.ListTimelineResponse, error) {
	db := s.deps.DB.WithContext(ctx)
	page, err := paging.Read[int64](request)
	if err = cmp.Or(err, findGame(db, request.GetGameId(), true)); err != nil {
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
