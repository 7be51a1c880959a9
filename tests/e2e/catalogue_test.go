package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func productPath(id int64) string { return fmt.Sprintf("/v1/products/%d", id) }

func TestProductsAreListedByFilterAndPage(t *testing.T) {
	t.Parallel()
	mark := rand.Text()
	for _, kind := range []string{"GOODS", "CODE", "GOODS"} {
		require.NoError(t, post(t, app.Admin, "/v1/products", `{"name": "100%% %s %s", "kind": %q}`, mark, kind, kind).Err())
	}
	kinds := func(query string) []campaignv1.Product_Kind {
		products := list(t, app.Admin, "/v1/products?pageSize=2&"+query, (*campaignv1.ListProductsResponse).GetProducts)
		return each(products, (*campaignv1.Product).GetKind)
	}

	require.Len(t, kinds("query="+strings.ToLower(mark)), 3)
	require.Equal(t, []campaignv1.Product_Kind{campaignv1.Product_CODE}, kinds("kind=CODE&query="+mark))
	require.Len(t, kinds("query=100%25+"+mark), 3)
	require.Empty(t, kinds("query=1%25"+mark), "a percent sign was taken for a wildcard")
}

func TestMistakesInAProductAreRefusedByFieldName(t *testing.T) {
	t.Parallel()
	for body, field := range map[string]string{
		`{"name": ""}`:                                                        "name",
		`{"name": "Mug", "price": "cheap"}`:                                   "price",
		`{"name": "Mug", "price": "1.999"}`:                                   "price",
		`{"name": "Mug", "price": "-1"}`:                                      "price",
		`{"name": "Mug", "kind": "GIFT"}`:                                     "kind",
		`{"name": "Coins", "kind": "POINTS", "minPoints": 9, "maxPoints": 1}`: "maxPoints",
	} {
		requireRefused(t, invalid, post(t, app.Admin, "/v1/products", body).Err(), field)
	}
}

func TestUnusedProductIsDeletedAndAUsedOneArchived(t *testing.T) {
	t.Parallel()
	unused := productPath(must(app.Admin.CreateProduct(t.Context(), "pen"))(t).GetId())
	game := app.OpenFlash(t, atOnce("mug", 1))
	used := productPath(game.Prize(t, "mug").GetProductId())

	require.NoError(t, send(t, app.Admin, http.MethodDelete, unused, "").Err())
	require.NoError(t, send(t, app.Admin, http.MethodDelete, used, "").Err())

	requireRefused(t, notFound, get(t, app.Admin, unused).Err())
	requireShape(t, get(t, app.Admin, used), `{"name": "mug", "archived": true}`)
	game.Expect(t, "mei", won)
}

func TestGameListShowsEachCallerWhatTheyMaySee(t *testing.T) {
	t.Parallel()
	mark := rand.Text()
	mug := func() Option { return atOnce("mug", 1) }
	running := app.OpenFlash(t, titled(mark), mug()).GetId()
	scheduled := app.OpenFlash(t, titled(mark), mug(), between(time.Hour, 2*time.Hour)).GetId()
	unlisted := app.OpenFlash(t, titled(mark), mug(), func(game *campaignv1.Game) { game.Listed = new(bool) })
	draft := app.DraftFlash(t, titled(mark), mug()).GetId()
	ids := func(caller rig.Client, query string) []int64 {
		games := list(t, caller, "/v1/games?pageSize=1&query="+mark+query, (*campaignv1.ListGamesResponse).GetGames)
		return each(games, (*campaignv1.Game).GetId)
	}

	require.Equal(t, []int64{draft, unlisted.GetId(), scheduled, running}, ids(app.Admin, ""))
	require.Equal(t, []int64{scheduled}, ids(app.Admin, "&state=SCHEDULED"))
	require.Empty(t, ids(app.Admin, "&kind=WHEEL"))
	require.Equal(t, []int64{scheduled, running}, ids(app.Public, ""))
	require.Empty(t, ids(app.Public, "&state=DRAFT"))
	require.Equal(t, mark, unlisted.Read(t, app.Public).GetTitle(), "an unlisted game is still open to those with its link")
}
