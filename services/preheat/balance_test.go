package preheat

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/gamestore"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

func TestBalanceFailsOnEachKindOfDiscrepancy(t *testing.T) {
	t.Parallel()
	flash := &campaignv1.Game{Kind: campaignv1.Game_FLASH}
	wheel := &campaignv1.Game{Kind: campaignv1.Game_WHEEL, Prizes: []*campaignv1.Prize{{Id: 1, TotalAmount: 3}, {Id: 2}}}
	four := gamestore.Counts{Loaded: 10, Awarded: 4, Tokens: 6}
	for name, test := range map[string]struct {
		game   *campaignv1.Game
		counts gamestore.Counts
		tally  *recordv1.TallyWinsResponse
		want   bool
	}{
		"wins in every place":      {flash, four, &recordv1.TallyWinsResponse{Rows: 3, Later: 2, OnTheWay: 2, Parked: 1}, true},
		"a row is gone":            {flash, four, &recordv1.TallyWinsResponse{Rows: 3}, false},
		"a row too many":           {flash, four, &recordv1.TallyWinsResponse{Rows: 5}, false},
		"a token is gone":          {flash, gamestore.Counts{Loaded: 10, Awarded: 4, Tokens: 5}, &recordv1.TallyWinsResponse{Rows: 4}, false},
		"a wheel":                  {wheel, gamestore.Counts{Awarded: 9, Given: map[int64]int64{1: 2, 2: 7}}, &recordv1.TallyWinsResponse{Rows: 10, Later: 1}, true},
		"a wheel gave past stock":  {wheel, gamestore.Counts{Awarded: 4, Given: map[int64]int64{1: 4}}, &recordv1.TallyWinsResponse{Rows: 4}, false},
		"a wheel that left Redis":  {wheel, gamestore.Counts{}, &recordv1.TallyWinsResponse{Rows: 5, Later: 6, Parked: 1, RowsByPrize: map[int64]int64{1: 1, 2: 4}}, true},
		"a wheel's stock is reset": {wheel, gamestore.Counts{Awarded: 2, Given: map[int64]int64{}}, &recordv1.TallyWinsResponse{Rows: 2}, false},
	} {
		require.Equal(t, test.want, balanceOf(test.game, test.counts, test.tally).GetBalanced(), name)
	}
}

func TestGameIsInRedisFromTheMinuteBeforeItsStartUntilItsRetriesAreOver(t *testing.T) {
	t.Parallel()
	start := time.Date(2027, 2, 5, 12, 0, 30, 0, time.UTC)
	s := &Service{deps: Deps{KeepEnded: 10 * time.Minute}}
	game := s.listingOf(&campaignv1.Brief{StartTime: timestamppb.New(start), EndTime: timestamppb.New(start.Add(time.Hour))})
	for after, want := range map[time.Duration]phase{
		-91 * time.Second: farOff, -90 * time.Second: inRedis, 70*time.Minute - time.Millisecond: inRedis, 70 * time.Minute: over,
	} {
		require.Equal(t, want, phaseAt(game, start.Add(after).UnixMilli()), after)
	}
	calledOff := s.listingOf(&campaignv1.Brief{StartTime: timestamppb.New(start), EndTime: timestamppb.New(start.Add(-time.Minute))})
	require.Equal(t, over, phaseAt(calledOff, start.Add(-time.Minute).UnixMilli()))
}
