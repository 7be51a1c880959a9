package account

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/audit"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func (in *instance) audited(method string) []*accountv1.AuditEntry {
	return must(in.ListAuditEntries(in.admin, &accountv1.ListAuditEntriesRequest{Method: method}))(in.t).GetAuditEntries()
}

func TestAuditLogSaysWhoWhatWhenAndWhere(t *testing.T) {
	in := start(t)
	host, key := in.hire("host@example.com", apiv1.Role_OPERATOR), in.newKey("shop", apiv1.Role_OPERATOR)
	player := in.vouchFor(&signInProfile{ExternalId: "13800138000"})
	ids := map[string]string{"id": fmt.Sprint(player.GetId())}
	in.pass(time.Minute)

	must(in.DisablePlayer(bearing(from(t.Context(), "2001:db8::7"), host.GetAccessToken()), &accountv1.DisablePlayerRequest{ExternalId: "13800138000"}))(t)
	must(in.UpdatePlayer(bearing(in.nobody, key.GetKey()), &accountv1.UpdatePlayerRequest{Id: player.GetId(), Phone: new("13900139000")}))(t)

	for _, want := range []*accountv1.AuditEntry{
		{Method: "DisablePlayer", Actor: "host@example.com", StaffId: host.GetMe().GetId(), Address: "2001:db8::7"},
		{Method: "UpdatePlayer", Actor: "shop", ApiKeyId: key.GetId(), Address: "192.0.2.1"},
	} {
		got := in.audited(want.GetMethod())[0]
		want.Id, want.Time, want.Role, want.Ids, want.Confirmed = got.GetId(), timestamppb.New(in.now()), apiv1.Role_OPERATOR, ids, true
		require.True(t, proto.Equal(want, got), "%v", got)
	}
}

func TestAuditLogLeavesOutReadsRefusalsAndSignIns(t *testing.T) {
	in := start(t)

	player := in.vouchFor(&signInProfile{ExternalId: "mei"})
	in.player("mei")
	require.Error(t, failure(in.DisablePlayer(in.admin, &accountv1.DisablePlayerRequest{ExternalId: "nobody"})))
	must(in.sessions.SignOut(bearing(in.nobody, player.GetAccessToken()), &accountv1.SignOutRequest{}))(t)

	require.Empty(t, in.audited(""))
}

func TestNoChangeGoesUnrecorded(t *testing.T) {
	in := start(t)
	in.vouchFor(&signInProfile{ExternalId: "mei"})

	require.NoError(t, in.db.Migrator().DropTable(&apiKey{}))
	require.Error(t, failure(in.RevokeApiKey(in.admin, &accountv1.RevokeApiKeyRequest{Id: 1})))
	require.False(t, in.audited("RevokeApiKey")[0].GetConfirmed())

	require.NoError(t, in.db.Migrator().DropTable(&audit.Entry{}))
	require.Error(t, failure(in.DisablePlayer(in.admin, &accountv1.DisablePlayerRequest{ExternalId: "mei"})))
	require.Equal(t, accountv1.Player_ACTIVE, in.player("mei").GetState())
}

func TestAdminWhoSignsInAsAPlayerIsOnRecord(t *testing.T) {
	in := start(t)
	boss := in.hire("boss@example.com", apiv1.Role_ADMIN)

	must(in.SignInPlayers(bearing(in.nobody, boss.GetAccessToken()), &accountv1.SignInPlayersRequest{Players: []*signInProfile{{ExternalId: "mei"}}}))(t)

	require.Len(t, in.audited("SignInPlayers"), 1)
}
