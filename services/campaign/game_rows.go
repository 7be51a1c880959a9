package campaign

import (
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/lists"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// The values of card_game.state.
const (
	storedDraft     = "DRAFT"
	storedPublished = "PUBLISHED"
	storedPaused    = "PAUSED"
	storedEnded     = "ENDED"
)

type gameRow struct {
	ID              int64
	Kind            string
	Title           string
	Description     string
	State           string
	TimeZone        string
	StartTime       *time.Time
	EndTime         *time.Time
	PlannedEndTime  *time.Time
	DailyHours      string
	CooldownSeconds int32
	Listed          bool
	Archived        bool
	SealedSeed      []byte
	TokenLists      int32
	Version         int64
	ScheduleVersion int64
	CreateTime      time.Time
	UpdateTime      time.Time
	PublishTime     *time.Time

	Incomplete     bool
	Rehearsal      bool
	Commitment     string
	ClaimDeadline  *time.Time
	RulesText      string
	ThemeColor     string
	ThemeBannerURL string

	MissWeight       int32
	FreeDrawsPerDay  int32
	CheckInPoints    int32
	CheckInChances   int32
	Actions          []*campaignv1.Action `gorm:"serializer:json"`
	BlacklistPrizeID int64
}

func (gameRow) TableName() string { return "card_game" }

func (r gameRow) id() int64 { return r.ID }

func (r gameRow) kind() campaignv1.Game_Kind {
	return campaignv1.Game_Kind(campaignv1.Game_Kind_value[r.Kind])
}

func gameRowOf(g *game, now time.Time) gameRow {
	state := g.GetState().String()
	if g.GetState() == published {
		state = storedPublished
	}
	return gameRow{
		ID:              g.GetId(),
		Kind:            g.GetKind().String(),
		Title:           g.GetTitle(),
		Description:     g.GetDescription(),
		State:           state,
		TimeZone:        g.GetTimeZone(),
		StartTime:       timeOf(g.GetStartTime()),
		EndTime:         timeOf(g.GetEndTime()),
		PlannedEndTime:  timeOf(g.plannedEnd),
		DailyHours:      joinHours(g.GetDailyHours()),
		CooldownSeconds: g.GetCooldownSeconds(),
		Listed:          g.GetListed(),
		Archived:        g.GetArchived(),
		SealedSeed:      g.sealedSeed,
		TokenLists:      g.tokenLists,
		Version:         g.GetVersion(),
		ScheduleVersion: g.scheduleVersion,
		CreateTime:      g.GetCreateTime().AsTime(),
		UpdateTime:      now,
		PublishTime:     timeOf(g.GetPublishTime()),

		Incomplete:     g.incomplete,
		Rehearsal:      g.GetRehearsal(),
		Commitment:     g.GetCommitment(),
		ClaimDeadline:  timeOf(g.GetClaimDeadline()),
		RulesText:      g.GetRulesText(),
		ThemeColor:     g.GetTheme().GetColor(),
		ThemeBannerURL: g.GetTheme().GetBannerUrl(),

		MissWeight:       g.GetWheel().GetMissWeight(),
		FreeDrawsPerDay:  g.GetWheel().GetFreeDrawsPerDay(),
		CheckInPoints:    g.GetWheel().GetCheckIn().GetPoints(),
		CheckInChances:   g.GetWheel().GetCheckIn().GetChances(),
		Actions:          g.GetWheel().GetActions(),
		BlacklistPrizeID: g.blacklistPrizeID,
	}
}

func (r gameRow) game(prizes []*campaignv1.Prize, rules []*campaignv1.Rule, offers []*campaignv1.Offer) *game {
	state := campaignv1.Game_State(campaignv1.Game_State_value[r.State])
	if r.State == storedPublished {
		state = published
	}
	return &game{
		Game: &campaignv1.Game{
			Id:              r.ID,
			Kind:            r.kind(),
			Title:           r.Title,
			Description:     r.Description,
			State:           state,
			TimeZone:        r.TimeZone,
			StartTime:       stampOf(r.StartTime),
			EndTime:         stampOf(r.EndTime),
			DailyHours:      splitHours(r.DailyHours),
			CooldownSeconds: r.CooldownSeconds,
			Listed:          &r.Listed,
			Prizes:          prizes,
			Rules:           rules,
			Archived:        r.Archived,
			Version:         r.Version,
			CreateTime:      timestamppb.New(r.CreateTime),
			PublishTime:     stampOf(r.PublishTime),
			Rehearsal:       r.Rehearsal,
			Commitment:      r.Commitment,
			ClaimDeadline:   stampOf(r.ClaimDeadline),
			RulesText:       r.RulesText,
			Theme:           themeOf(r.ThemeColor, r.ThemeBannerURL),
			Wheel:           r.wheel(offers),
		},
		plannedEnd:       stampOf(r.PlannedEndTime),
		sealedSeed:       r.SealedSeed,
		scheduleVersion:  r.ScheduleVersion,
		tokenLists:       r.TokenLists,
		blacklistPrizeID: r.BlacklistPrizeID,
	}
}

func (r gameRow) wheel(offers []*campaignv1.Offer) *campaignv1.Wheel {
	if r.kind() != wheelKind {
		return nil
	}
	return &campaignv1.Wheel{
		MissWeight:      r.MissWeight,
		FreeDrawsPerDay: r.FreeDrawsPerDay,
		CheckIn:         checkInOf(r.CheckInPoints, r.CheckInChances),
		Offers:          offers,
		Actions:         r.Actions,
	}
}

func joinHours(hours []*campaignv1.DailyHours) string {
	return strings.Join(lists.Map(hours, func(h *campaignv1.DailyHours) string { return h.GetFrom() + "-" + h.GetUntil() }), ",")
}

func splitHours(text string) (hours []*campaignv1.DailyHours) {
	for period := range strings.SplitSeq(text, ",") {
		if from, until, ok := strings.Cut(period, "-"); ok {
			hours = append(hours, &campaignv1.DailyHours{From: from, Until: until})
		}
	}
	return hours
}
