package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// playedGame has had five spent draws by two players, of which the first three won mugs, and one refusal.
func playedGame(t *testing.T) *Game {
	t.Helper()
	game := app.OpenFlash(t, atOnce("mug", 3), notYetDue("car", 2), rules(&Rule{MaxDraws: limit(3), MaxWins: limit(9)}))
	game.Expect(t, "lei", won)
	game.Expect(t, "mei", won, won, lost, outOfDraws)
	game.Expect(t, "lei", lost)
	game.Stats(t, 5)
	return game
}

func TestStatisticsCountSpentDrawsAndStock(t *testing.T) {
	t.Parallel()
	game := playedGame(t)

	requireSame(t, &recordv1.Stats{Draws: 5, Wins: 3, Players: 2, Prizes: []*recordv1.PrizeStats{
		{PrizeId: game.Prize(t, "mug").GetId(), Name: "mug", Amount: limit(3), Awarded: 3, Remaining: limit(0)},
		{PrizeId: game.Prize(t, "car").GetId(), Name: "car", Amount: limit(2), Remaining: limit(2)},
	}}, game.Stats(t, 5))
}

func TestBalanceAccountsForEveryUnit(t *testing.T) {
	t.Parallel()
	game := playedGame(t)

	requireSame(t, &preheatv1.Balance{Balanced: true, Loaded: 5, Awarded: 3, Remaining: 2, Rows: 3},
		must(app.Admin.Balance(t.Context(), game.GetId()))(t))
}

func TestBalanceHoldsWhilePlayersDraw(t *testing.T) {
	t.Parallel()
	game, crowd := app.OpenFlash(t, atOnce("mug", 1000)), app.Crowd(t, 1000)
	var rushErr error
	done := make(chan struct{})
	go func() {
		defer close(done)
		_, rushErr = game.rush(t.Context(), crowd, func(int) string { return "request-1" })
	}()
	t.Cleanup(func() { <-done })

	eventually(t, 1000, func() int64 {
		balance := must(app.Admin.Balance(t.Context(), game.GetId()))(t)
		require.True(t, balance.GetBalanced(), "%v", balance)
		return balance.GetRows()
	})

	<-done
	require.NoError(t, rushErr)
}

func TestTimelineAddsUpAtEveryStep(t *testing.T) {
	t.Parallel()
	began := time.Now()
	game := playedGame(t)
	timeline := func(query string) []*recordv1.TimelinePoint {
		return list(t, app.Admin, game.Path("/stats/timeline?pageSize=1&%s", query), (*recordv1.ListTimelineResponse).GetPoints)
	}

	for name, step := range map[string]time.Duration{"SECOND": time.Second, "MINUTE": time.Minute, "HOUR": time.Hour} {
		var draws, wins int64
		for _, point := range timeline("step=" + name) {
			start := point.GetStartTime().AsTime()
			require.Equal(t, start.Truncate(step), start)
			require.WithinRange(t, start, began.Truncate(step), time.Now())
			draws, wins = draws+point.GetDraws(), wins+point.GetWins()
		}
		require.Equal(t, []int64{5, 3}, []int64{draws, wins}, name)
	}
	require.Empty(t, timeline("startTime="+rfc3339(fromNow(time.Hour))))
	require.Empty(t, timeline("endTime="+rfc3339(fromNow(-time.Hour))))
}

func TestDrawLogHoldsEverySpentDrawInOrder(t *testing.T) {
	t.Parallel()
	game := playedGame(t)
	mei, lei := game.Player(t, "mei").ID, game.Player(t, "lei").ID

	log := list(t, app.Admin, game.Path("/draws?pageSize=2"), (*recordv1.ListDrawsResponse).GetDraws)

	require.Equal(t, []int64{lei, mei, mei, mei, lei}, each(log, (*recordv1.LoggedDraw).GetPlayerId))
	require.ElementsMatch(t, each(game.Hits(t, ""), (*recordv1.Hit).GetId), each(log[:3], (*recordv1.LoggedDraw).GetHitId))
	require.Equal(t, []string{"", ""}, each(log[3:], (*recordv1.LoggedDraw).GetHitId))
}

func TestPagesNeitherRepeatNorSkipDrawsOfOneInstant(t *testing.T) {
	t.Parallel()
	game, crowd := app.OpenFlash(t, atOnce("mug", 100)), app.Crowd(t, 100)
	shown := each(game.Rush(t, crowd), hitID)
	game.Stats(t, 100)

	hits := list(t, app.Admin, game.Path("/hits?pageSize=7"), (*recordv1.ListHitsResponse).GetHits)
	log := list(t, app.Admin, game.Path("/draws?pageSize=7"), (*recordv1.ListDrawsResponse).GetDraws)

	require.ElementsMatch(t, shown, each(hits, (*recordv1.Hit).GetId))
	require.ElementsMatch(t, shown, each(log, (*recordv1.LoggedDraw).GetHitId))
	require.True(t, slices.IsSortedFunc(hits, func(a, b *recordv1.Hit) int {
		return b.GetWinTime().AsTime().Compare(a.GetWinTime().AsTime())
	}), "the newest hit is not first")
}

func TestHitsAreFiltered(t *testing.T) {
	t.Parallel()
	game := playedGame(t)

	for query, want := range map[string]int{
		fmt.Sprint("playerId=", game.Player(t, "mei").ID):    2,
		"externalId=" + game.Player(t, "lei").ExternalID:     1,
		fmt.Sprint("prizeId=", game.Prize(t, "mug").GetId()): 3,
		fmt.Sprint("prizeId=", game.Prize(t, "car").GetId()): 0,
		"state=WON":       3,
		"state=DELIVERED": 0,
	} {
		require.Len(t, game.Hits(t, query), want, query)
	}
}

func TestPlayerSeesOnlyTheirOwnHits(t *testing.T) {
	t.Parallel()
	game, other := playedGame(t), app.OpenFlash(t, atOnce("pen", 1))
	other.players = game.players
	other.Expect(t, "lei", won)
	other.Settle(t)
	prizes := func(player, query string) []string {
		hits := list(t, game.Player(t, player).Client, "/v1/me/hits?pageSize=1"+query, (*recordv1.ListHitsResponse).GetHits)
		return each(hits, (*recordv1.Hit).GetName)
	}

	require.Equal(t, []string{"pen", "mug"}, prizes("lei", ""))
	require.Equal(t, []string{"mug"}, prizes("lei", fmt.Sprint("&gameId=", game.GetId())))
	require.Equal(t, []string{"mug", "mug"}, prizes("mei", ""))
	require.Empty(t, prizes("ana", ""))
}

func TestHitKeepsTheNamesAsTheyWere(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, titled("春节 🎉"), atOnce("马克杯 🍵", 1))
	game.Expect(t, "李雷", won)
	game.Settle(t)

	game.Edit(t, `{"title": "Renamed"}`)
	game.SignIn(t, "李雷", &Profile{Name: new("Renamed")})
	require.NoError(t, send(t, app.Admin, http.MethodPatch, productPath(game.GetPrizes()[0].GetProductId()), `{"name": "Renamed"}`).Err())

	requireShape(t, get(t, app.Admin, game.Path("/hits")), `{"hits": [{"gameTitle": "春节 🎉", "name": "马克杯 🍵", "playerName": "李雷"}]}`)
}

func TestAnalystsFindEachWinInTheTableAndTheViews(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 3), notYetDue("car", 2))
	totals := func() []int {
		return []int{
			app.Count(t, "SELECT total FROM view_game_curinfo WHERE id = ?", game.GetId()),
			app.Count(t, "SELECT hit FROM view_game_curinfo WHERE id = ?", game.GetId()),
		}
	}
	require.Equal(t, []int{5, 0}, totals())

	id := hitID(game.Draw(t, "mei", "request-1"))
	game.Settle(t)

	require.Equal(t, []int{5, 1}, totals())
	for _, source := range []string{"card_user_hit", "view_card_user_hit"} {
		require.Equal(t, 1, app.Count(t,
			"SELECT COUNT(*) FROM "+source+" WHERE id = ? AND game_id = ? AND user_id = ? AND product_id = ? AND hit_time IS NOT NULL",
			id, game.GetId(), game.Player(t, "mei").ID, game.Prize(t, "mug").GetProductId()), source)
	}
}
