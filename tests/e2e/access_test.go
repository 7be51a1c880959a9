package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestStaffCallsAreRefusedToEveryoneElse(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))
	product := productPath(game.Prize(t, "mug").GetProductId())

	for method, paths := range map[string][]string{
		http.MethodGet: {
			"/v1/products", product, "/v1/deadLetters", game.Path("/stats"), game.Path("/stats/timeline"),
			game.Path("/hits"), game.Path("/draws"), game.Path("/balance"), game.Path("/blacklist"),
		},
		http.MethodPost: {
			"/v1/products", "/v1/games", "/v1/players:signIn", game.Path(":publish"), game.Path(":pause"), game.Path(":resume"),
			game.Path(":end"), game.Path(":clone"), game.Path(":addStock"), game.Path("/blacklist:add"), game.Path("/blacklist:remove"),
		},
		http.MethodPatch:  {product, game.Path("")},
		http.MethodDelete: {product, game.Path("")},
	} {
		for _, path := range paths {
			requireRefused(t, unauthenticated, send(t, app.Public, method, path, "").Err())
			requireRefused(t, forbidden, send(t, game.Player(t, "mei").Client, method, path, "").Err())
		}
	}
	game.Expect(t, "mei", won)
}

func TestPlayerCallsAreRefusedToEveryoneElse(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))

	for path, method := range map[string]string{game.Path("/draws"): http.MethodPost, game.Path("/me"): http.MethodGet, "/v1/me/hits": http.MethodGet} {
		requireRefused(t, unauthenticated, send(t, app.Public, method, path, "").Err())
		requireRefused(t, forbidden, send(t, app.Admin, method, path, "").Err())
	}
}

func TestAlteredCredentialIsRefused(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5), unlimited())
	// The true token is used first, so that no cache of it may vouch for a near miss.
	game.Expect(t, "mei", won)
	accessToken := game.Player(t, "mei").Credential
	altered := []string{accessToken[:len(accessToken)-1], accessToken + "A", strings.ToLower(app.Admin.Credential)}
	for i := range accessToken {
		other := "A"
		if accessToken[i] == 'A' {
			other = "B"
		}
		altered = append(altered, accessToken[:i]+other+accessToken[i+1:])
	}

	for _, credential := range altered {
		requireRefused(t, unauthenticated, post(t, app.Public.As(credential), game.Path("/draws"), `{}`).Err())
	}
	require.Equal(t, 4, game.Remaining(t, "mug"))
}

func TestAccessTokenExpiresAndHoldsForOneInstallation(t *testing.T) {
	t.Parallel()
	own := OwnApp(t, rig.Settings{"FLASHDRAW_ACCESS_TOKEN_TTL": lead.String()})
	game := own.OpenFlash(t, notYetDue("car", 1))
	signedIn := must(own.Admin.SignIn(t.Context(), &Profile{ExternalId: "mei"}))(t)[0]
	mei := own.asPlayer(signedIn)

	require.NoError(t, post(t, mei.Client, game.Path("/draws"), `{}`).Err())
	requireRefused(t, unauthenticated, get(t, app.Public.As(mei.Credential), "/v1/me/hits").Err())
	require.WithinDuration(t, fromNow(0).AsTime(), signedIn.GetExpireTime().AsTime(), lead)

	waitUntil(signedIn.GetExpireTime().AsTime())

	requireRefused(t, expired, post(t, mei.Client, game.Path("/draws"), `{}`).Err())
	requireRefused(t, expired, get(t, mei.Client, "/v1/me/hits").Err())
}
