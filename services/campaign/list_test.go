package campaign

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/lists"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// titles returns the titles on every page of a list.
func (a *app) titles(ctx context.Context, request *campaignv1.ListGamesRequest) (titles []string) {
	a.t.Helper()
	for {
		page, err := a.ListGames(ctx, request)
		require.NoError(a.t, err)
		titles = append(titles, lists.Map(page.GetGames(), (*campaignv1.Game).GetTitle)...)
		if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
			return titles
		}
	}
}

func (a *app) titled(title string) *campaignv1.Game {
	game := flash(a.fixed(5))
	game.Title = title
	return game
}

func TestPublicSeesNoDraftAndListsOnlyWhatIsListed(t *testing.T) {
	a := newApp(t)
	public := t.Context()
	draft := a.ok(a.create(a.titled("draft")))
	a.scheduled(a.titled("open"))
	unlisted := a.ok(a.patch(a.scheduled(a.titled("unlisted")), &campaignv1.Game{Listed: new(false)}))
	a.ok(a.patch(a.ok(a.end(a.scheduled(a.titled("archived")))), &campaignv1.Game{Archived: true}))

	require.Equal(t, []string{"unlisted", "open", "draft"}, a.titles(a.staff, &campaignv1.ListGamesRequest{PageSize: 2}))
	require.Equal(t, []string{"archived"}, a.titles(a.staff, &campaignv1.ListGamesRequest{Archived: true}))
	require.Equal(t, []string{"open"}, a.titles(public, &campaignv1.ListGamesRequest{}))
	require.Empty(t, a.titles(public, &campaignv1.ListGamesRequest{State: campaignv1.Game_DRAFT}))
	require.Empty(t, a.titles(public, &campaignv1.ListGamesRequest{State: campaignv1.Game_ENDED}))
	require.Empty(t, a.titles(public, &campaignv1.ListGamesRequest{Archived: true}))
	requireSame(t, unlisted, a.ok(a.GetGame(public, &campaignv1.GetGameRequest{Id: unlisted.GetId()})))
	requireReason(t, apiv1.Reason_NOT_FOUND, errOf(a.GetGame(public, &campaignv1.GetGameRequest{Id: draft.GetId()})))
	requireReason(t, apiv1.Reason_NOT_FOUND, errOf(a.GetPlan(public, &campaignv1.GetPlanRequest{GameId: draft.GetId()})))
}

func TestGamesAreFoundByTitleAndKind(t *testing.T) {
	a := newApp(t)
	a.ok(a.create(a.titled("100% Spring")))
	a.ok(a.create(a.titled("1000 springs")))

	require.Len(t, a.titles(a.staff, &campaignv1.ListGamesRequest{Query: "SPRING", Kind: campaignv1.Game_FLASH}), 2)
	require.Equal(t, []string{"100% Spring"}, a.titles(a.staff, &campaignv1.ListGamesRequest{Query: "100%"}))
	require.Empty(t, a.titles(a.staff, &campaignv1.ListGamesRequest{Kind: campaignv1.Game_WHEEL}))
}

func TestStateFilterAgreesWithTheStateShown(t *testing.T) {
	a := newApp(t)
	games := []*campaignv1.Game{
		a.ok(a.end(a.scheduled(a.titled("ended")))), a.ok(a.pause(a.scheduled(a.titled("paused")))),
		a.scheduled(a.titled("published")), a.ok(a.create(a.titled("draft"))),
	}
	for _, offset := range []time.Duration{-day, -time.Nanosecond, 0, time.Millisecond, 3*day - time.Nanosecond, 3 * day, 3*day + time.Millisecond} {
		a.setNow(opening.Add(offset))
		want := map[campaignv1.Game_State][]string{}
		for _, game := range games {
			state := a.ok(a.get(game)).GetState()
			want[state] = append(want[state], game.GetTitle())
		}
		for state := campaignv1.Game_DRAFT; state <= campaignv1.Game_ENDED; state++ {
			require.ElementsMatch(t, want[state], a.titles(a.staff, &campaignv1.ListGamesRequest{State: state}), "%s at %s", state, offset)
		}
	}
}

func TestListTakesAsManyQueriesHoweverLong(t *testing.T) {
	a := newApp(t)
	for range 10 {
		a.scheduled(flash(a.fixed(1), a.fixed(2)))
	}
	var queries atomic.Int32
	require.NoError(t, a.db.Callback().Query().Register("count", func(*gorm.DB) { queries.Add(1) }))

	_, err := a.ListGames(a.staff, &campaignv1.ListGamesRequest{PageSize: 1})
	require.NoError(t, err)
	forOne := queries.Swap(0)

	require.Len(t, a.titles(a.staff, &campaignv1.ListGamesRequest{}), 10)
	require.Positive(t, forOne)
	require.Equal(t, forOne, queries.Load())
}

func (a *app) briefs(request *campaignv1.ListBriefsRequest) []*campaignv1.Brief {
	a.t.Helper()
	page, err := a.ListBriefs(a.t.Context(), request)
	require.NoError(a.t, err)
	return page.GetBriefs()
}

func TestBriefsAreFilteredByEndAndByChange(t *testing.T) {
	a := newApp(t)
	a.ok(a.create(flash(a.fixed(5))))
	kept, ended := a.scheduled(flash(a.fixed(5))), a.running(flash(a.fixed(5)))
	a.ok(a.end(ended))
	ids := func(request *campaignv1.ListBriefsRequest) []int64 {
		return lists.Map(a.briefs(request), (*campaignv1.Brief).GetGameId)
	}

	require.Equal(t, []int64{kept.GetId(), ended.GetId()}, ids(&campaignv1.ListBriefsRequest{}))
	require.Equal(t, []int64{kept.GetId()}, ids(&campaignv1.ListBriefsRequest{EndsAfter: after(time.Hour)}))
	require.Equal(t, []int64{ended.GetId()}, ids(&campaignv1.ListBriefsRequest{ChangedAfter: timestamppb.New(epoch)}))
	requireSame(t, &campaignv1.Brief{GameId: kept.GetId(), Kind: flashKind, Version: 2, StartTime: after(0), EndTime: after(3 * day), Rules: kept.GetRules()},
		a.briefs(&campaignv1.ListBriefsRequest{})[0])
}

func TestBriefsComeAThousandAPage(t *testing.T) {
	a := newApp(t)
	row := gameRow{State: storedPublished, StartTime: &opening, EndTime: &opening, CreateTime: epoch, UpdateTime: epoch}
	require.NoError(t, insert(a.db, slices.Repeat([]gameRow{row}, 1001)))

	first := a.briefs(&campaignv1.ListBriefsRequest{})

	require.Len(t, first, 1000)
	require.Len(t, a.briefs(&campaignv1.ListBriefsRequest{AfterGameId: first[999].GetGameId()}), 1)
}
