//go:build stack

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestGamesAndTheAuditLogGoOnWithoutTheAccountService(t *testing.T) {
	t.Parallel()
	others := slices.DeleteFunc(slices.Clone(rig.BackOffice), func(service string) bool { return service == rig.Account })
	own := OwnDeployment(t, rig.Topology{{rig.Gateway, rig.Draw}, {rig.Account}, others})
	game, operator := own.OpenFlash(t, atOnce("mug", 5)), own.Staff(t, apiv1.Role_OPERATOR)
	game.Player(t, "mei")
	lei := game.Player(t, "lei")
	require.NoError(t, post(t, operator, fmt.Sprintf("/v1/players/%d:disable", lei.ID), `{}`).Err())
	eventually(t, http.StatusUnauthorized, func() int { return get(t, lei.Client, game.Path("/me")).Status })
	accounts := own.Deployment.NodesOf(rig.Account)[0]

	accounts.Kill()

	game.Expect(t, "mei", won)
	requireRefused(t, unauthenticated, post(t, lei.Client, game.Path("/draws"), `{}`).Err())
	require.Equal(t, http.StatusServiceUnavailable, post(t, operator, game.Path(":end"), `{}`).Status)
	game.Do(t, "pause")

	require.NoError(t, accounts.Start(t.Context()))
	eventually(t, http.StatusOK, func() int { return get(t, operator, "/v1/me").Status })
	require.True(t, own.audited(t, "PauseGame")[0].GetConfirmed())
	require.Empty(t, own.audited(t, "EndGame"))
}

func TestServeBeginsWithRegistrationClosed(t *testing.T) {
	t.Parallel()

	refusal := post(t, app.Public, "/v1/sessions:register", `{"email": "mei@example.com", "code": "123456"}`).Err()

	requireRefused(t, Refusal{http.StatusForbidden, apiv1.Reason_REGISTRATION_CLOSED}, refusal)
}
