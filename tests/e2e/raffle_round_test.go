package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/sync/errgroup"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestRaffleDrawsEveryoneOnceAndExportsThem(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(650), onStage("mug", 650))

	r.RequireHits(t, r.Round(t, "mug", 0).GetWinners())

	rows := must(csv.NewReader(bytes.NewReader(get(t, app.Admin, r.Path("/results:export?format=csv")).Body)).ReadAll())(t)
	require.ElementsMatch(t, staffIDs(r.Entrants(t, "")), each(rows[1:], func(row []string) string { return row[0] }))
	require.Len(t, rows, 1+650)
}

func TestRaffleExportShowsNamesAsTyped(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, "name\n李雷\n=1+1", onStage("mug", 2))
	r.Round(t, "mug", 2)

	book := must(excelize.OpenReader(bytes.NewReader(get(t, app.Admin, r.Path("/results:export?format=xlsx")).Body)))(t)

	var names []string
	for _, cell := range []string{"B2", "B3"} {
		names = append(names, must(book.GetCellValue(book.GetSheetName(0), cell))(t))
		require.Empty(t, must(book.GetCellFormula(book.GetSheetName(0), cell))(t))
	}
	require.ElementsMatch(t, []string{"李雷", "=1+1"}, names)
}

func TestRaffleRoundWithTooFewPeopleIsRefused(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, "", onStage("mug", 5))
	require.NotEmpty(t, r.GetWarnings())
	requireRefused(t, tooFewEligible, r.TryRound(t, "mug", 1).Err(), "roster is empty")

	r.Import(t, staffList(2))
	requireRefused(t, tooFewEligible, r.TryRound(t, "mug", 3).Err(), "asked for: 3", "eligible: 2")
	r.Round(t, "mug", 2)
	requireRefused(t, tooFewEligible, r.TryRound(t, "mug", 1).Err(), "already won")
	require.EqualValues(t, 2, r.Stage(t).GetPrizes()[0].GetDrawn())
}

func TestRaffleRoundNeedsARunningGame(t *testing.T) {
	t.Parallel()
	r := app.DraftRaffle(t, onStage("mug", 1))
	r.Import(t, staffList(2))
	requireRefused(t, wrongState, r.TryRound(t, "mug", 1).Err(), "DRAFT")
	r.Do(t, "publish")
	r.Do(t, "pause")
	requireRefused(t, wrongState, r.TryRound(t, "mug", 1).Err(), "PAUSED")
}

func TestRaffleEndsWithItsLastPrizeAndReopensForOneMore(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(15), onStage("mug", 15))
	first, second := r.Round(t, "mug", 10), r.Round(t, "mug", 10)
	require.Len(t, first.GetWinners(), 10)
	require.ElementsMatch(t, staffIDs(r.Entrants(t, "")), staffIDs(slices.Concat(first.GetWinners(), second.GetWinners())))
	require.Equal(t, campaignv1.Game_ENDED, r.Read(t, app.Public).GetState())
	requireRefused(t, allDrawn, r.TryRound(t, "mug", 1).Err())
	public := proofOf(t, r.Game)

	r.Import(t, staffList(20))
	r.AddStock(t, "mug", 1, "boss")

	require.Equal(t, campaignv1.Game_RUNNING, r.Stage(t).GetState())
	seed := r.Round(t, "mug", 1).GetSeed()
	require.Len(t, seed, 64)
	require.NotContains(t, public, seed)
	require.Contains(t, must(verifyProof(t, proofOf(t, r.Game)))(t), "Rounds: 3")
}

func TestRaffleHostsWhoClickAtOnceShareTheStock(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(50), onStage("mug", 7))
	answers := make([]*rig.Response, 8)
	var hosts errgroup.Group
	for i := range answers {
		body := fmt.Appendf(nil, `{"prizeId": "%d", "count": 2, "requestId": "%d"}`, r.Prize(t, "mug").GetId(), i)
		hosts.Go(func() (err error) {
			answers[i], err = app.Admin.Do(t.Context(), http.MethodPost, r.Path("/rounds"), body)
			return err
		})
	}
	require.NoError(t, hosts.Wait())

	var winners []*rafflev1.Entrant
	for _, answer := range answers {
		if answer.Err() != nil {
			requireRefused(t, allDrawn, answer.Err())
			continue
		}
		winners = append(winners, decode[rafflev1.Round](t, answer).GetWinners()...)
	}
	require.Len(t, winners, 7)
	require.Len(t, slices.Compact(slices.Sorted(slices.Values(entrantIDs(winners)))), 7)
	r.RequireHits(t, winners)
}

func TestRaffleRetryAndReloadShowTheSameWinners(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(30), onStage("mug", 10))
	body := `{"prizeId": "%d", "count": %d, "audienceNumber": "2718", "requestId": "once"}`
	first := decode[rafflev1.Round](t, r.Post(t, "/rounds", body, r.Prize(t, "mug").GetId(), 5))

	shown := each(r.Stage(t).GetWinners(), func(w *rafflev1.Winner) int64 { return w.GetPerson().GetId() })
	require.Equal(t, entrantIDs(first.GetWinners()), shown)
	require.NoError(t, r.Replace(t, first, first.GetWinners()[0]).Err())
	requireSame(t, first, decode[rafflev1.Round](t, r.Post(t, "/rounds", body, r.Prize(t, "mug").GetId(), 5)))
	requireRefused(t, requestIDReused, r.Post(t, "/rounds", body, r.Prize(t, "mug").GetId(), 4).Err())
	require.EqualValues(t, 5, r.Stage(t).GetPrizes()[0].GetDrawn())
}

func TestRafflePrizeForOneGroupAndPrizeForPastWinners(t *testing.T) {
	t.Parallel()
	again := prize(&campaignv1.Prize{Name: "car", Amount: limit(10), AllowPastWinners: true})
	r := app.OpenRaffle(t, staffList(10), onStage("mug", 6, "odd"), again)

	rolling := r.Show(t, "ROLLING", "mug").GetRolling()

	require.Equal(t, slices.Repeat([]string{"Odd"}, 5), each(rolling, (*rafflev1.Person).GetGroup))
	requireRefused(t, tooFewEligible, r.TryRound(t, "mug", 6).Err(), "eligible: 5")
	require.ElementsMatch(t, []string{"1", "3", "5", "7", "9"}, staffIDs(r.Round(t, "mug", 5).GetWinners()))
	require.ElementsMatch(t, staffIDs(r.Entrants(t, "")), staffIDs(r.Round(t, "car", 10).GetWinners()))
}

func TestRafflePoolCannotChangeOnceTheAudienceHasSeenItsHash(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(5), onStage("mug", 1))
	draw := func() *rig.Response {
		return r.Post(t, "/rounds", `{"prizeId": "%d", "audienceNumber": "7", "requestId": "1"}`, r.Prize(t, "mug").GetId())
	}
	r.Show(t, "PRIZE", "mug")
	r.Import(t, staffList(6))
	r.Show(t, "ROLLING", "mug")

	requireRefused(t, raffleConflict, draw().Err(), "show the prize again")

	shown := r.Show(t, "PRIZE", "mug").GetScene().GetPoolHash()
	require.Equal(t, shown, decode[rafflev1.Round](t, draw()).GetPoolHash())
}

func TestRaffleRehearsalLeavesTheRealGameWhole(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(4), onStage("mug", 4))
	rehearsal := Raffle{app.Adopt(decode[campaignv1.Game](t, r.Post(t, ":clone", `{"rehearsal": true}`)))}
	rehearsal.Do(t, "publish")

	rehearsal.RequireHits(t, rehearsal.Round(t, "mug", 0).GetWinners())

	require.True(t, rehearsal.Stage(t).GetRehearsal())
	require.NotEqual(t, r.GetCommitment(), rehearsal.GetCommitment())
	require.Equal(t, "13800000001", rehearsal.Entrants(t, "")[0].GetPhone())
	require.Empty(t, r.Hits(t))
	require.Len(t, r.Round(t, "mug", 0).GetWinners(), 4)
}

func TestRaffleLargeRoundsAreListedOverSeveralPages(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(5001), onStage("mug", 5001))
	r.Round(t, "mug", 1)
	r.Round(t, "mug", 5000)
	ids := func(page *rafflev1.ListRoundsResponse) []int64 {
		return each(page.GetRounds(), (*rafflev1.Round).GetId)
	}

	first := decode[rafflev1.ListRoundsResponse](t, get(t, app.Admin, r.Path("/rounds")))
	second := decode[rafflev1.ListRoundsResponse](t, get(t, app.Admin, r.Path("/rounds?pageToken=%s", first.GetNextPageToken())))

	require.Equal(t, [][]int64{{2}, {1}}, [][]int64{ids(first), ids(second)})
	require.Empty(t, second.GetNextPageToken())
}
