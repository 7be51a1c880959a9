package campaign

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/proof"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func TestEveryPublishedVersionIsKeptWithItsChangeOfStock(t *testing.T) {
	a := newApp(t)
	first := a.scheduled(a.fullWheel())
	reweighed := a.ok(a.edit(first, func(g *campaignv1.Game) { g.Prizes[0].Weight = 9 }))
	toppedUp := a.ok(a.topUp(first, 3, "more"))

	for _, game := range []*campaignv1.Game{first, reweighed, toppedUp} {
		kept, err := a.GetGameVersion(a.staff, &campaignv1.GetGameVersionRequest{GameId: game.GetId(), Version: game.GetVersion()})
		require.NoError(t, err)
		requireSame(t, game, kept.GetGame())
	}
	var deltas [][]int32
	for request := (&campaignv1.ListGameVersionsRequest{GameId: first.GetId(), PageSize: 2}); len(deltas) == 0 || request.GetPageToken() != ""; {
		page, err := a.ListGameVersions(a.staff, request)
		require.NoError(t, err)
		require.NotEmpty(t, page.GetVersions())
		for _, version := range page.GetVersions() {
			deltas = append(deltas, mapped(version.GetStockChanges(), (*campaignv1.StockChange).GetDelta))
		}
		request.PageToken = page.GetNextPageToken()
	}
	require.Equal(t, [][]int32{{3}, {}, {5}}, deltas)
	requireReason(t, apiv1.Reason_NOT_FOUND, errOf(a.GetGameVersion(a.staff, &campaignv1.GetGameVersionRequest{GameId: first.GetId(), Version: 1})))

	var weights []int32
	require.NoError(t, a.db.Table("view_wheel_weight").Where("version = ?", reweighed.GetVersion()).Order("prize_id").Pluck("weight", &weights).Error)
	require.Equal(t, []int32{20, 9, 29, 50}, weights)
}

func TestPublishingCommitsToTheSeed(t *testing.T) {
	a := newApp(t)
	for _, sent := range []*campaignv1.Game{flash(a.fixed(1)), live(a.fixed(1))} {
		game := a.scheduled(sent)

		require.Regexp(t, "^[0-9a-f]{64}$", game.GetCommitment())
		require.Equal(t, proof.Commitment(game.GetKind(), a.plan(game).GetSeed()), a.ok(a.get(game)).GetCommitment())
		require.Empty(t, a.ok(a.rehearse(game)).GetCommitment())
	}
}

func TestFinishedGameStaysEndedOnAClockThatIsBehind(t *testing.T) {
	a := newApp(t)
	game := a.running(flash(a.fixed(1)))
	finish := func() error {
		return errOf(a.FinishGame(t.Context(), &campaignv1.FinishGameRequest{GameId: game.GetId()}))
	}
	requireReason(t, apiv1.Reason_WRONG_STATE, finish())

	a.setNow(opening.Add(3 * day))
	require.NoError(t, errors.Join(finish(), finish()))
	a.setNow(opening.Add(3*day - time.Second))

	requireReason(t, apiv1.Reason_WRONG_STATE, errOf(a.patch(game, &campaignv1.Game{EndTime: after(4 * day)})))
	game.Version, game.State = game.GetVersion()+1, campaignv1.Game_ENDED
	requireSame(t, game, a.ok(a.get(game)))
	requireSame(t, after(3*day), a.ok(a.rehearse(game)).GetEndTime())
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
