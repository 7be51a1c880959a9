package calendar_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func TestStateFollowsTheClock(t *testing.T) {
	t.Parallel()
	start := time.Date(2027, 2, 5, 12, 0, 0, 0, time.UTC)
	end := start.Add(time.Hour)
	for stored, want := range map[campaignv1.Game_State]string{
		campaignv1.Game_DRAFT:     "DRAFT DRAFT DRAFT DRAFT",
		campaignv1.Game_SCHEDULED: "SCHEDULED RUNNING RUNNING ENDED",
		campaignv1.Game_RUNNING:   "SCHEDULED RUNNING RUNNING ENDED",
		campaignv1.Game_PAUSED:    "PAUSED PAUSED PAUSED ENDED",
		campaignv1.Game_ENDED:     "ENDED ENDED ENDED ENDED",
	} {
		game := &campaignv1.Game{State: stored, StartTime: timestamppb.New(start), EndTime: timestamppb.New(end)}
		var got []string
		for _, now := range []time.Time{start.Add(-time.Nanosecond), start, end.Add(-time.Nanosecond), end} {
			got = append(got, calendar.StateAt(game, now).String())
		}
		require.Equal(t, strings.Fields(want), got, "stored as %s", stored)
	}
}
