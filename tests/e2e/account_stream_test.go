package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func TestOpenStreamEndsWhenItsCredentialIsRevoked(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(1), onStage("mug", 1))
	host := app.Staff(t, apiv1.Role_OPERATOR)
	key := decode[accountv1.ApiKey](t, post(t, app.Admin, "/v1/apiKeys", `{"name": "screen", "role": "OPERATOR"}`))
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var streams []io.Reader
	for _, credential := range []string{host.Credential, key.GetKey()} {
		request := must(http.NewRequestWithContext(ctx, http.MethodGet, app.URL()+r.Path("/stage:watch"), http.NoBody))(t)
		request.Header.Set("Authorization", "Bearer "+credential)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, response.Body.Close()) })
		require.Equal(t, http.StatusOK, response.StatusCode)
		streams = append(streams, response.Body)
	}

	hostID := decode[accountv1.Me](t, get(t, host, "/v1/me")).GetId()
	require.NoError(t, send(t, app.Admin, http.MethodPatch, fmt.Sprintf("/v1/staff/%d", hostID), `{"disabled": true}`).Err())
	require.NoError(t, post(t, app.Admin, fmt.Sprintf("/v1/apiKeys/%d:revoke", key.GetId()), `{}`).Err())

	for _, stream := range streams {
		_, _ = io.Copy(io.Discard, stream) // It may end cleanly, or be cut.
		require.NoError(t, ctx.Err(), "the stream stayed open")
	}
}
