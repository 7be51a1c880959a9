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
