package e2e

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestRaffleFullNamesNeedTheLinkAndContactsAreNeverShown(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(3), onStage("mug", 3))
	links := r.Links(t, `{"joining": true}`)
	r.Round(t, "mug", 2)
	r.Show(t, "ROLLING", "mug")

	for _, page := range []string{"/stage", "/results"} {
		public, shared := string(get(t, app.Public, r.Path("%s", page)).Body), string(get(t, app.Public, r.Path("%s?key=%s", page, links.GetKey())).Body)
		require.Contains(t, public, "G***")
		require.NotRegexp(t, "Guest|Odd|"+links.GetJoinKey(), public)
		require.Contains(t, shared, "Guest ")
		require.NotRegexp(t, `example\.com|13800000`, shared)
		requireRefused(t, forbidden, get(t, app.Public, r.Path("%s?key=%s", page, links.GetJoinKey())).Err())
		requireRefused(t, notFound, get(t, app.Public, app.DraftRaffle(t, onStage("mug", 1)).Path("%s", page)).Err())
	}
	require.NotRegexp(t, `Guest|Odd|example\.com|13800000`, proofOf(t, r.Game))
	requireRefused(t, forbidden, post(t, app.Public, r.Path("/receipts:find"), `{"name": "Guest 1"}`).Err())
}

func TestRaffleResultsArePagedByWinner(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(5), onStage("mug", 2), onStage("pen", 2))
	r.Round(t, "pen", 2)
	r.Round(t, "mug", 2)
	counts := func(results *rafflev1.Results) []int {
		return each(results.GetPrizes(), func(p *rafflev1.PrizeResult) int { return len(p.GetWinners()) })
	}

	first := decode[rafflev1.Results](t, get(t, app.Public, r.Path("/results?pageSize=3")))
	second := decode[rafflev1.Results](t, get(t, app.Public, r.Path("/results?pageToken=%s", first.GetNextPageToken())))

	require.Equal(t, [][]int{{2, 1}, {0, 1}}, [][]int{counts(first), counts(second)})
	require.Equal(t, campaignv1.Game_ENDED, first.GetState())
}

func TestRaffleSecondScreenFollowsByItself(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(5), onStage("mug", 1))
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	request := must(http.NewRequestWithContext(ctx, http.MethodGet, app.URL()+r.Path("/stage:watch?key=%s", r.Links(t, `{}`).GetKey()), nil))(t)
	feed, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer feed.Body.Close()
	lines := bufio.NewScanner(feed.Body)
	next := func() *rafflev1.Stage {
		for lines.Scan() {
			if data, isEvent := strings.CutPrefix(lines.Text(), "data: "); isEvent {
				return decode[rafflev1.Stage](t, &rig.Response{Status: http.StatusOK, Body: []byte(data)})
			}
		}
		require.FailNow(t, "the feed ended", "%v", lines.Err())
		return nil
	}

	require.Equal(t, rafflev1.Scene_WELCOME, next().GetScene().GetPhase())
	requireSame(t, r.Show(t, "ROLLING", "mug"), next())
	winner := r.Round(t, "mug", 1).GetWinners()[0]
	require.Equal(t, winner.GetName(), next().GetWinners()[0].GetPerson().GetName())
}
