//go:build stack

package e2e

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/tests/stack"
)

func TestNginxPassesALargeFileButNoLargeJSON(t *testing.T) {
	t.Parallel()
	nginx := must(stack.StartNginx(t.Context(), stack.Options{Dir: t.TempDir()}, app.HTTPAddr))(t)
	t.Cleanup(func() { require.NoError(t, nginx.Terminate(context.Background())) })
	admin, public := app.Admin, app.Public
	admin.BaseURL, public.BaseURL = nginx.URL(), nginx.URL()
	file := "id,name\n" + strings.Repeat(",\n", 1<<20) + "behind-nginx,李雷\n"

	require.NoError(t, post(t, admin, "/v1/players:import", "%s", file).Err())
	requireRefused(t, unauthenticated, post(t, public, "/v1/players:import", "%s", file).Err())
	requireRefused(t, Refusal{http.StatusBadRequest, apiv1.Reason_BODY_TOO_LARGE}, post(t, admin, "/v1/products", "%s", file).Err())
}
