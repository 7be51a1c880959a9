package e2e

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

func TestEachChangeOfStateIsInEffectWhenItReturns(t *testing.T) {
	t.Parallel()
	game := app.DraftFlash(t, atOnce("mug", 5), unlimited())
	require.Equal(t, campaignv1.Game_DRAFT, game.GetState())

	for _, step := range []struct {
		verb    string
		state   campaignv1.Game_State
		outcome drawv1.Outcome
	}{
		{"publish", campaignv1.Game_RUNNING, won},
		{"pause", campaignv1.Game_PAUSED, paused},
		{"resume", campaignv1.Game_RUNNING, won},
		{"end", campaignv1.Game_ENDED, ended},
	} {
		game.Do(t, step.verb)

		game.Expect(t, "mei", step.outcome)
		require.Equal(t, step.state, game.GetState())
		eventually(t, step.state, func() campaignv1.Game_State { return game.Read(t, app.Public).GetState() })
	}
	require.Equal(t, 3, game.Remaining(t, "mug"))
}

func TestDraftCannotBePausedOrEnded(t *testing.T) {
	t.Parallel()
	game := app.DraftFlash(t, atOnce("mug", 5))

	for _, verb := range []string{"pause", "resume", "end"} {
		requireRefused(t, wrongState, post(t, app.Admin, game.Path(":%s", verb), `{}`).Err())
	}
}

func TestEndedGameNeverReopens(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5))
	game.Do(t, "end")

	requireRefused(t, wrongState, post(t, app.Admin, game.Path(":resume"), `{}`).Err())
	requireRefused(t, wrongState, post(t, app.Admin, game.Path(":addStock"),
		`{"prizeId": "%d", "amount": 1, "requestId": "late"}`, game.Prize(t, "mug").GetId()).Err())
	requireRefused(t, wrongState, send(t, app.Admin, http.MethodPatch, game.Path(""), `{"endTime": %q}`, rfc3339(fromNow(2*time.Hour))).Err())
	game.Expect(t, "mei", ended)
}

func TestDraftsAndUnknownGamesLookAlikeToPlayers(t *testing.T) {
	t.Parallel()
	draft, unknown := app.DraftFlash(t, atOnce("mug", 5)), app.Adopt(&campaignv1.Game{Id: 1 << 40})
	mei := draft.Player(t, "mei").Client

	for _, game := range []*Game{draft, unknown} {
		requireRefused(t, notFound, post(t, mei, game.Path("/draws"), `{}`).Err())
		requireRefused(t, notFound, get(t, mei, game.Path("/me")).Err())
		requireRefused(t, notFound, get(t, mei, game.Path("")).Err())
		requireRefused(t, notFound, get(t, app.Public, game.Path("")).Err())
		requireRefused(t, notFound, get(t, app.Public, game.Path("/winners")).Err())
	}
	for _, suffix := range []string{"", "/stats", "/hits", "/balance", "/blacklist"} {
		requireRefused(t, notFound, get(t, app.Admin, unknown.Path("%s", suffix)).Err())
	}

	// Having been asked for too early does not hold the game back.
	draft.Do(t, "publish")
	draft.Expect(t, "mei", won)
}

func TestCloneIsADraftWithFullStock(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1), rules(&Rule{MaxDraws: limit(3)}))
	game.Change(t, http.MethodPost, "/blacklist:add", `{"players": [{"playerId": "%d"}]}`, game.Player(t, "lei").ID)
	game.Expect(t, "mei", won)

	clone := app.Adopt(decode[campaignv1.Game](t, post(t, app.Admin, game.Path(":clone"), `{"title": "Encore"}`)))
	clone.players = game.players

	require.Equal(t, campaignv1.Game_DRAFT, clone.GetState())
	require.Equal(t, "Encore", clone.GetTitle())
	require.NotEqual(t, game.Prize(t, "mug").GetId(), clone.Prize(t, "mug").GetId())
	requireSame(t, game.GetRules()[0], clone.GetRules()[0])
	clone.Do(t, "publish")
	clone.Expect(t, "lei", lost)
	clone.Expect(t, "mei", won)
	require.Len(t, game.Hits(t, ""), 1)
}

func TestDraftIsDeletedButWhatWasPublishedIsArchived(t *testing.T) {
	t.Parallel()
	draft, game := app.DraftFlash(t, atOnce("mug", 5)), app.OpenFlash(t, atOnce("mug", 5))
	remove := func(game *Game) error { return send(t, app.Admin, http.MethodDelete, game.Path(""), "").Err() }
	game.Expect(t, "mei", won)

	require.NoError(t, remove(draft))
	requireRefused(t, notFound, get(t, app.Admin, draft.Path("")).Err())

	requireRefused(t, wrongState, remove(game))
	game.Do(t, "end")
	require.NoError(t, remove(game))
	require.True(t, game.Read(t, app.Admin).GetArchived())
	require.Len(t, game.Hits(t, ""), 1)
}
