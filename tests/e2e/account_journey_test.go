package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestNewcomerBecomesAdminAndAPlayerRegisters(t *testing.T) {
	t.Parallel()
	dev := OwnDev(t, "--no-demo")
	token := awaitMatch(t, regexp.QuoteMeta(dev.URL())+`/admin/setup#token=(\S+)`, dev.Log)
	require.True(t, decode[accountv1.SignInOptions](t, get(t, dev.Public, "/v1/signInOptions")).GetSetUpNeeded())
	dev.Admin = dev.inSession(t, post(t, dev.Public, "/v1/staff:setUp", `{"token": %q, "email": "boss@example.com", "password": %q}`, token, staffPassword))
	game := dev.OpenFlash(t, atOnce("mug", 1))

	require.NoError(t, post(t, dev.Public, "/v1/sessions:sendCode", `{"email": "Mei@example.com"}`).Err())
	code := awaitMatch(t, `Your code is (\d{6})`, dev.Log)
	mei := dev.inSession(t, post(t, dev.Public, "/v1/sessions:register", `{"email": "mei@example.com", "code": %q, "name": "Mei"}`, code))

	require.Equal(t, won, must(mei.Draw(t.Context(), game.GetId(), ""))(t).GetOutcome())
	require.Equal(t, "boss@example.com", dev.audited(t, "PublishGame")[0].GetActor())
	require.NoError(t, post(t, mei, "/v1/me:signOut", `{}`).Err())
	eventually(t, http.StatusUnauthorized, func() int { return post(t, mei, game.Path("/draws"), `{}`).Status })
}

// command returns what a command needs to work on the app's database.
func (a *App) command(args ...string) (rig.Settings, []string) {
	if a.Deployment != nil {
		return a.Settings, args
	}
	return nil, append(args, "--data", filepath.Join(a.Dir, "data"))
}

func TestAdminCreateMakesAnAccountOrResetsItsPassword(t *testing.T) {
	t.Parallel()
	email := rand.Text() + "@example.com"
	settings, args := app.command("admin", "create", "--email", email)

	made := awaitMatch(t, `not shown again: (\S+)`, func() (string, error) { return rig.Run(t.Context(), settings, args...) })
	admin := app.inSession(t, app.tryStaff(t, email, made))
	require.NoError(t, get(t, admin, "/v1/staff").Err())

	reset := exec.CommandContext(t.Context(), must(rig.Binary())(t), args...)
	reset.Env, reset.Stdin = []string{"FLASHDRAW_MYSQL=" + settings["FLASHDRAW_MYSQL"]}, strings.NewReader(staffPassword+"\r\n")
	require.NotContains(t, string(must(reset.CombinedOutput())(t)), staffPassword)

	require.NoError(t, app.tryStaff(t, email, staffPassword).Err())
	require.Equal(t, http.StatusUnauthorized, app.tryStaff(t, email, made).Status)
	requireRefused(t, unauthenticated, get(t, admin, "/v1/staff").Err())
}

func TestErasedPlayersHitsStayWithoutTheirData(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1))
	mei := game.SignIn(t, "mei", &Profile{Name: new("Han Meimei")})
	hit := game.winAndClaim(t, "mei", `{"recipient": "Mei", "phone": "13800138000", "text": "7 Plum Lane"}`)

	require.NoError(t, post(t, app.Admin, "/v1/players:erase", `{"externalId": %q}`, mei.ExternalID).Err())

	eventually(t, false, func() bool {
		shown := string(get(t, app.Admin, "/v1/deliveries/"+hit).Body) + string(get(t, app.Admin, game.Path("/hits:export?format=csv")).Body)
		return slices.ContainsFunc([]string{"Han Meimei", mei.ExternalID, "13800138000", "7 Plum Lane"}, func(detail string) bool { return strings.Contains(shown, detail) })
	})
	require.Equal(t, []string{hit}, each(game.Hits(t, ""), (*recordv1.Hit).GetId))
}

func TestExportsAndUploadsAreAudited(t *testing.T) {
	t.Parallel()
	game, operator := app.OpenFlash(t, atOnce("mug", 1)), app.Staff(t, apiv1.Role_OPERATOR)
	staffID := decode[accountv1.Me](t, get(t, operator, "/v1/me")).GetId()

	require.NoError(t, get(t, operator, game.Path("/hits:export?format=csv")).Err())
	require.NoError(t, post(t, operator, "/v1/players:import", "id,name\n%s,Mei\n", rand.Text()).Err())

	eventually(t, []string{"ImportPlayers map[] 127.0.0.1 true", fmt.Sprintf("ExportHits map[gameId:%d] 127.0.0.1 true", game.GetId())}, func() []string {
		entries := list(t, app.Admin, fmt.Sprint("/v1/auditEntries?staffId=", staffID), (*accountv1.ListAuditEntriesResponse).GetAuditEntries)
		return each(entries, func(e *accountv1.AuditEntry) string {
			return fmt.Sprintf("%s %v %s %t", e.GetMethod(), e.GetIds(), e.GetAddress(), e.GetConfirmed())
		})
	})
}
