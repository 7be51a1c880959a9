package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// noticed returns the entrants for whom a notice of the game has been queued.
func (r Raffle) noticed(t *testing.T) []int64 {
	t.Helper()
	notices := list(t, r.app.Admin, fmt.Sprintf("/v1/notices?gameId=%d", r.GetId()), (*notifyv1.ListNoticesResponse).GetNotices)
	return slices.Compact(slices.Sorted(slices.Values(each(notices, (*notifyv1.Notice).GetEntrantId))))
}

func TestRaffleTellsReplacementsButNeitherTheAbsentNorARehearsal(t *testing.T) {
	t.Parallel()
	own := OwnApp(t, rig.Settings{"FLASHDRAW_LIVE_HOLD": lead.String(), "FLASHDRAW_SMTP": os.Getenv("FLASHDRAW_SMTP")})
	r := own.OpenRaffle(t, staffList(10), onStage("mug", 8))
	rehearsal := Raffle{own.Adopt(decode[campaignv1.Game](t, r.Post(t, ":clone", `{"rehearsal": true}`)))}
	rehearsal.Do(t, "publish")
	rehearsal.RequireHits(t, rehearsal.Round(t, "mug", 8).GetWinners())
	round := r.Round(t, "mug", 8)

	now := decode[rafflev1.Round](t, r.Replace(t, round, round.GetWinners()[:2]...))

	eventually(t, slices.Sorted(slices.Values(entrantIDs(now.GetWinners()))), func() []int64 { return r.noticed(t) })
	require.Empty(t, rehearsal.noticed(t))
}

func TestRafflePrizeThatWasHandedOverCannotBeTakenBack(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(3), onStage("mug", 1))
	round := r.Round(t, "mug", 1)
	eventually(t, 1, func() int { return len(r.deliveries(t, "")) })
	require.NoError(t, post(t, app.Admin, "/v1/hits/"+round.GetWinners()[0].GetHitId()+":handOver", `{}`).Err())
	eventually(t, recordv1.Hit_DELIVERED, func() recordv1.Hit_State { return r.Hits(t)[0].GetState() })

	requireRefused(t, wrongState, r.Void(t, round).Err(), "delivered")
	requireRefused(t, wrongState, r.Replace(t, round, round.GetWinners()...).Err(), "delivered")
}

func TestRaffleKeepsOnlyTheNameOfAnErasedPlayer(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, "", onStage("mug", 1))
	mei := r.Player(t, "mei")
	joined := post(t, mei.Client, r.Path("/entrants:join"),
		`{"joinKey": %q, "name": "Mei", "email": "mei@example.com", "phone": "13800138000"}`, r.Links(t, `{"joining": true}`).GetJoinKey())
	own := decode[rafflev1.FindReceiptsResponse](t, post(t, mei.Client, r.Path("/receipts:find"), `{}`))
	require.Equal(t, decode[rafflev1.JoinResponse](t, joined).GetReceipt(), own.GetReceipts()[0].GetReceipt())
	r.Round(t, "mug", 1)

	require.NoError(t, post(t, app.Admin, fmt.Sprintf("/v1/players/%d:erase", mei.ID), `{}`).Err())

	eventually(t, "Mei,,,", func() string {
		e := r.Entrants(t, "")[0]
		return strings.Join([]string{e.GetName(), e.GetExternalId(), e.GetEmail(), e.GetPhone()}, ",")
	})
	require.Contains(t, must(verifyProof(t, proofOf(t, r.Game), "--receipt", own.GetReceipts()[0].GetReceipt()))(t), "won: [1]")
}
