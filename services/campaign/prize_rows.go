package campaign

import (
	"time"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

type prizeRow struct {
	ID           int64
	GameID       int64
	ProductID    int64
	Position     int
	Name         string
	Description  string
	Tier         int32
	TierName     string
	Amount       *int32
	AmountPerDay *int32
	AddedAmount  int32
	TotalAmount  int32
	ReleaseMode  string
	StartTime    *time.Time
	EndTime      *time.Time
	Notices      bool
	ProductKind  string
	MinPoints    int32
	MaxPoints    int32

	Weight                int32
	UnlockAfterDailyDraws int32
	GuaranteedAtDraws     []int32 `gorm:"serializer:json"`
	Fallback              bool

	EntrantGroups    []string `gorm:"serializer:json"`
	AllowPastWinners bool
}

func (prizeRow) TableName() string { return "card_game_product" }

func prizeRowOf(gameID int64, position int, prize *campaignv1.Prize) prizeRow {
	return prizeRow{
		ID:           storedID(prize.GetId()),
		GameID:       gameID,
		ProductID:    prize.GetProductId(),
		Position:     position,
		Name:         prize.GetName(),
		Description:  prize.GetDescription(),
		Tier:         prize.GetTier(),
		TierName:     prize.GetTierName(),
		Amount:       prize.Amount,
		AmountPerDay: prize.AmountPerDay,
		AddedAmount:  prize.GetAddedAmount(),
		TotalAmount:  prize.GetTotalAmount(),
		ReleaseMode:  prize.GetRelease().String(),
		StartTime:    timeOf(prize.GetStartTime()),
		EndTime:      timeOf(prize.GetEndTime()),
		Notices:      prize.GetNotices(),
		ProductKind:  prize.GetProductKind().String(),
		MinPoints:    prize.GetMinPoints(),
		MaxPoints:    prize.GetMaxPoints(),

		Weight:                prize.GetWeight(),
		UnlockAfterDailyDraws: prize.GetUnlockAfterDailyDraws(),
		GuaranteedAtDraws:     prize.GetGuaranteedAtDraws(),
		Fallback:              prize.GetFallback(),

		EntrantGroups:    prize.GetGroups(),
		AllowPastWinners: prize.GetAllowPastWinners(),
	}
}

func (r prizeRow) prize() *campaignv1.Prize {
	return &campaignv1.Prize{
		Id:           r.ID,
		ProductId:    r.ProductID,
		Name:         r.Name,
		Description:  r.Description,
		Tier:         r.Tier,
		TierName:     r.TierName,
		Amount:       r.Amount,
		AmountPerDay: r.AmountPerDay,
		AddedAmount:  r.AddedAmount,
		TotalAmount:  r.TotalAmount,
		Release:      releaseOf(r.ReleaseMode),
		StartTime:    stampOf(r.StartTime),
		EndTime:      stampOf(r.EndTime),
		Notices:      &r.Notices,
		ProductKind:  productKindOf(r.ProductKind),
		MinPoints:    r.MinPoints,
		MaxPoints:    r.MaxPoints,

		Weight:                r.Weight,
		UnlockAfterDailyDraws: r.UnlockAfterDailyDraws,
		GuaranteedAtDraws:     r.GuaranteedAtDraws,
		Fallback:              r.Fallback,

		Groups:           r.EntrantGroups,
		AllowPastWinners: r.AllowPastWinners,
	}
}

func releaseOf(mode string) campaignv1.Prize_Release {
	return campaignv1.Prize_Release(campaignv1.Prize_Release_value[mode])
}
