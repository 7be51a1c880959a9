package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/metadata"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// addressSeen makes a change with a forwarding header, and returns the address that the audit log has for it.
func (a *App) addressSeen(t *testing.T, forwardedFor string) string {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, a.URL()+"/v1/apiKeys", strings.NewReader(`{"name": "shop", "role": "CLERK"}`)))(t)
	request.Header.Set("Authorization", "Bearer "+a.Admin.Credential)
	request.Header.Set("X-Forwarded-For", forwardedFor)
	request.Header.Set("Grpc-Metadata-X-Forwarded-For", "203.0.113.9")
	response := must(rig.ReadResponse(must(http.DefaultClient.Do(request))(t)))(t) //nolint:bodyclose // ReadResponse closes it.
	return a.addressOfKey(t, decode[accountv1.ApiKey](t, response))
}

func (a *App) addressOfKey(t *testing.T, key *accountv1.ApiKey) string {
	t.Helper()
	entries := a.audited(t, "CreateApiKey")
	return entries[slices.IndexFunc(entries, func(e *accountv1.AuditEntry) bool { return e.GetIds()["id"] == fmt.Sprint(key.GetId()) })].GetAddress()
}

func TestForwardingHeaderCountsOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	proxied := OwnApp(t, rig.Settings{"FLASHDRAW_TRUSTED_PROXIES": "127.0.0.1"})

	require.Equal(t, "127.0.0.1", app.addressSeen(t, "192.0.2.1"))
	require.Equal(t, "192.0.2.1", proxied.addressSeen(t, "198.51.100.9, 192.0.2.1"))

	claiming := metadata.AppendToOutgoingContext(as(t, proxied.Admin),
		"x-forwarded-for", "192.0.2.1", "flashdraw-address", "192.0.2.1", "flashdraw-voucher", proxied.Admin.Credential)
	key := must(accountv1.NewApiKeyServiceClient(proxied.Dial(t)).CreateApiKey(claiming, &accountv1.CreateApiKeyRequest{Name: "shop", Role: apiv1.Role_CLERK}))(t)
	require.Equal(t, "127.0.0.1", proxied.addressOfKey(t, key))
}
