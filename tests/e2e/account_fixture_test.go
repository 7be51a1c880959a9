package e2e

import (
	"crypto/rand"
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const staffPassword = "correct horse battery"

// Staff creates a member of staff, and returns a client that has signed in as them.
func (a *App) Staff(t *testing.T, role apiv1.Role) rig.Client {
	t.Helper()
	email := rand.Text() + "@example.com"
	require.NoError(t, post(t, a.Admin, "/v1/staff", `{"email": %q, "role": %q, "password": %q}`, email, role, staffPassword).Err())
	return a.inSession(t, a.tryStaff(t, email, staffPassword))
}

func (a *App) tryStaff(t *testing.T, email, password string) *rig.Response {
	t.Helper()
	return post(t, a.Public, "/v1/staff:signIn", `{"email": %q, "password": %q}`, email, password)
}

func (a *App) inSession(t *testing.T, signedIn *rig.Response) rig.Client {
	t.Helper()
	return a.Public.As(decode[accountv1.Session](t, signedIn).GetAccessToken())
}

// APIKey creates a key, and returns a client that holds it.
func (a *App) APIKey(t *testing.T, role apiv1.Role) rig.Client {
	t.Helper()
	return a.Public.As(decode[accountv1.ApiKey](t, post(t, a.Admin, "/v1/apiKeys", `{"name": "shop", "role": %q}`, role)).GetKey())
}

// audited returns the audit log's entries for a method, newest first.
func (a *App) audited(t *testing.T, method string) []*accountv1.AuditEntry {
	t.Helper()
	return list(t, a.Admin, "/v1/auditEntries?method="+method, (*accountv1.ListAuditEntriesResponse).GetAuditEntries)
}

// awaitMatch returns the group in a pattern, once text matches it.
func awaitMatch(t *testing.T, pattern string, text func() (string, error)) string {
	t.Helper()
	var match []string
	eventually(t, true, func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(must(text())(t))
		return match != nil
	})
	return match[1]
}

// winAndClaim has a player win goods, and ask for them to be sent to an address. It returns the hit's id.
func (g *Game) winAndClaim(t *testing.T, player, address string) string {
	t.Helper()
	hit := hitID(g.Draw(t, player, "to claim"))
	eventually(t, http.StatusOK, func() int {
		return post(t, g.Player(t, player).Client, "/v1/hits/"+hit+":claim", `{"address": %s}`, address).Status
	})
	return hit
}
