package e2e

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// draftAsTyped creates a game from JSON, in which each %[1]d is the id of a new product of a kind.
func draftAsTyped(t *testing.T, productKind, body string, args ...any) *Game {
	t.Helper()
	product := decode[campaignv1.Product](t, post(t, app.Admin, "/v1/products", `{"name": "Prize", "kind": %q}`, productKind))
	return app.Adopt(decode[campaignv1.Game](t, post(t, app.Admin, "/v1/games", body, append([]any{product.GetId()}, args...)...)))
}

func TestPublicWheelShowsItsOddsButNotTheBlacklistsPrize(t *testing.T) {
	t.Parallel()
	game := draftAsTyped(t, "GOODS", `{"kind": "WHEEL", "title": "Spin", "timeZone": "UTC", "startTime": %[2]q, "endTime": %[3]q,
		"prizes": [{"productId": "%[1]d", "weight": 1, "amount": 5}, {"productId": "%[1]d", "weight": 3, "fallback": true}],
		"wheel": {"missWeight": 96, "freeDrawsPerDay": 1}}`, rfc3339(fromNow(0)), rfc3339(fromNow(time.Hour)))
	game.Do(t, "publish")
	before := game.GetVersion()

	game.Change(t, http.MethodPost, "/blacklist:setPrize", `{"prizeId": "%d"}`, game.GetPrizes()[1].GetId())
	game.Edit(t, `{"wheel": {"missWeight": 4}}`)

	eventually(t, []float64{0.125, 0.375}, func() []float64 { return each(game.Read(t, app.Public).GetPrizes(), (*campaignv1.Prize).GetOdds) })
	require.Equal(t, int32(1), game.GetWheel().GetFreeDrawsPerDay())
	require.NotContains(t, string(get(t, app.Public, game.Path("")).Body), "lacklist")
	kept := decode[campaignv1.GameVersion](t, get(t, app.Admin, game.Path("/versions/%d", before)))
	require.Equal(t, int32(96), kept.GetGame().GetWheel().GetMissWeight())
	requireRefused(t, unauthenticated, get(t, app.Public, game.Path("/versions/%d", before)).Err())
}

const twoLivePrizes = `{"kind": "LIVE", "title": "Party", "prizes": [{"productId": "%[1]d", "amount": 2}]}`

func TestGameIsPublishedOnlyOnceItsCodesAreImported(t *testing.T) {
	t.Parallel()
	game := draftAsTyped(t, "CODE", twoLivePrizes)
	short := Refusal{http.StatusBadRequest, apiv1.Reason_NOT_ENOUGH_CODES}
	requireRefused(t, short, post(t, app.Admin, game.Path(":publish"), "{}").Err(), "import 2 more")

	require.NoError(t, post(t, app.Admin, productPath(game.GetPrizes()[0].GetProductId())+"/codes:import", "code\nA1\nA2\n").Err())

	require.NoError(t, post(t, app.Admin, game.Path(":publish"), "{}").Err())
	requireRefused(t, short, post(t, app.Admin, game.Path(":addStock"), `{"prizeId": "%d", "amount": 1, "requestId": "r"}`, game.GetPrizes()[0].GetId()).Err())
}

func TestRehearsalRunsToItsEndOnACopyOfTheRoster(t *testing.T) {
	t.Parallel()
	game := draftAsTyped(t, "GOODS", twoLivePrizes)
	require.NoError(t, post(t, app.Admin, game.Path("/entrants:import"), "name\nMei\nLei\n").Err())
	game.Do(t, "publish")
	rehearsal := app.Adopt(decode[campaignv1.Game](t, post(t, app.Admin, game.Path(":clone"), `{"rehearsal": true}`)))
	rehearsal.Do(t, "publish")

	require.NoError(t, post(t, app.Admin, rehearsal.Path("/rounds"), `{"prizeId": "%d", "requestId": "r"}`, rehearsal.GetPrizes()[0].GetId()).Err())

	require.Equal(t, campaignv1.Game_ENDED, rehearsal.Read(t, app.Admin).GetState())
	require.Equal(t, campaignv1.Game_RUNNING, game.Read(t, app.Admin).GetState())
	reopened := decode[campaignv1.Game](t,
		post(t, app.Admin, rehearsal.Path(":addStock"), `{"prizeId": "%d", "amount": 1, "requestId": "r"}`, rehearsal.GetPrizes()[0].GetId()))
	require.Equal(t, campaignv1.Game_RUNNING, reopened.GetState())
	require.Equal(t, []string{"there are more prizes than people: the prizes need 3 different winners, and the roster has 2"}, reopened.GetWarnings())
}
