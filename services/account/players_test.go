package account

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func TestContactsAreUniqueHoweverTheyAreSpelled(t *testing.T) {
	in := start(t)
	in.vouchFor(&signInProfile{ExternalId: "mei", Email: new(" Mei@Example.com"), Phone: new("+86 138-0013-8000")})

	for field, other := range map[string]*signInProfile{
		"players[1].email": {ExternalId: "lei", Email: new("mei@example.COM")},
		"players[1].phone": {ExternalId: "lei", Phone: new("138 0013 8000")},
	} {
		requireReason(t, apiv1.Reason_CONFLICT, failure(in.signInPlayers(&signInProfile{ExternalId: "bystander"}, other)), field)
	}

	require.Len(t, in.search(""), 1)
	require.Equal(t, "mei@example.com", in.player("mei").GetEmail())
	require.Equal(t, "13800138000", in.player("mei").GetPhone())
}

func TestEmptyFieldIsClearedAndFreed(t *testing.T) {
	in := start(t)
	in.vouchFor(&signInProfile{ExternalId: "mei", Name: new("Mei"), Phone: new("13800138000")})

	in.vouchFor(&signInProfile{ExternalId: "mei", Phone: new("")})
	in.vouchFor(&signInProfile{ExternalId: "lei", Phone: new("13800138000")})

	require.Empty(t, in.player("mei").GetPhone())
	require.Equal(t, "Mei", in.player("mei").GetName())
}

func TestRefusedSignInsSpareThoseGatheredWithThem(t *testing.T) {
	in := start(t)
	failures := make([]error, 60)

	var calls sync.WaitGroup
	for i := range failures {
		player := &signInProfile{ExternalId: fmt.Sprint(i)}
		if i%3 == 0 {
			player.Email = new("shared@example.com")
		}
		calls.Go(func() { failures[i] = failure(in.signInPlayers(player)) })
	}
	calls.Wait()

	refused := 0
	for i, err := range failures {
		if err != nil {
			requireReason(t, apiv1.Reason_CONFLICT, err, "players[0].email")
			require.Zero(t, i%3)
			refused++
		}
	}
	require.Equal(t, 19, refused)
	require.Len(t, in.search(""), 41)
}

func TestStaffCreateUpdateAndSearchPlayers(t *testing.T) {
	in := start(t)
	in.hire("mei@example.com", apiv1.Role_CLERK)
	mei := &accountv1.CreatePlayerRequest{Player: &accountv1.Player{Name: "Han Meimei", Email: "mei@example.com", Phone: "13800138000"}}
	id := must(in.CreatePlayer(in.admin, mei))(t).GetId()
	in.vouchFor(&signInProfile{ExternalId: "u-100%", Name: new("李雷")})

	requireReason(t, apiv1.Reason_CONFLICT, failure(in.CreatePlayer(in.admin, mei)), "email")
	requireReason(t, apiv1.Reason_INVALID_ARGUMENT, failure(in.CreatePlayer(in.admin, &accountv1.CreatePlayerRequest{Player: &accountv1.Player{Name: "x"}})))
	require.EqualValues(t, 3, must(in.UpdatePlayer(in.admin, &accountv1.UpdatePlayerRequest{Id: id, Level: new(int32(3)), Email: new("MEI@example.com")}))(t).GetLevel())
	for query, want := range map[string][]string{
		"": {"李雷", "Han Meimei"}, "MEIMEI": {"Han Meimei"}, "@example": {"Han Meimei"}, "+86 13800138000": {"Han Meimei"}, "%": {"李雷"}, "1380013": {},
	} {
		require.Equal(t, want, in.search(query), query)
	}
	require.Len(t, must(in.ListPlayers(in.admin, &accountv1.ListPlayersRequest{Level: new(int32(0))}))(t).GetPlayers(), 1)
}

func TestCallsForPlayersCannotReachStaff(t *testing.T) {
	in := start(t)
	boss := in.hire("boss@example.com", apiv1.Role_ADMIN).GetMe().GetId()

	requireReason(t, apiv1.Reason_NOT_FOUND, failure(in.DisablePlayer(in.admin, &accountv1.DisablePlayerRequest{Id: boss})))
	requireReason(t, apiv1.Reason_INVALID_ARGUMENT, failure(in.DisablePlayer(in.admin, &accountv1.DisablePlayerRequest{})))
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, failure(in.tryPassword(in.nobody, "boss@example.com", goodPassword)))
	require.Equal(t, apiv1.Role_PLAYER, in.register("boss@example.com").GetMe().GetRole())
}

func TestDisabledPlayerIsShutOutUntilEnabled(t *testing.T) {
	in := start(t)
	mei, lei := &signInProfile{ExternalId: "mei", Email: new("mei@example.com")}, &signInProfile{ExternalId: "lei"}
	before, code := must(in.signInPlayers(mei, lei))(t), in.codeFor("mei@example.com")

	must(in.DisablePlayer(in.admin, &accountv1.DisablePlayerRequest{ExternalId: "mei"}))(t)

	in.awaitRefusal(before[0].GetAccessToken())
	must(in.me(before[1].GetAccessToken()))(t)
	requireReason(t, apiv1.Reason_ACCOUNT_DISABLED, in.tryCode("mei@example.com", code))
	during := must(in.signInPlayers(mei, lei))(t)
	require.True(t, during[0].GetDisabled())
	require.Empty(t, during[0].GetAccessToken())
	require.NotEmpty(t, during[1].GetAccessToken())

	must(in.EnablePlayer(in.admin, &accountv1.EnablePlayerRequest{Id: before[0].GetId()}))(t)
	must(in.me(in.vouchFor(mei).GetAccessToken()))(t)
	requireReason(t, apiv1.Reason_UNAUTHENTICATED, failure(in.me(before[0].GetAccessToken())))
}

func TestErasureReachesAServiceThatWasDown(t *testing.T) {
	var tries atomic.Int32
	forgotten := make(chan int64, 1)
	in := start(t, func(deps *Deps) {
		deps.Forgetters = append(deps.Forgetters, func(_ context.Context, id int64) error {
			if tries.Add(1) == 1 {
				return apierr.ErrUnavailable
			}
			forgotten <- id
			return nil
		})
	})
	profile := &signInProfile{ExternalId: "mei", Name: new("Mei"), Email: new("mei@example.com"), Phone: new("13800138000")}
	mei := in.vouchFor(profile)

	must(in.ErasePlayer(in.admin, &accountv1.ErasePlayerRequest{ExternalId: "mei"}))(t)

	require.Equal(t, mei.GetId(), <-forgotten)
	in.awaitRefusal(mei.GetAccessToken())
	var row user
	require.NoError(t, in.db.Take(&row, mei.GetId()).Error)
	require.Equal(t, user{ID: row.ID, Role: playerRole, State: erased, Generation: 1, CreateTime: row.CreateTime}, row)
	require.Empty(t, must(in.contacts.GetContacts(in.nobody, &accountv1.GetContactsRequest{PlayerIds: []int64{row.ID}}))(t).GetContacts())
	requireReason(t, apiv1.Reason_WRONG_STATE, failure(in.EnablePlayer(in.admin, &accountv1.EnablePlayerRequest{Id: row.ID})))
	requireReason(t, apiv1.Reason_WRONG_STATE, failure(in.UpdatePlayer(in.admin, &accountv1.UpdatePlayerRequest{Id: row.ID, Name: new("Mei")})))
	require.NotEqual(t, mei.GetId(), in.vouchFor(profile).GetId())
}

func TestErasureWipesAgainAfterLateCallsHaveEnded(t *testing.T) {
	forgotten := make(chan int64, 2)
	in := start(t, func(deps *Deps) {
		deps.Forgetters = append(deps.Forgetters, func(_ context.Context, id int64) error {
			forgotten <- id
			return nil
		})
	})
	mei := in.vouchFor(&signInProfile{ExternalId: "mei"})
	must(in.ErasePlayer(in.admin, &accountv1.ErasePlayerRequest{ExternalId: "mei"}))(t)
	require.Equal(t, mei.GetId(), <-forgotten)

	in.pass(quietAfter)

	require.Eventually(t, func() bool {
		pending := in.db.Find(new([]erasure))
		return pending.Error == nil && pending.RowsAffected == 0
	}, time.Minute, 20*time.Millisecond)
	require.Len(t, forgotten, 1)
}
