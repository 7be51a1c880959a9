package campaign

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func prizeIDs(game *campaignv1.Game) []int64 {
	return lists.Map(game.GetPrizes(), (*campaignv1.Prize).GetId)
}

func TestPatchChangesOnlyWhatIsSent(t *testing.T) {
	a := newApp(t)
	sent := flash(a.fixed(5))
	sent.Description = "To be cleared"
	want := a.ok(a.create(sent))

	got := a.ok(a.patch(want, &campaignv1.Game{Title: "New", TimeZone: "not sent", Version: 77}, "title", "description", "version"))

	want.Title, want.Description, want.Version = "New", "", 2
	requireSame(t, want, got)
	requireFields(t, errOf(a.patch(got, got, "titel")), "updateMask")
	requireFields(t, errOf(a.patch(got, &campaignv1.Game{}, "prizes", "title")), "prizes", "title")
	requireSame(t, want, a.ok(a.get(got)))
}

func TestPrizesAreMatchedByIDOrElseByPosition(t *testing.T) {
	a := newApp(t)
	game := a.ok(a.create(flash(a.fixed(1), a.fixed(2), a.fixed(3))))
	ids := prizeIDs(game)
	pen := &campaignv1.Prize{ProductId: a.product("Pen").GetId(), Amount: new(int32(9))}

	game = a.ok(a.patch(game, &campaignv1.Game{Prizes: []*campaignv1.Prize{a.fixed(7), a.fixed(8), pen, game.GetPrizes()[0]}}))

	got := prizeIDs(game)
	require.NotContains(t, ids, got[0], "the prize in its position is claimed by id")
	require.Equal(t, ids[1], got[1])
	require.NotContains(t, ids, got[2], "the prize in its position has another product")
	require.Equal(t, ids[0], got[3])
	require.Equal(t, []int32{7, 8, 9, 1}, totals(a.ok(a.get(game))))

	requireFields(t, errOf(a.edit(game, func(g *campaignv1.Game) { g.Prizes[0].Id, g.Prizes[2].Id = ids[2], ids[1] })), "prizes[0].id", "prizes[2].id")
}

func TestNewScheduleIsSavedOnlyAfterAWithdrawal(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(flash(a.fixed(5), a.fixed(6)))
	seed := a.plan(game).GetSeed()

	game = a.ok(a.patch(game, &campaignv1.Game{StartTime: after(day), Prizes: []*campaignv1.Prize{a.daily(2)}}))

	require.Equal(t, []string{"withdraw version 2", "sync"}, a.preheat.take())
	require.Equal(t, []string{"list 0, prize 0: 2 a day, 24h to 72h"}, a.allotments(game))
	require.Equal(t, int64(3), a.plan(game).GetScheduleVersion())
	require.Equal(t, seed, a.plan(game).GetSeed())
}

func TestOtherEditsLeaveTheScheduleInRedis(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(flash(a.fixed(5)))

	requireFields(t, errOf(a.patch(game, &campaignv1.Game{EndTime: after(-day)})), "endTime")
	game = a.ok(a.edit(game, func(g *campaignv1.Game) {
		g.Title, g.CooldownSeconds = "New", 3
		g.Prizes[0].Id, g.Prizes[0].Name, g.Prizes[0].TotalAmount = 0, "Forged", 99
	}))

	require.Equal(t, []string{"sync"}, a.preheat.take())
	require.Equal(t, int64(2), a.plan(game).GetScheduleVersion())
	require.Equal(t, "Mug", game.GetPrizes()[0].GetName())
	require.Equal(t, []int32{5}, totals(game))
}

func TestFailedWithdrawalChangesNothing(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(flash(a.fixed(5)))
	before := a.plan(game)
	a.preheat.onWithdraw = func() error { return status.Error(codes.Unavailable, "no instance is ready") }

	requireReason(t, apiv1.Reason_UNAVAILABLE, errOf(a.patch(game, &campaignv1.Game{Title: "New", EndTime: after(day)})))

	requireSame(t, before, a.plan(game))
}

func TestGameThatRedisHasStartedCanOnlyGrow(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(flash(a.fixed(5)))
	a.preheat.onWithdraw = func() error { return apierr.WrongState("the game has started") }

	requireFields(t, errOf(a.patch(game, flash(a.fixed(4)))), "prizes[0].amount")
	a.ok(a.patch(game, flash(a.fixed(7))))

	require.Equal(t, []string{"list 0, prize 0: 5, 0h to 72h", "list 1, prize 0: 2, 0h to 72h"}, a.allotments(game))
	require.Equal(t, int64(2), a.plan(game).GetScheduleVersion())
}

func TestWithdrawnGameIsRescheduledThoughItsStartPasses(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(flash(a.fixed(5)))
	a.preheat.onWithdraw = func() error {
		a.setNow(opening.Add(time.Hour))
		return nil
	}

	a.ok(a.patch(game, flash(a.fixed(4))))

	require.Equal(t, []string{"list 0, prize 0: 4, 1h to 72h"}, a.allotments(game))
}

func TestChangeDuringAWithdrawalTakesAnother(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(flash(a.fixed(5)))
	a.preheat.onWithdraw = sync.OnceValue(func() error { return errOf(a.topUp(game, 2, "meanwhile")) })

	a.ok(a.patch(game, &campaignv1.Game{EndTime: after(day)}))

	require.Equal(t, []string{"withdraw version 2", "sync", "withdraw version 3", "sync"}, a.preheat.take())
	require.Equal(t, []string{"list 0, prize 0: 7, 0h to 24h"}, a.allotments(game))
}

func TestEditThatIsAlwaysOutrunIsAConflict(t *testing.T) {
	a := newApp(t)
	game := a.scheduled(flash(a.fixed(5)))
	a.preheat.onWithdraw = func() error { return errOf(a.patch(game, &campaignv1.Game{Title: "Meanwhile"})) }

	requireReason(t, apiv1.Reason_CONFLICT, errOf(a.patch(game, &campaignv1.Game{EndTime: after(day)})))

	require.Equal(t, []string{"list 0, prize 0: 5, 0h to 72h"}, a.allotments(game))
}

func TestClaimDeadlineCanStillMoveAfterTheEnd(t *testing.T) {
	a := newApp(t)
	sent := flash(a.fixed(1))
	sent.ClaimDeadline = after(5 * day)
	game := a.running(sent)
	requireFields(t, errOf(a.patch(game, &campaignv1.Game{EndTime: after(6 * day)})), "claimDeadline")

	a.setNow(opening.Add(7 * day))

	requireFields(t, errOf(a.patch(game, &campaignv1.Game{ClaimDeadline: after(6 * day)})), "claimDeadline")
	requireSame(t, after(9*day), a.ok(a.patch(game, &campaignv1.Game{ClaimDeadline: after(9 * day)})).GetClaimDeadline())
	moved := a.ok(a.CloneGame(a.staff, &campaignv1.CloneGameRequest{Id: game.GetId(), StartTime: after(10 * day)}))
	requireSame(t, after(19*day), moved.GetClaimDeadline())
}
