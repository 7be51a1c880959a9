package account

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func TestRefreshKeepsAHostSignedIn(t *testing.T) {
	in := start(t)
	host := in.hire("host@example.com", apiv1.Role_OPERATOR)

	in.pass(tokenTTL)
	requireReason(t, apiv1.Reason_ACCESS_TOKEN_EXPIRED, failure(in.me(host.GetAccessToken())))
	for range 3 {
		require.Equal(t, "host@example.com", must(in.me(must(in.refresh(host))(t).GetAccessToken()))(t).GetEmail())
		in.pass(sessionIdleLimit - time.Minute)
	}

	in.pass(time.Minute)
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.refresh(host)))
}

func TestRefreshGivesAPlayerTheirNewLevel(t *testing.T) {
	in := start(t)
	session := in.register(mei)
	must(in.UpdatePlayer(in.admin, &accountv1.UpdatePlayerRequest{Id: session.GetMe().GetId(), Level: new(int32(4))}))(t)

	caller := must(in.service.tokens.Verify([]byte(must(in.refresh(session))(t).GetAccessToken()), in.now()))(t)

	require.EqualValues(t, 4, caller.Level)
}

func TestSignOutEndsOnlyThatSession(t *testing.T) {
	in := start(t)
	phone, stage := in.register(mei), in.hire("host@example.com", apiv1.Role_OPERATOR)
	tablet, laptop := must(in.tryPassword(in.nobody, mei, goodPassword))(t), must(in.tryStaff("host@example.com", goodPassword))(t)
	vouched := in.vouchFor(&signInProfile{ExternalId: "lei"})

	for _, token := range []string{laptop.GetAccessToken(), tablet.GetAccessToken(), vouched.GetAccessToken()} {
		must(in.sessions.SignOut(bearing(in.nobody, token), &accountv1.SignOutRequest{}))(t)
	}

	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.me(laptop.GetAccessToken())))
	in.awaitRefusal(tablet.GetAccessToken())
	in.awaitRefusal(vouched.GetAccessToken())
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.refresh(tablet)))
	for _, token := range []string{phone.GetAccessToken(), stage.GetAccessToken(), in.vouchFor(&signInProfile{ExternalId: "lei"}).GetAccessToken()} {
		must(in.me(token))(t)
	}
}

func TestChangingAPasswordNeedsTheOldOne(t *testing.T) {
	in := start(t)
	old := in.hire("host@example.com", apiv1.Role_CLERK)
	change := func(from, to string) (*accountv1.Session, error) {
		return in.sessions.ChangePassword(bearing(in.nobody, old.GetAccessToken()), &accountv1.ChangePasswordRequest{OldPassword: from, NewPassword: to})
	}

	requireReason(t, apiv1.Reason_INVALID_ARGUMENT, failure(change("wrong", "a new password")), "oldPassword")
	requireReason(t, apiv1.Reason_INVALID_ARGUMENT, failure(change(goodPassword, "short")), "newPassword")
	must(in.me(must(change(goodPassword, "a new password"))(t).GetAccessToken()))(t)

	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.me(old.GetAccessToken())))
	must(in.tryStaff("host@example.com", "a new password"))(t)
}

func TestWhatHasExpiredIsDeleted(t *testing.T) {
	in := start(t)
	must(in.sessions.SignOut(bearing(in.nobody, in.register(mei).GetAccessToken()), &accountv1.SignOutRequest{}))(t)
	must(in.tryPassword(in.nobody, mei, goodPassword))(t)
	in.codeFor(mei)
	tablesWithRows := func() (count int) {
		require.NoError(t, in.service.sweep(t.Context()))
		for _, table := range []any{&session{}, &revocation{}, &code{}, &bucket{}} {
			count += int(in.db.Limit(1).Find(table).RowsAffected)
		}
		return count
	}

	require.Equal(t, 4, tablesWithRows())
	in.pass(sessionIdleLimit + time.Second)
	require.Zero(t, tablesWithRows())
}
