package e2e

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

var (
	unreadableRoster = Refusal{http.StatusBadRequest, apiv1.Reason_BAD_FILE}
	legacyRoster     = Refusal{http.StatusBadRequest, apiv1.Reason_UNKNOWN_ENCODING}
	tooFewEligible   = Refusal{http.StatusBadRequest, apiv1.Reason_NO_ELIGIBLE_ENTRANTS}
	allDrawn         = Refusal{http.StatusBadRequest, apiv1.Reason_PRIZE_ALL_DRAWN}
	joiningClosed    = Refusal{http.StatusBadRequest, apiv1.Reason_JOINING_CLOSED}
	raffleConflict   = Refusal{http.StatusConflict, apiv1.Reason_CONFLICT}
)

// Raffle is one test's live game.
type Raffle struct{ *Game }

func onStage(name string, amount int32, groups ...string) Option {
	return prize(&campaignv1.Prize{Name: name, Amount: &amount, Groups: groups})
}

// DraftRaffle makes a live game with an empty roster.
func (a *App) DraftRaffle(t *testing.T, prizes ...Option) Raffle {
	t.Helper()
	game := &campaignv1.Game{Kind: campaignv1.Game_LIVE, Title: t.Name(), Prizes: a.Flash(t, prizes...).GetPrizes()}
	return Raffle{a.Adopt(must(a.Admin.CreateGame(t.Context(), game))(t))}
}

// OpenRaffle publishes a live game with a roster, whatever campaign warns of.
func (a *App) OpenRaffle(t *testing.T, roster string, prizes ...Option) Raffle {
	t.Helper()
	r := a.DraftRaffle(t, prizes...)
	if roster != "" {
		r.Import(t, roster)
	}
	r.Game.Game = must(a.Admin.GameAction(t.Context(), r.GetId(), "publish"))(t)
	return r
}

// staffList is a roster of people with the ids 1 to count, in the groups Odd and Even.
func staffList(count int) string {
	rows := []string{"id,name,group,email,phone"}
	for i := 1; i <= count; i++ {
		rows = append(rows, fmt.Sprintf("%d,Guest %[1]d,%s,guest%[1]d@example.com,138%08[1]d", i, []string{"Even", "Odd"}[i%2]))
	}
	return strings.Join(rows, "\n")
}

func (r Raffle) Post(t *testing.T, suffix, body string, args ...any) *rig.Response {
	t.Helper()
	return post(t, r.app.Admin, r.Path("%s", suffix), body, args...)
}

// Import returns how many were added, updated and unchanged.
func (r Raffle) Import(t *testing.T, file string) [3]int32 {
	t.Helper()
	tally := decode[rafflev1.Enrolment](t, r.Post(t, "/entrants:import", file))
	return [3]int32{tally.GetAdded(), tally.GetUpdated(), tally.GetUnchanged()}
}

func (r Raffle) Entrants(t *testing.T, query string) []*rafflev1.Entrant {
	t.Helper()
	return decode[rafflev1.ListEntrantsResponse](t, get(t, r.app.Admin, r.Path("/entrants?pageSize=1000&%s", query))).GetEntrants()
}

func (r Raffle) TryRound(t *testing.T, prize string, count int) *rig.Response {
	t.Helper()
	return r.Post(t, "/rounds", `{"prizeId": "%d", "count": %d, "requestId": %q}`, r.Prize(t, prize).GetId(), count, rand.Text())
}

func (r Raffle) Round(t *testing.T, prize string, count int) *rafflev1.Round {
	t.Helper()
	return decode[rafflev1.Round](t, r.TryRound(t, prize, count))
}

func (r Raffle) Replace(t *testing.T, round *rafflev1.Round, absent ...*rafflev1.Entrant) *rig.Response {
	t.Helper()
	ids := must(json.Marshal(entrantIDs(absent)))(t)
	return r.Post(t, fmt.Sprintf("/rounds/%d:replace", round.GetId()), `{"entrantIds": %s, "reason": "absent", "requestId": %q}`, ids, rand.Text())
}

func (r Raffle) Void(t *testing.T, round *rafflev1.Round) *rig.Response {
	t.Helper()
	return r.Post(t, fmt.Sprintf("/rounds/%d:void", round.GetId()), `{"reason": "wrong prize", "requestId": %q}`, rand.Text())
}

func (r Raffle) Show(t *testing.T, phase, prize string) *rafflev1.Stage {
	t.Helper()
	return decode[rafflev1.Stage](t, r.Post(t, "/stage:show", `{"phase": %q, "prizeId": "%d"}`, phase, r.Prize(t, prize).GetId()))
}

func (r Raffle) Stage(t *testing.T) *rafflev1.Stage {
	t.Helper()
	return decode[rafflev1.Stage](t, get(t, r.app.Admin, r.Path("/stage")))
}

func (r Raffle) Links(t *testing.T, change string) *rafflev1.Links {
	t.Helper()
	return decode[rafflev1.Links](t, send(t, r.app.Admin, http.MethodPatch, r.Path("/links"), change))
}

// Hits returns the hits that are rows by now. A live game has no balance to wait on.
func (r Raffle) Hits(t *testing.T) []*recordv1.Hit {
	t.Helper()
	return list(t, r.app.Admin, r.Path("/hits?pageSize=1000"), (*recordv1.ListHitsResponse).GetHits)
}

// RequireHits waits until the game's hits that are not voided are those of winners.
func (r Raffle) RequireHits(t *testing.T, winners []*rafflev1.Entrant) {
	t.Helper()
	want := map[string]int64{}
	for _, winner := range winners {
		want[winner.GetHitId()] = winner.GetId()
	}
	eventually(t, want, func() map[string]int64 {
		got := map[string]int64{}
		for _, hit := range r.Hits(t) {
			got[hit.GetId()] = hit.GetEntrantId()
		}
		return got
	})
}

func entrantIDs(entrants []*rafflev1.Entrant) []int64 {
	return each(entrants, (*rafflev1.Entrant).GetId)
}
func staffIDs(entrants []*rafflev1.Entrant) []string {
	return each(entrants, (*rafflev1.Entrant).GetExternalId)
}

func proofOf(t *testing.T, game *Game) string {
	t.Helper()
	response := get(t, game.app.Public, game.Path("/proof"))
	require.NoError(t, response.Err())
	return string(response.Body)
}

// verifyProof runs `flashdraw verify`.
func verifyProof(t *testing.T, text string, flags ...string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "proof.json")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return rig.Run(t.Context(), nil, append([]string{"verify", path}, flags...)...)
}
