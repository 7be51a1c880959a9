package account

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func (in *instance) setUp(token, email string) (*accountv1.Session, error) {
	return in.sessions.SetUp(in.nobody, &accountv1.SetUpRequest{Token: token, Email: email, Password: goodPassword})
}

func TestSetUpLinkMakesOneAdmin(t *testing.T) {
	in := start(t)
	token := <-in.setUpTokens
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, failure(in.setUp("", "boss@example.com")))
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, failure(in.setUp(token[4:], "boss@example.com")))

	var calls sync.WaitGroup
	for i := range 4 {
		calls.Go(func() {
			if session, err := in.setUp(token, fmt.Sprintf("boss%d@example.com", i)); err == nil {
				assert.Equal(t, apiv1.Role_ADMIN, session.GetMe().GetRole())
			}
		})
	}
	calls.Wait()

	require.Len(t, must(in.ListStaff(in.admin, &accountv1.ListStaffRequest{}))(t).GetStaff(), 1)
	require.Len(t, in.audited("SetUp"), 1)
	require.NoError(t, in.service.offerSetUp(t.Context()))
	require.Empty(t, in.setUpTokens)
}

func TestSetUpLinkExpires(t *testing.T) {
	in := start(t)
	token := <-in.setUpTokens

	in.pass(setUpLifetime)

	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, failure(in.setUp(token, "boss@example.com")))
}

func TestChangesToStaffTakeEffectAtOnce(t *testing.T) {
	in := start(t)
	host := in.hire("host@example.com", apiv1.Role_OPERATOR)
	listPlayers := func() error {
		return failure(in.ListPlayers(bearing(in.nobody, host.GetAccessToken()), &accountv1.ListPlayersRequest{}))
	}
	update := func(request *accountv1.UpdateStaffRequest) {
		request.Id = host.GetMe().GetId()
		must(in.UpdateStaff(in.admin, request))(t)
	}
	require.NoError(t, listPlayers())

	update(&accountv1.UpdateStaffRequest{Role: new(apiv1.Role_CLERK)})
	requireReason(t, apiv1.Reason_PERMISSION_DENIED, listPlayers())

	update(&accountv1.UpdateStaffRequest{Disabled: new(true)})
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, listPlayers())
	requireReason(t, apiv1.Reason_ACCOUNT_DISABLED, failure(in.tryStaff("host@example.com", goodPassword)))

	update(&accountv1.UpdateStaffRequest{Disabled: new(false)})
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.refresh(host)))
	must(in.tryStaff("Host@Example.com", goodPassword))(t)
}

func TestLastAdminStays(t *testing.T) {
	in := start(t)
	first, second := in.hire("a@example.com", apiv1.Role_ADMIN).GetMe().GetId(), in.hire("b@example.com", apiv1.Role_ADMIN).GetMe().GetId()

	var calls errgroup.Group
	for _, request := range []*accountv1.UpdateStaffRequest{{Id: first, Disabled: new(true)}, {Id: second, Role: new(apiv1.Role_CLERK)}} {
		calls.Go(func() error { return failure(in.UpdateStaff(in.admin, request)) })
	}

	requireReason(t, apiv1.Reason_WRONG_STATE, calls.Wait(), "last admin")
	require.EqualValues(t, 1, must(countAdmins(in.db))(t))
}

func TestNoCredentialCanBeGivenARoleThatIsNotForIt(t *testing.T) {
	in := start(t)

	for _, role := range []apiv1.Role{apiv1.Role_ROLE_UNSPECIFIED, apiv1.Role_PLAYER, apiv1.Role_INTERNAL, 99} {
		requireReason(t, apiv1.Reason_INVALID_ARGUMENT, failure(in.CreateStaff(in.admin, &accountv1.CreateStaffRequest{Email: mei, Role: role, Password: goodPassword})), "role")
		requireReason(t, apiv1.Reason_INVALID_ARGUMENT, failure(in.UpdateStaff(in.admin, &accountv1.UpdateStaffRequest{Id: 1, Role: &role})), "role")
		requireReason(t, apiv1.Reason_INVALID_ARGUMENT, failure(in.CreateApiKey(in.admin, &accountv1.CreateApiKeyRequest{Name: "shop", Role: role})), "role")
	}
}
