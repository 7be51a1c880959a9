package campaign

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/lists"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

const briefsPerPage = 1000

// GetPlan returns a published game with its secrets. No other call returns the seed.
func (s *Service) GetPlan(ctx context.Context, request *campaignv1.GetPlanRequest) (*campaignv1.Plan, error) {
	return snapshot(ctx, s.db, func(tx *gorm.DB) (*campaignv1.Plan, error) {
		g, err := readGame(tx, publishedGames(tx), request.GetGameId())
		if err != nil {
			return nil, err
		}
		plan := &campaignv1.Plan{Game: g.shownAt(s.now()), ScheduleVersion: g.scheduleVersion, BlacklistPrizeId: g.blacklistPrizeID}
		if plan.Seed, err = s.seeds.Open(g.sealedSeed); err != nil {
			return nil, fmt.Errorf("open the seed of game %d: %w", g.GetId(), err)
		}
		if plan.Allotments, err = readAllotments(tx, g.GetId()); err != nil {
			return nil, err
		}
		plan.Blacklist, err = readBlacklistIDs(tx, g.GetId())
		return plan, err
	})
}

// ListBriefs lists published flash and wheel games in brief, by rising id.
func (s *Service) ListBriefs(ctx context.Context, request *campaignv1.ListBriefsRequest) (*campaignv1.ListBriefsResponse, error) {
	return snapshot(ctx, s.db, func(tx *gorm.DB) (*campaignv1.ListBriefsResponse, error) {
		rows, err := readBriefRows(tx, request)
		if err != nil {
			return nil, err
		}
		rules, err := readRules(tx, lists.Map(rows, gameRow.id))
		briefs := lists.Map(rows, func(row gameRow) *campaignv1.Brief {
			return &campaignv1.Brief{
				GameId: row.ID, Version: row.Version, StartTime: stampOf(row.StartTime), EndTime: stampOf(row.EndTime), Rules: rules[row.ID],
				Kind: row.kind(), FreeDrawsPerDay: row.FreeDrawsPerDay,
			}
		})
		return &campaignv1.ListBriefsResponse{Briefs: briefs}, err
	})
}

func readBriefRows(tx *gorm.DB, request *campaignv1.ListBriefsRequest) (rows []gameRow, _ error) {
	query := publishedGames(tx).Select("id, kind, version, start_time, end_time, free_draws_per_day").
		Where("kind <> ? AND id > ?", liveKind.String(), request.GetAfterGameId())
	if after := timeOf(request.GetEndsAfter()); after != nil {
		query = query.Where("end_time > ?", *after)
	}
	if after := timeOf(request.GetChangedAfter()); after != nil {
		query = query.Where("update_time > ?", *after)
	}
	if err := query.Order("id").Limit(briefsPerPage).Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the briefs: %w", err)
	}
	return rows, nil
}
