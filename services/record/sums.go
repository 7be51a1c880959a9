package record

import (
	"fmt"
	"maps"
	"slices"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/database"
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
	return addToPicks(tx, entries)
}

func addToPicks(tx *gorm.DB, entries []*drawv1.Entry) error {
	counts := map[pickTally]int64{}
	for _, entry := range entries {
		for _, prizeID := range entry.GetPicks() {
			if prizeID >= 0 {
				counts[pickTally{GameID: entry.GetGameId(), Version: entry.GetGameVersion(), PrizeID: prizeID}]++
			}
		}
	}
	var rows []pickTally
	for row, picks := range counts {
		row.Picks = picks
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil
	}
	if err := tx.Clauses(database.AddOnConflict(tx, []string{"game_id", "version", "prize_id"}, "picks")).Create(rows).Error; err != nil {
		return fmt.Errorf("add to the picks: %w", err)
	}
	return nil
}
