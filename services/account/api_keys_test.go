package account

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/auth"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

func TestRevokedKeyIsRefusedAtOnceByEveryInstance(t *testing.T) {
	in := start(t)
	other := in.start(t)
	key, spare := in.newKey("shop", apiv1.Role_BACKEND), in.newKey("till", apiv1.Role_CLERK)
	require.Equal(t, "shop", must(other.me(key.GetKey()))(t).GetName())

	must(in.RevokeApiKey(in.admin, &accountv1.RevokeApiKeyRequest{Id: key.GetId()}))(t)

	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(other.me(key.GetKey())), "revoked")
	require.Equal(t, apiv1.Role_CLERK, must(other.me(spare.GetKey()))(t).GetRole())
	listed := must(in.ListApiKeys(in.admin, &accountv1.ListApiKeysRequest{}))(t).GetApiKeys()[1]
	require.Nil(t, listed.Key)
	require.NotNil(t, listed.GetRevokeTime())
}

func TestMadeUpCredentialsNeedNoDatabase(t *testing.T) {
	in := start(t)
	key, session := in.newKey("shop", apiv1.Role_BACKEND).GetKey(), in.register(mei)
	require.NoError(t, in.db.Migrator().DropTable(&apiKey{}, "account_session"))
	forger := stampKey(randomBytes(stampKeyBytes))

	for _, madeUp := range []string{
		forger.mint(auth.KeyPrefix), auth.KeyPrefix, key + "A", auth.KeyPrefix + strings.TrimPrefix(session.GetRefreshToken(), refreshPrefix),
	} {
		requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.me(madeUp)))
	}
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.refresh(&accountv1.Session{RefreshToken: forger.mint(refreshPrefix)})))

	requireReason(t, apiv1.Reason_INTERNAL_ERROR, failure(in.me(key)))
}

func TestRotationLosesNoNumberKeyOrSession(t *testing.T) {
	before := start(t)
	mei := before.vouchFor(&signInProfile{ExternalId: "mei", Name: new("Mei"), Phone: new("13800138000")})
	key, host := before.newKey("shop", apiv1.Role_BACKEND), before.hire("host@example.com", apiv1.Role_CLERK)
	next := must(secret.Parse("the secret that the tests move on to"))(t)
	both := next.WithPrevious(before.service.deps.Secret)
	requireAllWorks := func(in *instance) {
		require.Equal(t, []string{"Mei"}, in.search("13800138000"))
		requireReason(t, apiv1.Reason_CONFLICT, failure(in.signInPlayers(&signInProfile{ExternalId: "lei", Phone: new("13800138000")})))
		must(in.me(key.GetKey()))(t)
		must(in.refresh(host))(t)
	}

	during := before.start(t, func(deps *Deps) { deps.Secret = both })
	requireAllWorks(during)
	must(during.me(mei.GetAccessToken()))(t)

	for _, column := range SealedColumns {
		require.Equal(t, 1, must(both.Reseal(t.Context(), before.db, column))(t))
	}
	after := before.start(t, func(deps *Deps) { deps.Secret = next })
	requireAllWorks(after)
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(after.me(mei.GetAccessToken())))
}
