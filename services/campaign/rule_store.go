package campaign

import (
	"fmt"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/lists"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

type ruleRow struct {
	GameID           int64
	Level            int32
	MaxDraws         *int32
	MaxDrawsPerDay   *int32
	MaxDrawsPerMonth *int32
	MaxWins          *int32
	MaxWinsPerDay    *int32
	WinPercent       *int32
}

func (ruleRow) TableName() string { return "card_game_rules" }

// readRules returns each game's rules, by rising level.
func readRules(tx *gorm.DB, gameIDs []int64) (map[int64][]*campaignv1.Rule, error) {
	var rows []ruleRow
	if err := tx.Where("game_id IN ?", gameIDs).Order("game_id, level").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the rules: %w", err)
	}
	rules := map[int64][]*campaignv1.Rule{}
	for _, row := range rows {
		rules[row.GameID] = append(rules[row.GameID], &campaignv1.Rule{
			Level:            row.Level,
			MaxDraws:         row.MaxDraws,
			MaxDrawsPerDay:   row.MaxDrawsPerDay,
			MaxDrawsPerMonth: row.MaxDrawsPerMonth,
			MaxWins:          row.MaxWins,
			MaxWinsPerDay:    row.MaxWinsPerDay,
			WinPercent:       row.WinPercent,
		})
	}
	return rules, nil
}

func saveRules(tx *gorm.DB, g *game) error {
	if err := deleteOfGame(tx, g.GetId(), &ruleRow{}); err != nil {
		return err
	}
	return insert(tx, lists.Map(g.GetRules(), func(rule *campaignv1.Rule) ruleRow {
		return ruleRow{
			GameID:           g.GetId(),
			Level:            rule.GetLevel(),
			MaxDraws:         rule.MaxDraws,
			MaxDrawsPerDay:   rule.MaxDrawsPerDay,
			MaxDrawsPerMonth: rule.MaxDrawsPerMonth,
			MaxWins:          rule.MaxWins,
			MaxWinsPerDay:    rule.MaxWinsPerDay,
			WinPercent:       rule.WinPercent,
		}
	}))
}
