package e2e

import (
	"crypto/rand"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestSigningInAgainKeepsWhatIsLeftOut(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1), rules(&Rule{Level: 2}))
	first := game.SignIn(t, "mei", &Profile{Name: new("Han Meimei"), Level: limit(2)})

	again := game.SignIn(t, "mei", &Profile{})

	require.Equal(t, first.ID, again.ID)
	game.Expect(t, "mei", won)
	require.Equal(t, "Han Meimei", game.Hits(t, "")[0].GetPlayerName())
}

func TestExternalIDsAreComparedExactly(t *testing.T) {
	t.Parallel()
	mark := rand.Text()
	externalIDs := []string{mark + "e", mark + "E", mark + "é"}

	players := must(app.Admin.SignIn(t.Context(), each(externalIDs, func(id string) *Profile { return &Profile{ExternalId: id} })...))(t)

	require.Equal(t, externalIDs, each(players, (*rig.Player).GetExternalId))
	require.Len(t, slices.Compact(slices.Sorted(slices.Values(each(players, (*rig.Player).GetId)))), len(externalIDs))
}

func TestSimultaneousSignInsMakeOnePlayer(t *testing.T) {
	t.Parallel()
	mark := rand.Text()
	ids := make([][]int64, 8)
	var group errgroup.Group
	for i := range ids {
		group.Go(func() error {
			players, err := app.Admin.SignInMany(t.Context(), mark, 20)
			ids[i] = each(players, (*rig.Player).GetId)
			return err
		})
	}

	require.NoError(t, group.Wait())
	require.Equal(t, slices.Repeat(ids[:1], len(ids)), ids)
}

func TestBadSignInIsRefusedWhole(t *testing.T) {
	t.Parallel()
	good := &Profile{ExternalId: rand.Text()}

	for field, players := range map[string][]*Profile{
		"players":               slices.Repeat([]*Profile{good}, 1001),
		"players[1].externalId": {good, {}},
		"players[1].level":      {good, {ExternalId: rand.Text(), Level: limit(-1)}},
	} {
		_, err := rig.Call[accountv1.SignInPlayersResponse](t.Context(), app.Admin, http.MethodPost, "/v1/players:signIn",
			&accountv1.SignInPlayersRequest{Players: players})
		requireRefused(t, invalid, err, field)
	}

	require.Zero(t, app.Count(t, "SELECT COUNT(*) FROM card_user WHERE external_id = ?", good.GetExternalId()))
}
